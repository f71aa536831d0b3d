package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/notation"
)

// whole returns the origin of an input as a whole.
func (run *run) whole(in *input) origin {
	return origin{input: in, format: cmp.Or(run.format, notation.Grid), inBatch: len(run.inputs.all) > 1}
}

func (run *run) failedJob(in *input, err error) job {
	return func(context.Context) *reply {
		r := &reply{progress: float64(in.index + 1)}
		run.fail(r, run.whole(in), err)
		return r
	}
}

// answer answers a solved game, and picks the layout in which it is printed.
func (run *run) answer(ctx context.Context, g *game.Game) (game.Answer, error) {
	a, err := run.question.Answer(ctx, g)
	if err == nil && !run.json && !run.prose && !run.asTable {
		g.Format, err = batch.FormatFor(run.format, &a)
	}
	return a, err
}

// explain returns what the user is told of an error.
func (run *run) explain(err error) *failure.Error {
	switch known, ok := errors.AsType[*failure.Error](err); {
	case !ok:
		return &failure.Error{Code: failure.Unreadable, Message: "cannot read it: " + cause(err)}
	case known.Code == failure.Timeout:
		return &failure.Error{Code: known.Code, Message: fmt.Sprintf("%s (--timeout is %v)", known.Message, run.Timeout)}
	default:
		return known
	}
}

// fail reports an input or a typed puzzle that gave no result.
func (run *run) fail(r *reply, at origin, err error) {
	why := run.explain(err)
	if run.tellFailure(r, at, why); run.json {
		r.addJSON(at, nil, why)
	}
}

// tellFailure does all that a failure calls for, but for its JSON.
func (run *run) tellFailure(r *reply, at origin, why *failure.Error) {
	r.warn(origin{input: at.input, page: at.page}, why.Message) // the message names the line
	if why.Code == failure.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case run.rows != nil:
		r.rows = append(r.rows, run.rows.FailureRow(at.source(), why))
	case at.inBatch && at.format != "" && !run.prose && !run.json:
		standIn := grid{game: &game.Game{Format: at.format}, failure: why.Code}
		if at.line == 0 {
			standIn.note = at.String()
		}
		r.grids = append(r.grids, standIn)
	}
}

// deliver reports the puzzles of a page, or one typed puzzle, but for their JSON.
func (run *run) deliver(r *reply, at origin, answers []game.Answer) {
	for i := range answers {
		a := &answers[i]
		if !a.Good() {
			r.worsen(notSolved)
		}
		if len(answers) > 1 {
			at.nth, at.inBatch = i+1, true
		}
		switch {
		case run.rows != nil:
			r.rows = append(r.rows, run.rows.Row(at.source(), a))
			r.warn(at, wording.Warning(a))
		case !run.json:
			run.tell(r, at, a)
		}
		if !run.json {
			r.warn(at, wording.Repairs(a))
		}
	}
}
