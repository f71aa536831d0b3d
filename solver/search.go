// Package solver solves Sudoku of any rules, and tells whether a solution is the only one.
//
// Any grid is safe to pass in: empty, full, with clashing clues or with no
// solution. Having a solution does not make a grid a proper puzzle, so check
// the [Outcome] before showing one.
//
// [Search] takes any rules. [Solve], with its [Grid] and [Cell], is for the classic 9×9 alone.
package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/internal/band"
	"github.com/sudokuscan/sudokuscan/solver/internal/general"
)

// An Outcome says how many solutions a grid has.
type Outcome int

// The outcomes of [Search] and [Solve].
const (
	None Outcome = iota
	One
	Several
)

// Search returns a solution of a puzzle and says whether it is the only one.
// With [None] the digits are nil. The only errors are that of ctx, and those of
// [rules.Rules.Fault] and [rules.Rules.Fit]. The same puzzle always gives the same solution, and Search
// is safe for concurrent use.
//
// Some Killers take minutes, so give ctx a deadline.
func Search(ctx context.Context, r *rules.Rules, givens rules.Digits) (rules.Digits, Outcome, error) {
	if err := cmp.Or(r.Fault(), r.Fit(givens)); err != nil {
		return nil, None, err
	}
	solution, found := runEngine(ctx, r, givens)
	if err := ctx.Err(); err != nil || found == 0 {
		return nil, None, err
	}
	return solution, Outcome(found), nil
}

// runEngine hands a puzzle to the fastest engine that knows its rules.
func runEngine(ctx context.Context, r *rules.Rules, givens rules.Digits) (solution rules.Digits, found int) {
	if !r.IsClassic() {
		return general.Solve(ctx, r.Primitives(), givens)
	}
	grid, found := band.Solve(ctx, (*band.Grid)(givens))
	return slices.Clone(grid[:]), found
}
