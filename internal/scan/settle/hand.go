package settle

import (
	"math"
	"slices"
)

// handOdds returns, for each cell, the log odds that its digit is handwritten.
//
// The network judges each digit by its shape alone. But all clues of a grid
// share one ink and size, and so do its entries, which decides the close calls:
// a neat 1, or a blurred clue.
func (g grid) handOdds(digits []int) []float64 {
	const (
		rounds       = 2   // of describing both groups and judging each digit by them
		fewest       = 4   // digits to describe a group
		mostShape    = 5.0 // the limits of what each can add: the shape,
		mostLikeness = 7.0 // looking like the other entries,
		mostOddity   = 2.5 // merely looking unlike the clues,
		mostOnMark   = 1.0 // and either of those on a mark, whose ink may pass for a pen's
	)
	shape := make([]float64, len(g.cells))
	for c := range g.cells {
		p := g.cells[c].Handwritten
		shape[c] = min(max(math.Log(p/(1-p)), -mostShape), mostShape)
	}
	odds, offMarks := slices.Clone(shape), where(digits, func(c int) bool { return !g.cells[c].OnMark })
	for range rounds {
		printed := where(offMarks, func(c int) bool { return odds[c] <= 0 })
		written := where(offMarks, func(c int) bool { return odds[c] > 0 })
		if len(printed) < fewest {
			break
		}
		clues := distributionOf(g.cells, printed)
		entries, limit := clues.widened(), mostOddity
		if len(written) >= fewest {
			entries, limit = distributionOf(g.cells, written), mostLikeness
		}
		for _, c := range digits {
			seen := appearanceOf(g.cells[c].Ink)
			likeness := min(max(entries.logLikelihood(seen)-clues.logLikelihood(seen), -limit), limit)
			if g.cells[c].OnMark {
				likeness = min(likeness, mostOnMark)
			}
			odds[c] = shape[c] + likeness
		}
	}
	return odds
}
