package settle

import (
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// The readers see one cell at a time. This file compares the shapes of a grid's digits.

// shapes holds some cells' close-ups, by cell.
type shapes map[int]*evidence.Shape

func (g grid) shapesOf(cells []int) shapes {
	all := shapes{}
	for _, c := range cells {
		all[c] = g.cells[c].CloseUp.Shape()
	}
	return all
}

// nearest returns the distance from cell c, which has a shape, to the likest of the others that are read as a digit.
func (g grid) nearest(c int, shape *evidence.Shape, others shapes, digit uint8) float64 {
	distance := math.Inf(1)
	for other := range others {
		if other != c && g.cells[other].Best() == digit {
			distance = min(distance, shape.Distance(others[other]))
		}
	}
	return distance
}

// twinDistances returns, for the digits that look printed, the distance to the likest twin: another that is read as the same.
func (g grid) twinDistances() map[int]float64 {
	printed := g.shapesOf(g.all(func(c int) bool { return g.hasShape(c) && !g.cells[c].IsHandwritten() }))
	toTwin := map[int]float64{}
	for c, shape := range printed {
		if distance := g.nearest(c, shape, printed, g.cells[c].Best()); !math.IsInf(distance, 1) {
			toTwin[c] = max(distance, 0)
		}
	}
	return toTwin
}

// comparingClues returns the grid with each digit judged as a clue, against the others.
func (g grid) comparingClues() grid {
	const plainPrint = 0.2 // the highest probability of handwriting in a digit that is plainly printed
	printed := g.all(func(c int) bool { return g.cells[c].Best() != 0 && g.cells[c].Handwritten < plainPrint })
	judged := g
	judged.cells, judged.copied = slices.Clone(g.cells), len(printed) < g.fewestClues()/2
	if !judged.copied {
		toTwin := g.twinDistances()
		usual := stats.Median(slices.Collect(maps.Values(toTwin)))
		for c, distance := range toTwin {
			doubtOddPrint(&judged.cells[c], distance, usual)
		}
		return judged
	}
	written := g.shapesOf(g.all(g.hasShape))
	for c := range written {
		judged.cells[c] = g.inThisHand(c, written)
	}
	return judged
}

// doubtOddPrint weighs a printed digit's distance to its twin against the grid's usual one.
// Print is alike, however blurred. So a digit is the surer for matching a twin, and
// one that matches none may be smudged, whatever the readers say.
func doubtOddPrint(cell *evidence.Cell, distance, usual float64) {
	const (
		grain = 0.004 // the distance that sampling alone makes
		odd   = 2     // the multiple of the usual distance from which doubt grows
		// A temperature flattens the digits' likelihoods by taking that root of them.
		coldest, hottest = 0.85, 2
	)
	temperature, top := min(max(distance/(odd*(usual+grain)), coldest), hottest), cell.Clarity()
	reweighDigits(cell, func(_ uint8, likelihood float64) float64 { return top * math.Pow(likelihood/top, 1/temperature) })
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
		closeness := (unrelated + same) / (min(g.nearest(c, shape, confirmed, digit), unrelated) + same)
		return (likelihood + stray) * closeness * closeness
	})
	return cell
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
