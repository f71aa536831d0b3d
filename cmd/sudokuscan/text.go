package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

// chunkSize is how many typed puzzles make a job. One alone takes less time to
// solve than to hand to a worker.
const chunkSize = 256

// A chunk is some consecutive puzzles of a text.
type chunk struct {
	input   *input
	before  int // how many came before them
	puzzles []typedPuzzle
	share   float64 // of the text that has been read: 1 at its end, 0 if unknown
}

type typedPuzzle struct {
	notation.Puzzle
	err error
}

// submitText streams a text in chunks. When the text pauses, as at a terminal,
// what has come so far is answered without waiting for a full chunk.
func (b *batch) submitText(in *input, content io.Reader, submit func(job) bool) bool {
	source := &watchedReader{Reader: content}
	next, wanted := chunk{input: in}, true
	flush := func(share float64) {
		if full := next; len(full.puzzles) > 0 {
			full.share = share
			next = chunk{input: in, before: full.before + len(full.puzzles), puzzles: make([]typedPuzzle, 0, len(full.puzzles))}
			wanted = submit(func(ctx context.Context) *reply { return b.answerChunk(ctx, full) })
		}
	}
	source.onPause = func() { flush(0) }
	for reader := notation.NewReader(source); wanted; {
		puzzle, err := reader.Read()
		if !errors.Is(err, io.EOF) {
			next.puzzles = append(next.puzzles, typedPuzzle{puzzle, err})
		}
		if _, recoverable := errors.AsType[*notation.SyntaxError](err); err != nil && !recoverable {
			flush(1)
			break
		}
		if len(next.puzzles) == chunkSize {
			flush(source.share(in.size()))
		}
	}
	return wanted
}

func (b *batch) answerChunk(ctx context.Context, c chunk) *reply {
	r := &reply{progress: float64(c.input.index) + c.share, records: make([]notation.Record, 0, len(c.puzzles))}
	several := c.before+len(c.puzzles) > 1
	for i, typed := range c.puzzles {
		at, nth := b.whole(c.input), c.before+i+1
		at.line, at.inBatch = typed.Line, at.inBatch || several
		if typed.Format != "" {
			at.format = cmp.Or(b.format, typed.Format)
		} else if nth > 1 {
			at.format = "" // a fault of the whole text, which takes no puzzle's place
		}
		p, err := b.solveTyped(ctx, typed)
		if err != nil {
			at.inBatch = at.inBatch || c.share < 1 // more may follow, and must stay in step
			b.fail(r, at, err)
			continue
		}
		b.deliver(ctx, r, at, p)
		if b.drawings != nil {
			e := exhibit{of: c.input, extension: ".png"}
			if several {
				e.part = fmt.Sprintf("-puzzle%d", nth)
			}
			r.complain(at, b.printTyped(ctx, r, p, e))
		}
	}
	return r
}

func (b *batch) solveTyped(ctx context.Context, typed typedPuzzle) (sudokuscan.Puzzle, error) {
	if typed.err != nil {
		return sudokuscan.Puzzle{}, typed.failure()
	}
	if !b.json && !b.prose {
		// A grid does not show the difficulty, and rating takes longer than solving.
		if solution, outcome, err := solver.Solve(ctx, typed.Grid); err == nil && outcome == solver.One {
			return sudokuscan.Puzzle{Status: sudokuscan.Solved, Read: typed.Grid, Givens: typed.Grid, Solution: solution}, nil
		}
	}
	return sudokuscan.Solve(ctx, typed.Grid, solver.Grid{})
}

func (t typedPuzzle) failure() error {
	if errors.Is(t.err, notation.ErrNotText) {
		return &sudokuscan.Error{
			Code:    sudokuscan.UnsupportedFormat,
			Message: "this is not a picture, a PDF or puzzle text; save it as JPEG, PNG or plain text",
		}
	}
	syntax, ok := errors.AsType[*notation.SyntaxError](t.err)
	switch {
	case !ok:
		return t.err
	case t.Format == "":
		return &sudokuscan.Error{Code: sudokuscan.BadPuzzle, Message: "this is not a picture, a PDF or well-formed puzzle text: " + syntax.Error()}
	}
	return &sudokuscan.Error{Code: sudokuscan.BadPuzzle, Message: syntax.Error()}
}

func (b *batch) printTyped(ctx context.Context, r *reply, p sudokuscan.Puzzle, e exhibit) (err error) {
	if e.image, err = p.Print(ctx, b.show); err != nil {
		return err
	}
	return b.drawings.hang(ctx, r, e)
}

// A watchedReader counts the bytes that it reads, and calls onPause while a
// read is kept waiting. Read does not return until that call has.
type watchedReader struct {
	io.Reader
	onPause func()
	count   int64
}

func (w *watchedReader) Read(p []byte) (int, error) {
	const pause = 50 * time.Millisecond
	called := make(chan struct{})
	timer := time.AfterFunc(pause, func() {
		defer close(called)
		w.onPause()
	})
	n, err := w.Reader.Read(p)
	if !timer.Stop() {
		<-called
	}
	w.count += int64(n)
	return n, err
}

// share returns how much of a file has been read, or 0 if its size is unknown.
func (w *watchedReader) share(size int64) float64 {
	if size == 0 {
		return 0
	}
	return min(1, float64(w.count)/float64(size))
}
