package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

const (
	markScale     = 0.6   // of the clues' height, below which print is a mark
	digitScale    = 0.8   // and above which it is a digit
	ghostShare    = 0.35  // of their contrast, below which print shows through from the back
	rubbedShare   = 0.55  // of the entries' contrast, below which writing is rubbed out or shows through
	fewestWritten = 3     // entries to tell their contrast
	plainDigit    = 0.005 // the chance of a blank below which a digit is beyond question
	plainBlank    = 0.97  // and above which a blank is
	measureOdds   = 30    // that these measures tell the truth
)

// scaledToItsPrint returns the evidence corrected for the size and strength of the grid's print.
//
// The network sees one cell at a time, so to it one puzzle's small clue and
// another's lone pencil mark are alike. Within a grid they are not.
func (g grid) scaledToItsPrint() grid {
	var heights, printed, written []float64
	for i := range g.cells {
		switch c := &g.cells[i]; {
		case c.Best() == 0:
		case !c.IsHandwritten():
			heights, printed = append(heights, c.Ink.Height), append(printed, contrast(c.Ink))
		case c.Likelihood[0] < plainDigit:
			written = append(written, contrast(c.Ink))
		}
	}
	if len(heights) == 0 || len(heights) < g.fewestClues() {
		return g
	}
	height, ghost := stats.Median(heights), ghostShare*stats.Median(printed)
	writtenGhost := ghost
	if len(written) >= fewestWritten {
		writtenGhost = rubbedShare * stats.Median(written)
	}
	g.cells = slices.Clone(g.cells)
	for i := range g.cells {
		c := &g.cells[i]
		switch scale, blank := c.Ink.Height/height, c.Likelihood[0]; {
		case blank > plainBlank || g.covered(i):
		case len(written) < fewestWritten && c.IsHandwritten() && contrast(c.Ink) < ghost/2:
			scaleBlank(c, measureOdds/blank) // however legible, a lone trace is no entry
		case blank < plainDigit:
		case c.IsHandwritten():
			if contrast(c.Ink) < writtenGhost {
				scaleBlank(c, measureOdds)
			}
		case scale < markScale && c.IsNoted(), contrast(c.Ink) < ghost:
			scaleBlank(c, measureOdds)
		case scale > digitScale && scale < 1/digitScale:
			scaleBlank(c, 1-c.Marks+c.Marks/measureOdds)
		}
	}
	return g
}

// contrast is measured against the brighter of ink and paper, so that shadow leaves it alone.
func contrast(ink evidence.Ink) float64 {
	return colourGap(ink.Colour, ink.Paper) / math.Max(slices.Max(ink.Colour[:]), slices.Max(ink.Paper[:])+1)
}

// scaleBlank multiplies the odds of there being no digit.
func scaleBlank(c *evidence.Cell, k float64) {
	sum := 1 + (k-1)*c.Likelihood[0]
	c.Likelihood[0] *= k
	for digit := range c.Likelihood {
		c.Likelihood[digit] /= sum
	}
}
