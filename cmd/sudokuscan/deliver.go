package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// whole returns the origin of an input as a whole.
func (b *batch) whole(in *input) origin {
	return origin{input: in, format: cmp.Or(b.format, notation.Grid), inBatch: len(b.inputs.all) > 1}
}

func (b *batch) failedJob(in *input, err error) job {
	return func(context.Context) *reply {
		r := &reply{progress: float64(in.index + 1)}
		b.fail(r, b.whole(in), err)
		return r
	}
}

// fail reports an input or a typed puzzle that gave no result.
func (b *batch) fail(r *reply, at origin, err error) {
	failure, ok := errors.AsType[*sudokuscan.Error](err)
	if !ok {
		failure = &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "cannot read it: " + cause(err)}
	}
	r.warn(origin{input: at.input}, failure.Message)
	if failure.Code == sudokuscan.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case b.json:
		r.addJSON(at, []report.Puzzle{}, failure)
	case at.inBatch && at.format != "" && !b.prose:
		record := notation.Record{Format: at.format, Failure: string(failure.Code)}
		if at.line == 0 {
			record.Note = at.String()
		}
		r.records = append(r.records, record)
	}
}

// deliver reports the puzzles of a picture or PDF, or one typed puzzle.
func (b *batch) deliver(ctx context.Context, r *reply, at origin, puzzles ...sudokuscan.Puzzle) {
	answers := make([]report.Puzzle, len(puzzles))
	for i, p := range puzzles {
		var err error
		if answers[i], err = b.answer(ctx, p); err != nil {
			b.fail(r, at, err)
			return
		}
		if p.Status != sudokuscan.Solved || b.mistakesFail && len(p.Mistakes) > 0 {
			r.worsen(notSolved)
		}
	}
	if b.json {
		r.addJSON(at, answers, nil)
		return
	}
	for i := range answers {
		b.tell(r, at.within(puzzles, i), &answers[i])
	}
}
