package solver

import (
	"cmp"
	"context"
	"math"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/internal/general"
)

// Count returns the number of a puzzle's solutions, or the limit if there are more. Its errors are those of [Search].
func Count(ctx context.Context, r *rules.Rules, givens rules.Digits, limit int) (int, error) {
	if err := cmp.Or(r.Fault(), r.Fit(givens)); err != nil {
		return 0, err
	}
	return general.Count(ctx, r.Primitives(), givens, limit), ctx.Err()
}

// Open returns the cells in which a puzzle's solutions differ, in ascending order, given one of them from [Search].
// With a limit above 0 it gives up at a cell that takes more guesses than that, and returns those that it knows by then.
func Open(ctx context.Context, r *rules.Rules, givens, solution rules.Digits, mostGuesses int) ([]int, error) {
	if err := cmp.Or(r.Fault(), r.Fit(givens), r.Fit(solution)); err != nil {
		return nil, err
	}
	return general.Open(ctx, r.Primitives(), givens, solution, cmp.Or(mostGuesses, math.MaxInt)), ctx.Err()
}
