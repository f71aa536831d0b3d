package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// boldShare of the usual digit's contrast separates ink that was meant from a trace, which may be a stain.
const boldShare = 0.8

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

// expectingEntries adjusts the odds that a cell holds handwriting to how much of it
// the grid has. A trace in an untouched puzzle is a stain, and one in the last open
// cell is a faint digit. The readers were trained on about even odds.
func (g grid) expectingEntries() grid {
	const (
		unseen   = 0.15 // of an entry, and of an empty cell, that every grid is counted to have
		bestOdds = 4
		// ghostOdds are the highest that a ghost is a digit, however legible it is. It is thus never a sure mistake.
		ghostOdds = 10
	)
	written := g.all(func(c int) bool { return g.cells[c].IsHandwritten() && g.cells[c].Clarity() > legible })
	faintest := g.faintestEntry(written)
	isGhost := func(c int) bool { return g.cells[c].Best() != 0 && contrast(g.cells[c].Ink) < faintest }
	written = slices.DeleteFunc(written, isGhost)
	empty := g.all(func(c int) bool { return g.cells[c].Best() == 0 })
	odds := min((float64(len(written))+unseen)/(float64(len(empty))+unseen), bestOdds)
	adjusted := slices.Clone(g.cells)
	for c, cell := range g.cells {
		weight := 1 + (odds-1)*cell.Handwritten
		switch blank := cell.Likelihood[0]; {
		case isGhost(c):
			weight = odds * min(ghostOdds*blank/(1-blank), 1)
		case g.mayHideDigit(c):
			weight = max(weight, 1)
		}
		reweighDigits(&adjusted[c], func(_ uint8, likelihood float64) float64 { return weight * likelihood })
	}
	g.cells = adjusted
	return g
}

// faintestEntry returns the contrast that separates the player's writing from a
// ghost: a digit that is rubbed out, or shows through the page.
func (g grid) faintestEntry(written []int) float64 {
	const (
		fewest    = 4    // written digits tell how the player writes
		ofWriting = 0.45 // the share of their upper quartile's contrast
		// ofPrint of the usual digit's contrast stands in where they are fewer, and mostOfPrint keeps pencil beside a bold pen.
		ofPrint, mostOfPrint = 0.2, 0.35
	)
	if len(written) < fewest {
		return ofPrint * g.usualContrast
	}
	var contrasts []float64
	for _, c := range written {
		contrasts = append(contrasts, contrast(g.cells[c].Ink))
	}
	return min(ofWriting*stats.Quantile(contrasts, 0.75), mostOfPrint*g.usualContrast)
}

// mayHideDigit reports whether to call a cell empty could be to overlook a digit in silence.
func (g grid) mayHideDigit(c int) bool {
	return g.covered(c) || 1-g.cells[c].Likelihood[0] > mayHold && contrast(g.cells[c].Ink) > boldShare*g.usualContrast
}
