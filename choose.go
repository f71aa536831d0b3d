package sudokuscan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// fewestDigits separates a sparse Sudoku from an empty lattice with some stray marks.
	fewestDigits = 8
	// clashingShare of its digits repeat in a table of numbers, but not in a misread Sudoku.
	clashingShare = 0.4
	// answerScale separates yesterday's answer from a filled-in puzzle, by its size beside another grid.
	answerScale = 0.75
	// fullGrid digits make a grid an answer, allowing for a few that are not seen.
	fullGrid = 70
	// tinyShare of the picture is less than a grid covers if the picture was taken of it.
	tinyShare = 0.06
	// asideScale is the size beside a solved puzzle below which a grid is not even read.
	asideScale = 0.5
)

// wantedOf returns the readings that the user means, in reading order.
func wantedOf(readings []*reading) []*reading {
	sudokus := slices.DeleteFunc(slices.Clone(readings), func(r *reading) bool { return !r.isSudoku() || r.tiny && r.isAnswer() })
	var wanted []*reading
	for i, r := range sudokus {
		beaten := false
		for j, other := range sudokus {
			beaten = beaten || i != j && r.yieldsTo(other, j < i)
		}
		if !beaten {
			wanted = append(wanted, r)
		}
	}
	slices.SortStableFunc(wanted, func(a, b *reading) int { return vision.ReadingOrder(&a.grid, &b.grid) })
	return wanted
}

// isSudoku tells a Sudoku, even a misread one, from a crossword or a table.
func (r *reading) isSudoku() bool {
	clashes := len(r.puzzle.Clashes)
	if r.guessed {
		return r.verdict.Sure || r.clearDigits() >= 17 && clashes == 0
	}
	return r.verdict.Sure || r.clearDigits() >= fewestDigits && float64(clashes) < clashingShare*float64(r.digits())
}

// isAnswer reports whether the grid is printed full.
func (r *reading) isAnswer() bool {
	return count(func(c int) bool { return r.evidence[c].Best() != 0 && r.evidence[c].Handwritten < 0.5 }) > fullGrid
}

// yieldsTo reports whether r is left out because of another Sudoku in the picture.
func (r *reading) yieldsTo(other *reading, otherCameFirst bool) bool {
	smaller := r.grid.CellSize() < answerScale*other.grid.CellSize()
	switch {
	case r.grid.Overlaps(&other.grid): // two fits of one grid
		if r.verdict.Sure != other.verdict.Sure {
			return other.verdict.Sure
		}
		return r.clearDigits() < other.clearDigits() || r.clearDigits() == other.clearDigits() && otherCameFirst
	case smaller && (r.isAnswer() || !r.verdict.Sure):
		return true
	}
	// A neighbour that is cut off yields to a whole puzzle.
	return r.cutOff() && !other.cutOff() && other.grid.CellSize() >= answerScale*r.grid.CellSize()
}

// makesNeedless reports whether another grid would yield to r however it reads.
// Cutting its cells costs a twentieth of reading them.
func (r *reading) makesNeedless(grid *vision.Grid, cut func(*vision.Grid) *[81]vision.Cell) bool {
	if !r.verdict.Sure || r.cutOff() {
		return r.grid.Coincides(grid)
	}
	scale := grid.CellSize() / r.grid.CellSize()
	if r.grid.Overlaps(grid) || scale < asideScale {
		return true
	}
	if scale >= answerScale {
		return false
	}
	cells := cut(grid)
	return count(func(c int) bool { return cells[c].Outside }) > 0 || count(func(c int) bool { return !cells[c].Bare && cells[c].Ink.Height > 0.3 }) > fullGrid
}
