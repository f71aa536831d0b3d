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
	r.warn(origin{input: at.input}, failure.Message) // the message names the line
	if failure.Code == sudokuscan.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case b.json:
		r.addJSON(at, nil, failure)
	case at.inBatch && at.format != "" && !b.prose:
		item := notation.Item{Sheet: notation.Sheet{Format: at.format}, Failure: string(failure.Code)}
		if at.line == 0 {
			item.Note = at.String()
		}
		r.grids = append(r.grids, item)
	}
}

// deliver reports the puzzles of a picture or PDF, or one typed puzzle.
func (b *batch) deliver(r *reply, at origin, answers []report.Answer) {
	for i := range answers {
		if !answers[i].Good() {
			r.worsen(notSolved)
		}
		if !b.json {
			b.tell(r, at.within(answers, i), &answers[i])
		}
	}
	if b.json {
		r.addJSON(at, answers, nil)
	}
}
