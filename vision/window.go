package vision

import (
	"image"
	"math"
)

const (
	// gridCells and boxCells are the cells along a side of the grids that are sought, and of their boxes.
	gridCells, boxCells = 9, 3
	// fewestCells along a side can be completed to nine, when glare or the picture's edge hides the rest.
	fewestCells = 6
	// stripSupport separates a row that is partly hidden from one that is not there.
	stripSupport = 0.25
	// gridSupport separates a lattice from lines that fit by chance.
	gridSupport = 0.6
	// boldBoxes separates heavier box lines from lines that are all alike, as a ratio of their weights.
	boldBoxes = 1.2
	// boldestBoxes is the ratio past which heavier box lines make a window no likelier.
	boldestBoxes = 3
	// boldCredit is what heavy box lines count for a window, beside the share of its lines that were seen.
	boldCredit = 0.1
	// frameCells are the rows or columns that a frame around a grid can add to its lattice.
	frameCells = 2
)

// window picks the 9×9 cells of the lattice that are a Sudoku. The lattice may
// have run on into a keypad or a frame, or have stopped short.
func (l *lattice) window() (best image.Rectangle, ok bool) {
	cols, rows := l.cells.Dx(), l.cells.Dy()
	if min(cols, rows) < fewestCells {
		return best, false
	}
	bestScore := math.Inf(-1)
	for top := l.cells.Min.Y + min(rows-gridCells, 0); top <= l.cells.Min.Y+max(rows-gridCells, 0); top++ {
		for left := l.cells.Min.X + min(cols-gridCells, 0); left <= l.cells.Min.X+max(cols-gridCells, 0); left++ {
			w := image.Rect(left, top, left+gridCells, top+gridCells)
			if score, ok := l.judge(w); ok && score > bestScore {
				best, bestScore = w, score
			}
		}
	}
	return best, !best.Empty()
}

// judge scores a window by its lines, and reports whether it can be a Sudoku at all.
func (l *lattice) judge(w image.Rectangle) (score float64, ok bool) {
	cutOff := false
	for i := range gridCells {
		row, col := image.Rect(w.Min.X, w.Min.Y+i, w.Max.X, w.Min.Y+i+1), image.Rect(w.Min.X+i, w.Min.Y, w.Min.X+i+1, w.Max.Y)
		for _, strip := range []image.Rectangle{row, col} {
			if !l.inPicture(strip) {
				cutOff = true
			} else if l.support(rungs(strip, strip == row)) < stripSupport {
				return 0, false
			}
		}
	}
	across, down := l.boldness(w, true, boxCells), l.boldness(w, false, boxCells)
	// Only its boxes tell a Sudoku from part of a larger grid, or from a smaller one at the picture's edge.
	if larger := min(l.cells.Dx(), l.cells.Dy()) > gridCells+frameCells; (larger || cutOff) && min(across, down) < boldBoxes {
		return 0, false
	}
	support := l.support(sidesOf(w))
	return support + boldCredit*(math.Log(min(across, boldestBoxes))+math.Log(min(down, boldestBoxes))), support >= gridSupport
}
