package game

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// MostCounted is the number of solutions at which counting stops.
const MostCounted = 10_000

// A Tally is what is known of all the solutions of some clues.
type Tally struct {
	Solutions int          // up to [MostCounted]
	Open      []rules.Cell // the cells in which they differ, those that were not counted included
}

// Count counts the solutions of a game that has been solved.
func (g Game) Count(ctx context.Context) (t Tally, err error) {
	switch {
	case g.HasOneSolution():
		t.Solutions = 1
	case g.Status == Ambiguous:
		var open []int
		if t.Solutions, err = solver.Count(ctx, g.Rules, g.Givens, MostCounted); err == nil {
			open, err = solver.Open(ctx, g.Rules, g.Givens, g.Solution, 0)
		}
		t.Open = g.Rules.Cells(open)
	}
	return t, failure.TimeoutAs(err, "counting the solutions took too long; allow more time")
}
