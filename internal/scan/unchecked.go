package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// This file finds the cells of a firm verdict that its one solution does not vouch for.

// cluesTooHigh were put right to fit the grid, which may rather be a part of a larger one.
func (g *GridReading) cluesTooHigh() []int {
	if !slices.ContainsFunc(g.overflow, func(c int) bool { return g.Givens[c] != 0 }) {
		return nil
	}
	return g.overflow
}

// cluesOfUnclearName have a symbol that is plain nowhere. It may be another alphabet's, as a 0 that was taken for a G.
func (g *GridReading) cluesOfUnclearName() (cells []int) {
	const plain = 0.9
	if g.hasPlainDigits() {
		return nil
	}
	for c, digit := range g.Givens {
		if digit != 0 && !slices.ContainsFunc(g.Evidence, func(e evidence.Cell) bool { return e.Likelihood[digit] > plain }) {
			cells = append(cells, c)
		}
	}
	return cells
}

// marksBesideACover returns the cells of the dots and bars that may be the edge of a thumb, and may stand in for a clue under it.
func (g *GridReading) marksBesideACover() (cells []int) {
	for _, mark := range g.Rules.Constraints() {
		if mark.Kind.Form() == rules.Edge && slices.ContainsFunc(mark.Cells, g.isCovered) {
			cells = append(cells, mark.Cells...)
		}
	}
	return cells
}

// isCovered reports whether a cell shows nothing but a colour that few others have.
func (g *GridReading) isCovered(c int) bool {
	const alike = 30 // levels of any channel
	isAlike := func(other *vision.Cell) bool {
		for channel, level := range other.Ink.Paper {
			if math.Abs(level-g.cells[c].Ink.Paper[channel]) > alike {
				return false
			}
		}
		return true
	}
	return g.cells[c].Bare && count(g.cells, isAlike) < g.size()
}

// arrowsPartlyHidden returns the tips of those that may go on unseen, and so state another sum.
func (g *GridReading) arrowsPartlyHidden() (tips []int) {
	if !g.Rules.Has(rules.Arrow) || !g.hasGlare() && !cutOff(g.cells) {
		return nil
	}
	for _, arrow := range g.Rules.OfKind(rules.Arrow) {
		tips = append(tips, arrow.Cells[len(arrow.Cells)-1])
	}
	return tips
}
