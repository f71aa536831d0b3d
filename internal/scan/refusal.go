package scan

import (
	"fmt"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

const retake = "take a sharp picture with the whole grid in it, or mark the grid's corners"

// whyNoSudoku says what was seen in place of a Sudoku.
func whyNoSudoku(page Page, located vision.Located, grids []*Grid, anySize bool) string {
	const chessboard = 8
	picture, size, other := page.Size, rules.Classic().Size(), located.Other
	limit := "only 9×9 Sudokus were asked for"
	if anySize {
		limit = "a Sudoku is square, from 4×4 to 16×16, and has boxes or regions"
	}
	if slices.ContainsFunc(grids, (*Grid).isOverlapped) {
		return "saw a Samurai, or other grids that share their corner boxes; such a puzzle cannot be solved yet"
	}
	if answers := count(page.LeftOut, func(o *Omission) bool { return o.Reason == IsAnswer }); answers > 1 {
		return fmt.Sprintf("found only %d small grids that are printed full, like a page of answers; mark the corners of one to have it read", answers)
	}
	if len(grids) > 0 && !grids[0].guessed && other.X*other.Y <= len(grids[0].cells) {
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
		return "no Sudoku found: saw a grid of 8×8 cells, like a chessboard; " + limit
	case min(other.X, other.Y) >= rules.MinSize:
		return fmt.Sprintf("no Sudoku found: saw a grid of %d×%d cells, like a crossword, a table or another kind of puzzle; %s", other.X, other.Y, limit)
	}
	return "no Sudoku found; " + retake
}

// whyLeftOut says why a grid that was read is no puzzle, if the cause is evident.
func (g *Grid) whyLeftOut() string {
	size, flaw := g.Mesh.Size(), g.Flaw()
	name := fmt.Sprintf("%d×%[1]d grid", size)
	switch {
	case g.isStrayAnswer() && g.isSudoku():
		return "found only a small grid that is printed full, like the answer to an earlier puzzle; " + retake
	case g.sums != nil && (g.Rules == nil || !g.showsItsRegions()):
		return "no Sudoku found: the " + name + " shows no cages that lie among boxes, so it may be a KenKen, a Kakuro or a crossword"
	case g.sums != nil:
		return "found a Killer but cannot read its sums; " + retake
	case size != rules.Classic().Size() && (g.Rules == nil || !g.showsItsRegions()):
		return ""
	case g.Rules != nil && g.Oddity() == ForeignSigns && g.showsItsRegions() && g.digits() < plentyOfDigits,
		g.Rules != nil && g.Oddity() == StrayBorders && g.clearDigits() >= g.fewestDigits():
		return "found a " + name + " that has " + string(g.Oddity())
	case g.clearDigits() >= plentyOfDigits && flaw == "":
		return "no Sudoku found: the digits of the " + name + " repeat too often, so it looks like a table, a word game or a Sudoku with other regions"
	case g.digits() < g.fewestDigits() && !g.hasGlare():
		return "no Sudoku found: the " + name + " has no digits that can be read, so it may be empty, a crossword or too blurred"
	case flaw != "":
		return "found a " + name + " but cannot read it; take another picture: " + string(flaw)
	}
	return ""
}
