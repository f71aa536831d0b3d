package scan

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// Oddity returns the plainest sign that the grid has other rules than those that it was read under.
func (g *GridReading) Oddity() advice.Oddity {
	switch {
	case g.hasTwin:
		return advice.Twin
	case g.seen.Signs == nil:
	case g.seen.ShowsOutsideClues():
		return advice.OutsideClues
	case g.seen.ShowsForeignRule():
		return advice.ForeignSigns
	case g.seen.ShowsOtherRegionsThan(g.Rules):
		return advice.StrayBorders
	case g.hasStrayShading():
		return advice.StrayShading
	}
	return ""
}

// hasStrayShading reports whether the paper often changes between two empty cells that no group tells apart.
func (g *GridReading) hasStrayShading() bool {
	const change = 0.1 // of the brighter paper, which is more than light makes from one cell to the next
	if len(g.Rules.Extras()) > 0 || g.Rules.Overlaps() {
		return false
	}
	size, changes := g.Rules.Size(), 0
	for c := range g.cells {
		for _, next := range []int{c + 1, c + size} {
			if next >= len(g.cells) || next%size < c%size || g.Rules.Region(c) != g.Rules.Region(next) || g.Givens[c]+g.Givens[next] != 0 {
				continue
			}
			here, there := g.cells[c].Ink.Paper[1], g.cells[next].Ink.Paper[1]
			if math.Abs(here-there) > change*max(here, there) {
				changes++
			}
		}
	}
	return changes >= size
}
