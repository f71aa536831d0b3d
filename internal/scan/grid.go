package scan

import (
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A GridReading is one lattice, or several grids that overlap, that has been read, whether or not it proved to be a Sudoku.
type GridReading struct {
	settle.Verdict // zero if no rules make sense
	geometry.Site  // upright, in full-size pixels
	Evidence       []evidence.Cell
	Notes          settle.Notes

	cells      []vision.Cell
	squares    []int             // if grids overlap: by cell, which square of the mesh it is
	isBeyondUs bool              // they have cages or letters
	given      *rules.Rules      // by the user
	seen       rulefit.GridSigns // zero if its rules were given
	symbols    rules.Symbols
	sums       []evidence.Box // by cell, around the sum that it shows; nil unless it is a Killer
	overflow   []int          // the cells whose digits are too high for its size
	hasTwin    bool           // it shares its solution with a grid beside it
	incidental bool           // it is too small to be what the picture was taken of
	inBook     bool           // it is on a page of a PDF, where nothing shows by chance
}

// size returns the number of its digits.
func (g *GridReading) size() int {
	if g.Grids != nil {
		return geometry.OverlapSize
	}
	return g.Mesh.Size()
}

// hasPlainDigits reports whether its symbols are 1 to 9 at most, which every reader knows.
func (g *GridReading) hasPlainDigits() bool { return g.symbols == "" && g.size() <= rules.ClassicSize }

// square returns where a cell lies among those of the mesh.
func (g *GridReading) square(c int) int {
	if g.squares == nil {
		return c
	}
	return g.squares[c]
}

// ClueHeight returns the usual height of the clues, in cells, or 0 if there are none.
func (g *GridReading) ClueHeight() float64 {
	return g.among(g.Givens, func(ink evidence.Ink) float64 { return ink.Height })
}

// among returns the median of a measure over the cells of some digits, or 0 if there are none.
func (g *GridReading) among(digits rules.Digits, measure func(evidence.Ink) float64) float64 {
	var values []float64
	for c, digit := range digits {
		if digit != 0 {
			values = append(values, measure(g.Evidence[c].Ink))
		}
	}
	return stats.Median(values)
}

// count returns how many of some cells pass a test.
func count[Cell any](cells []Cell, test func(*Cell) bool) (n int) {
	for c := range cells {
		if test(&cells[c]) {
			n++
		}
	}
	return n
}

func (g *GridReading) cages() int {
	if g.Rules == nil {
		return 0
	}
	return len(g.Rules.OfKind(rules.Cage))
}

func (g *GridReading) clearDigits() int {
	const clearly = 0.9 // the probability of one digit
	return count(g.Evidence, func(c *evidence.Cell) bool { return c.Clarity() > clearly })
}

func cutOff(cells []vision.Cell) bool {
	return count(cells, func(c *vision.Cell) bool { return c.Outside }) > 0
}
