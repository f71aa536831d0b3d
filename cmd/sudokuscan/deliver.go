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
func (b *run) whole(in *input) origin {
	return origin{input: in, format: cmp.Or(b.format, notation.Grid), inBatch: len(b.inputs.all) > 1}
}

func (b *run) failedJob(in *input, err error) job {
	return func(context.Context) *reply {
		r := &reply{progress: float64(in.index + 1)}
		b.fail(r, b.whole(in), err)
		return r
	}
}

// answer answers a solved game, and picks the layout in which it is printed.
func (b *run) answer(ctx context.Context, g *game.Game) (game.Answer, error) {
	a, err := b.question.Answer(ctx, g)
	if err == nil && !b.json && !b.prose && !b.asTable {
		g.Format, err = batch.FormatFor(b.format, &a)
	}
	return a, err
}

// explain returns what the user is told of an error.
func (b *run) explain(err error) *failure.Error {
	switch known, ok := errors.AsType[*failure.Error](err); {
	case !ok:
		return &failure.Error{Code: failure.Unreadable, Message: "cannot read it: " + cause(err)}
	case known.Code == failure.Timeout:
		return &failure.Error{Code: known.Code, Message: fmt.Sprintf("%s (--timeout is %v)", known.Message, b.Timeout)}
	default:
		return known
	}
}

// fail reports an input or a typed puzzle that gave no result.
func (b *run) fail(r *reply, at origin, err error) {
	why := b.explain(err)
	if b.tellFailure(r, at, why); b.json {
		r.addJSON(at, nil, why)
	}
}

// tellFailure does all that a failure calls for, but for its JSON.
func (b *run) tellFailure(r *reply, at origin, why *failure.Error) {
	r.warn(origin{input: at.input, page: at.page}, why.Message) // the message names the line
	if why.Code == failure.NoGrid {
		r.worsen(notSolved)
	} else {
		r.worsen(failed)
	}
	switch {
	case b.rows != nil:
		r.rows = append(r.rows, b.rows.FailureRow(at.source(), why))
	case at.inBatch && at.format != "" && !b.prose && !b.json:
		standIn := grid{game: &game.Game{Format: at.format}, failure: why.Code}
		if at.line == 0 {
			standIn.note = at.String()
		}
		r.grids = append(r.grids, standIn)
	}
}

// deliver reports the puzzles of a page, or one typed puzzle, but for their JSON.
func (b *run) deliver(r *reply, at origin, answers []game.Answer) {
	for i := range answers {
		a := &answers[i]
		if !a.Good() {
			r.worsen(notSolved)
		}
		if len(answers) > 1 {
			at.nth, at.inBatch = i+1, true
		}
		switch {
		case b.rows != nil:
			r.rows = append(r.rows, b.rows.Row(at.source(), a))
			r.warn(at, wording.Warning(a))
		case !b.json:
			b.tell(r, at, a)
		}
	}
}
