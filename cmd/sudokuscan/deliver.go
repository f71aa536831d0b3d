package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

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
	if failure := b.tellFailure(r, at, err); b.json {
		r.addJSON(at, nil, failure)
	}
}

// tellFailure does all that a failure calls for, but for its JSON.
func (b *batch) tellFailure(r *reply, at origin, err error) *sudokuscan.Error {
	failure, ok := errors.AsType[*sudokuscan.Error](err)
	switch {
	case !ok:
		failure = &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "cannot read it: " + cause(err)}
	case failure.Code == sudokuscan.Timeout:
		failure = &sudokuscan.Error{Code: failure.Code, Message: fmt.Sprintf("%s (--timeout is %v)", failure.Message, b.timeout)}
	}
	r.warn(origin{input: at.input, page: at.page}, failure.Message) // the message names the line
	if failure.Code == sudokuscan.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case b.table != nil:
		r.rows = append(r.rows, b.table.FailureRow(at.source(), failure))
	case at.inBatch && at.format != "" && !b.prose && !b.json:
		item := notation.Item{Sheet: notation.Sheet{Format: at.format}, Failure: string(failure.Code)}
		if at.line == 0 {
			item.Note = at.String()
		}
		r.grids = append(r.grids, item)
	}
	return failure
}

// deliver reports the puzzles of a page, or one typed puzzle, but for their JSON.
func (b *batch) deliver(r *reply, at origin, answers []report.Answer) {
	for i := range answers {
		a := &answers[i]
		if !a.Good() {
			r.worsen(notSolved)
		}
		if len(answers) > 1 {
			at.nth, at.inBatch = i+1, true
		}
		switch {
		case b.table != nil:
			r.rows = append(r.rows, b.table.Row(at.source(), a))
			r.warn(at, a.Warning())
		case !b.json:
			b.tell(r, at, a)
		}
	}
}
