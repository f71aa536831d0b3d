package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// The readers see one cell at a time. This file compares the shapes of a grid's digits.

// shapes holds some cells' close-ups, by cell, and nil for the others.
type shapes []*evidence.Shape

func (g grid) shapesOf(cells []int) shapes {
	all := make(shapes, len(g.cells))
	for _, c := range cells {
		all[c] = g.cells[c].CloseUp.Shape()
	}
	return all
}

// A match is the likest of some shapes.
type match struct {
	cell     int
	distance float64 // infinite if there is none
}

// nearest returns the match for cell c, which has a shape, among the others that are read as a digit.
func (g grid) nearest(c int, shape *evidence.Shape, others shapes, digit uint8) match {
	best := match{distance: math.Inf(1)}
	for other, candidate := range others {
		if candidate != nil && other != c && g.cells[other].Best() == digit {
			if distance := shape.Distance(candidate); distance < best.distance {
				best = match{other, distance}
			}
		}
	}
	return best
}

// comparingClues returns the grid with each digit judged as a clue, against the others.
func (g grid) comparingClues() grid {
	const plainPrint = 0.2 // the highest probability of handwriting in a digit that is plainly printed
	printed := g.all(func(c int) bool { return g.cells[c].Best() != 0 && g.cells[c].Handwritten < plainPrint })
	judged := g
	judged.cells, judged.copied = slices.Clone(g.cells), len(printed) < g.fewestClues()/2
	if !judged.copied {
		g.comparePrint(judged.cells)
		for c := range judged.cells {
			spreadDoubt(&judged.cells[c], g.rules.Size())
		}
		return judged
	}
	digits := g.all(g.hasShape)
	written := g.shapesOf(digits)
	for _, c := range digits {
		judged.cells[c] = g.inThisHand(c, written)
	}
	return judged
}

func (g grid) hasShape(c int) bool { return g.cells[c].Best() != 0 && g.cells[c].CloseUp != nil }

// mayBeWritten reports whether a cell is worth comparing with handwriting.
func (g grid) mayBeWritten(c int) bool {
	const least = 0.1 // probability of handwriting
	return g.hasShape(c) && g.cells[c].Handwritten > least
}

// inThisHand returns the evidence for a handwritten cell in the light of the writer's
// confirmed digits. Where the 7s all lean towards a 1, one more that does so is no mistake.
func (g grid) inThisHand(c int, confirmed shapes) evidence.Cell {
	const (
		same      = 0.02 // the distance within which two written digits are as good as the same
		unrelated = 0.2  // and beyond which they tell nothing
		// strayShare of the readers' doubt goes to all digits alike: a shape that is unclear to them may be anything.
		strayShare = 0.5
	)
	cell, shape := g.cells[c], g.cells[c].CloseUp.Shape()
	stray := strayShare * (1 - cell.Likelihood[0] - cell.Clarity()) / float64(g.rules.Size())
	reweighDigits(&cell, func(digit uint8, likelihood float64) float64 {
		closeness := (unrelated + same) / (min(g.nearest(c, shape, confirmed, digit).distance, unrelated) + same)
		return (likelihood + stray) * closeness * closeness
	})
	return cell
}

// spreadDoubt lets an unclear clue be any digit, the more so the less clear it is. The readers' runners-up are no guide then.
func spreadDoubt(cell *evidence.Cell, size int) {
	const gain = 2
	if doubt := 1 - cell.Likelihood[0] - cell.Clarity(); cell.Best() != 0 {
		reweighDigits(cell, func(_ uint8, likelihood float64) float64 { return likelihood + gain*doubt*doubt/float64(size) })
	}
}

// reweighDigits replaces the likelihood of each digit that has one, and makes the cell's add up to 1 again.
func reweighDigits(cell *evidence.Cell, weigh func(digit uint8, likelihood float64) float64) {
	total := 0.0
	for digit, likelihood := range &cell.Likelihood {
		if digit != 0 && likelihood > 0 {
			cell.Likelihood[digit] = weigh(uint8(digit), likelihood)
		}
		total += cell.Likelihood[digit]
	}
	for digit := range cell.Likelihood {
		cell.Likelihood[digit] /= total
	}
}
