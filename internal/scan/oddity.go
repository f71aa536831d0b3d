package scan

import (
	"math"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An Oddity is something in a grid that its rules do not explain, worded to follow "The grid has".
type Oddity string

// The oddities. A grid without one has the empty Oddity.
const (
	StrayBorders Oddity = "heavy lines that make no regions of one size, so it may be a jigsaw that was misread"
	ForeignSigns Oddity = "dots, letters or lines among its cells, which may stand for a rule that sudokuscan does not know"
	StrayShading Oddity = "shaded cells, which may stand for a rule that sudokuscan does not know"
)

// Oddity returns the plainest sign that the grid has other rules than those that it was read under.
func (g *Grid) Oddity() Oddity {
	switch {
	case g.layout.Signs == nil:
	case g.layout.ShowsForeignRule():
		return ForeignSigns
	case g.layout.ShowsOtherRegionsThan(g.Rules):
		return StrayBorders
	case g.hasStrayShading():
		return StrayShading
	}
	return ""
}

// hasStrayShading reports whether the paper often changes between two empty cells that no group tells apart.
func (g *Grid) hasStrayShading() bool {
	const change = 0.1 // of the brighter paper, which is more than light makes from one cell to the next
	if g.Rules.OfKind(rules.Cage) != nil || g.Rules.OfKind(rules.Diagonal) != nil || g.Rules.OfKind(rules.Window) != nil {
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
