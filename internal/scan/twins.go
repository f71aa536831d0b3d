package scan

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/budget"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// findTwins notes the grids that lack clues because each is half of a puzzle, whose other half is beside it.
func findTwins(ctx context.Context, grids []*GridReading) {
	for i := 1; i < len(grids); i++ {
		if first, second := grids[i-1], grids[i]; first.sharesItsSolutionWith(ctx, second) {
			first.hasTwin, second.hasTwin = true, true
		}
	}
}

// sharesItsSolutionWith reports whether two grids have one solution with the clues and regions of both, though neither has by itself.
func (g *GridReading) sharesItsSolutionWith(ctx context.Context, other *GridReading) bool {
	const effort = 20_000 // guesses
	if g.HasOneSolution() || other.HasOneSolution() || len(g.Givens) != len(other.Givens) {
		return false
	}
	clues := g.Givens.Filled(other.Givens)
	if !slices.Equal(clues, other.Givens.Filled(g.Givens)) {
		return false
	}
	var regions []rules.Constraint
	for _, region := range slices.Concat(other.Rules.OfKind(rules.Box), other.Rules.OfKind(rules.Region)) {
		regions = append(regions, rules.Constraint{Kind: rules.Extra, Cells: region.Cells})
	}
	both, err := g.Rules.With(regions...)
	if err != nil {
		return false
	}
	_, outcome, _ := solver.Search(budget.Guesses(ctx, effort), both, clues) // gives None with an error
	return outcome == solver.One
}
