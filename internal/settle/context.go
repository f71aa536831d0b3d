package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// inContext returns the evidence corrected for the size and strength of the grid's print.
//
// The network sees one cell at a time, so to it one puzzle's small clue and
// another's lone pencil mark are alike. Within a grid they are not.
func inContext(cells [81]Cell) *[81]Cell {
	const (
		markScale     = 0.6   // of the clues' height, below which print is a mark
		digitScale    = 0.8   // and above which it is a digit
		ghostShare    = 0.35  // of their contrast, below which print shows through from the back
		rubbedShare   = 0.55  // of the entries' contrast, below which writing is rubbed out or shows through
		fewestWritten = 3     // entries to tell their contrast
		plain         = 0.005 // the chance of a blank below which a digit is beyond question
		odds          = 30    // that these measures tell the truth
	)
	var heights, printed, written []float64
	for _, c := range cells {
		switch {
		case c.Best() == 0:
		case c.Handwritten < 0.5:
			heights, printed = append(heights, c.Ink.Height), append(printed, c.contrast())
		case c.Likelihood[0] < plain:
			written = append(written, c.contrast())
		}
	}
	if len(heights) < fewestClues {
		return &cells
	}
	height, ghost := stats.Median(heights), ghostShare*stats.Median(printed)
	writtenGhost := ghost
	if len(written) >= fewestWritten {
		writtenGhost = rubbedShare * stats.Median(written)
	}
	for i := range cells {
		c := &cells[i]
		switch scale, blank := c.Ink.Height/height, c.Likelihood[0]; {
		case blank > 0.97 || c.hidden():
		case len(written) < fewestWritten && c.Handwritten > 0.5 && c.contrast() < ghost/2:
			c.scaleBlank(odds / blank) // however legible, a lone trace is no entry
		case blank < plain:
		case c.Handwritten > 0.5:
			if c.contrast() < writtenGhost {
				c.scaleBlank(odds)
			}
		case scale < markScale && c.Marks > 0.5, c.contrast() < ghost:
			c.scaleBlank(odds)
		case scale > digitScale && scale < 1/digitScale:
			c.scaleBlank(1 - c.Marks + c.Marks/odds)
		}
	}
	return &cells
}

// contrast is measured against the brighter of ink and paper, so that shadow leaves it alone.
func (c *Cell) contrast() float64 {
	ink, paper := c.Ink.Colour, c.Ink.Paper
	return colourGap(ink, paper) / math.Max(slices.Max(ink[:]), slices.Max(paper[:])+1)
}

// scaleBlank multiplies the odds of there being no digit.
func (c *Cell) scaleBlank(k float64) {
	sum := 1 + (k-1)*c.Likelihood[0]
	c.Likelihood[0] *= k
	for digit := range c.Likelihood {
		c.Likelihood[digit] /= sum
	}
}
