package advice

import (
	"fmt"
	"image"
)

const notFound = "no Sudoku found: "

// Why a picture gives no puzzle.
const (
	NothingSeen  = "no Sudoku found; if the picture shows one, mark its corners"
	NoPage       = "no Sudoku found on any page of the PDF"
	Samurai      = "saw a Samurai, or other grids that share their corner boxes; such a puzzle cannot be solved yet"
	OnlyAnAnswer = "found only a small grid that is printed full, like the answer to an earlier puzzle; mark its corners to have it read"
	UnreadSums   = "found a Killer but cannot read its cages and their sums"
)

// More such reasons, which are formats. Most take the number of cells along a side.
const (
	OnlyAnswers  = "found only %d small grids that are printed full, like a page of answers; mark the corners of one to have it read"
	TinyPicture  = notFound + "at %d×%d pixels the picture is too small; send a larger one"
	PartOfAGrid  = "no whole Sudoku found: a grid is partly outside the picture, with %d×%d cells showing; step back until all four corners show"
	NoBoxes      = notFound + "the %d×%[1]d grid shows no cages that lie among boxes, so it may be a KenKen, a Kakuro or a crossword"
	OtherSymbols = "found a %d×%[1]d Sudoku that has letters or other symbols in place of digits, which cannot be read yet"
	ManyRepeats  = notFound + "the digits of the %d×%[1]d grid repeat too often, so it looks like a table, a word game or a Sudoku with other regions"
	NoDigitsSeen = notFound + "the %d×%[1]d grid has no digits that can be read, so it may be empty, a crossword or too blurred"
)

// OtherGrid says that a grid of some cells was seen, while Sudokus of any size were wanted or only 9×9 ones.
func OtherGrid(cells image.Point, anySize bool) string {
	const chessboard = 8
	like, limit := "a crossword, a table or another kind of puzzle", "only 9×9 Sudokus were asked for"
	if cells == image.Pt(chessboard, chessboard) {
		like = "a chessboard"
	}
	if anySize {
		limit = "a Sudoku is square, from 4×4 to 16×16, and has boxes or regions"
	}
	return fmt.Sprintf(notFound+"saw a grid of %d×%d cells, like %s; %s", cells.X, cells.Y, like, limit)
}

// Refusal blames the oddity for a grid of some size that is not read.
func (o Oddity) Refusal(size int) string {
	return fmt.Sprintf("found a %d×%[1]d grid that has %s", size, oddities[o])
}

// Refusal blames the flaw for a grid of some size that is not read.
func (f Flaw) Refusal(size int) string {
	return fmt.Sprintf("found a %d×%[1]d grid but cannot read it; take another picture: %s", size, flaws[f])
}
