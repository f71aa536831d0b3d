package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/notation"
)

// chunkSize is how many classic puzzles make a job. One alone takes less time to
// solve than to hand to a worker. One that may be slow ends its chunk.
const chunkSize = 256

// A chunk is some consecutive puzzles of a text.
type chunk struct {
	input   *input
	before  int // how many came before them
	puzzles []typedPuzzle
	more    bool    // another is known to follow
	share   float64 // of the text that has been read: 1 at its end, 0 if unknown
}

type typedPuzzle struct {
	game.Game
	err error
}

// submitText streams a text in chunks. When the text pauses, as at a terminal,
// what has come so far is answered without waiting for a full chunk.
func (run *run) submitText(in *input, content io.Reader, submit submitter) bool {
	source := &watchedReader{Reader: content}
	next, wanted := chunk{input: in}, true
	flush := func(share float64) {
		if full := next; len(full.puzzles) > 0 {
			full.share = share
			next = chunk{input: in, before: full.before + len(full.puzzles), puzzles: make([]typedPuzzle, 0, len(full.puzzles))}
			wanted = wanted && submit(func(ctx context.Context) *reply { return run.answerChunk(ctx, full) })
		}
	}
	source.onPause = func() { flush(0) }
	for decoder := notation.NewDecoder(source); wanted; {
		puzzle, err := decoder.Decode()
		if !errors.Is(err, io.EOF) {
			if n := len(next.puzzles); n == chunkSize || n > 0 && run.maybeSlow(&next.puzzles[n-1].Game) {
				next.more = true
				flush(source.share(in.size()))
			}
			next.puzzles = append(next.puzzles, typedPuzzle{puzzle, err})
		}
		if _, recoverable := errors.AsType[*notation.SyntaxError](err); err != nil && !recoverable {
			flush(1)
			break
		}
	}
	return wanted
}

func (run *run) answerChunk(ctx context.Context, c chunk) *reply {
	r := &reply{progress: float64(c.input.index) + c.share, grids: make([]grid, 0, len(c.puzzles))}
	several := c.more || c.before+len(c.puzzles) > 1
	answers := make([]game.Answer, 1)
	for i := range c.puzzles {
		typed := &c.puzzles[i]
		at, nth := run.whole(c.input), c.before+i+1
		at.line, at.id, at.inBatch = typed.Line, typed.ID, at.inBatch || several
		if typed.Format != "" {
			at.format = cmp.Or(run.format, typed.Format)
		} else if nth > 1 {
			at.format = "" // a fault of the whole text, which takes no puzzle's place
		}
		if several && len(run.Corrections) > 0 && typed.err == nil {
			typed.err = game.ErrSeveral
		}
		var err error
		if answers[0], err = run.answerTyped(ctx, typed); err != nil {
			at.inBatch = at.inBatch || c.share < 1 // more may follow, and must stay in step
			run.fail(r, at, err)
			continue
		}
		if run.deliver(r, at, answers); run.json {
			r.addJSON(at, answers, nil)
		}
		if run.drawings != nil {
			run.reportDrawing(r, at, answers, run.printTyped(ctx, r, at, &answers[0], nth, several))
		}
	}
	return r
}

func (run *run) answerTyped(ctx context.Context, typed *typedPuzzle) (game.Answer, error) {
	if typed.err != nil {
		return game.Answer{}, batch.TextFailure(&typed.Game, typed.err)
	}
	if run.maybeSlow(&typed.Game) { // a timer costs about as much as a classic puzzle
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, run.Timeout)
		defer cancel()
	}
	if err := run.SolveTyped(ctx, &typed.Game); err != nil {
		return game.Answer{}, err
	}
	return run.answer(ctx, &typed.Game)
}

// maybeSlow reports whether there is more to do than to solve a classic puzzle, which takes microseconds.
func (run *run) maybeSlow(g *game.Game) bool {
	return run.question.MaybeSlow() || run.drawings != nil || len(run.Rules) > 0 || g.Rules != nil && !g.Rules.IsClassic()
}
