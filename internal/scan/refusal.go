package scan

import (
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

const retake = "take a sharp picture with the whole grid in it, or mark the grid's corners"

// whyNoSudoku says what was seen in place of a Sudoku, in a picture of some size.
func whyNoSudoku(picture image.Point, located vision.Located, grids []*Grid) string {
	const chessboard = 8
	size, other := rules.Classic().Size(), located.Other
	if len(grids) > 0 && !grids[0].guessed && other.X*other.Y < size*size {
		if why := grids[0].whyLeftOut(); why != "" {
			return why
		}
	}
	switch {
	case min(picture.X, picture.Y) < size*smallCell/2:
		return fmt.Sprintf("no Sudoku found: at %d×%d pixels the picture is too small; send a larger one", picture.X, picture.Y)
	case located.OtherCutOff && max(other.X, other.Y) <= size && other.X != other.Y:
		return fmt.Sprintf("no whole Sudoku found: a grid is partly outside the picture, with %d×%d cells showing; step back until all four corners show", other.X, other.Y)
	case other == image.Pt(chessboard, chessboard):
		return "no Sudoku found: saw a grid of 8×8 cells, like a chessboard; only 9×9 Sudokus can be read"
	case min(other.X, other.Y) >= rules.MinSize:
		return fmt.Sprintf("no Sudoku found: saw a grid of %d×%d cells, like a crossword, a table or a puzzle of another size; only 9×9 Sudokus can be read", other.X, other.Y)
	}
	return "no Sudoku found; " + retake
}

// whyLeftOut says why a grid that was read is no puzzle, if the cause is evident.
func (g *Grid) whyLeftOut() string {
	switch flaw := g.Flaw(); {
	case g.incidental && g.isAnswer() && g.isSudoku():
		return "found only a small grid that is printed full, like the answer to an earlier puzzle; " + retake
	case g.clearDigits() >= plentyOfDigits && flaw == "":
		return "no Sudoku found: the digits of the 9×9 grid repeat too often, so it looks like a table, a word game or a Sudoku with other regions"
	case g.digits() < fewestDigits && !g.hasGlare():
		return "no Sudoku found: the 9×9 grid has no digits that can be read, so it may be empty, a crossword or too blurred"
	case flaw != "":
		return "found a 9×9 grid but cannot read it; take another picture: " + string(flaw)
	}
	return ""
}
