package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// Shares of the contrast of the grid's usual digit.
const (
	// boldShare separates ink that was meant from a trace, which may be a stain or print from the back.
	boldShare = 0.8
	// ghostShare separates light pencil from what is rubbed out.
	ghostShare = 0.2
)

// contrast is measured against the brighter of ink and paper, so that shadow leaves it alone.
func contrast(ink evidence.Ink) float64 {
	return colourGap(ink.Colour, ink.Paper) / math.Max(slices.Max(ink.Colour[:]), slices.Max(ink.Paper[:])+1)
}

// usualContrast returns the median contrast of the digits.
func usualContrast(cells []evidence.Cell) float64 {
	var contrasts []float64
	for c := range cells {
		if cells[c].Best() != 0 {
			contrasts = append(contrasts, contrast(cells[c].Ink))
		}
	}
	return stats.Median(contrasts)
}

func (g grid) hasInk(c int, share float64) bool {
	return contrast(g.cells[c].Ink) > share*g.usualContrast
}

// expectingEntries adjusts the odds that a cell holds handwriting to how much of it
// the grid has. A trace in an untouched puzzle is a stain, and one in the last open
// cell is a faint digit. The readers were trained on about even odds.
func (g grid) expectingEntries() grid {
	const (
		unseen   = 0.15 // of an entry, and of an empty cell, that every grid is counted to have
		bestOdds = 4
	)
	written := g.all(func(c int) bool {
		return g.cells[c].IsHandwritten() && g.cells[c].Clarity() > legible && g.hasInk(c, ghostShare)
	})
	empty := g.all(func(c int) bool { return g.cells[c].Best() == 0 })
	odds := min((float64(len(written))+unseen)/(float64(len(empty))+unseen), bestOdds)
	g.cells = slices.Clone(g.cells)
	for c := range g.cells {
		if weight := 1 + (odds-1)*g.cells[c].Handwritten; !g.mayHideDigit(c) || weight > 1 {
			reweighDigits(&g.cells[c], func(_ uint8, likelihood float64) float64 { return weight * likelihood })
		}
	}
	return g
}

// mayHideDigit reports whether to call a cell empty could be to overlook a digit in silence.
func (g grid) mayHideDigit(c int) bool {
	return g.covered(c) || 1-g.cells[c].Likelihood[0] > mayHold && g.hasInk(c, boldShare)
}
