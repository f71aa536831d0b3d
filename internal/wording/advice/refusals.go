package advice

import (
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

// A Refusal says why a picture gives no puzzle.
type Refusal struct {
	Headline, Text string
	// Lasting is set if no better picture would help.
	Lasting bool
}

// Of fills in a text that is a format.
func (r Refusal) Of(values ...any) Refusal {
	r.Text = fmt.Sprintf(r.Text, values...)
	return r
}

// Failure returns the refusal as an error.
func (r Refusal) Failure() *failure.Error {
	return &failure.Error{Code: failure.NoGrid, Message: r.Text, Headline: r.Headline}
}

const notFound, notASudoku, onlyAnswers = "no Sudoku found: ", "This looks like no Sudoku", "Only answers show here"

// The refusals.
var (
	NothingSeen     = Refusal{"Where is the puzzle?", "no Sudoku found; if the picture shows one, mark its corners", false}
	NoPage          = Refusal{"No page has a Sudoku", "no Sudoku found on any page of the PDF", false}
	UnclearOverlap  = Refusal{"The grids cannot be made out", "saw a Samurai, or other grids that overlap, but not all of them whole; take another picture with every grid in full view", false}
	OverlapWithMore = Refusal{"These grids cannot be read", "saw grids that overlap and have cages or letters, which are read in a single grid only; give the puzzle as JSON", true}
	OnlyAnAnswer    = Refusal{onlyAnswers, "found only a small grid that is printed full, like the answer to an earlier puzzle; mark its corners to have it read", false}
	UnreadSums      = Refusal{"The cages cannot be read", "found a Killer but cannot read its cages and their sums", false}
)

// More, whose texts are formats. Most take the number of cells along a side.
var (
	OnlyAnswers     = Refusal{onlyAnswers, "found only %d small grids that are printed full, like a page of answers; mark the corners of one to have it read", false}
	TinyPicture     = Refusal{"The picture is too small", notFound + "at %d×%d pixels the picture is too small; send a larger one", false}
	PartOfAGrid     = Refusal{"Part of the grid is missing", "no whole Sudoku found: a grid is partly outside the picture, with %d×%d cells showing; step back until all four corners show", false}
	NoBoxes         = Refusal{notASudoku, notFound + "the %d×%[1]d grid shows no cages that lie among boxes, so it may be a KenKen, a Kakuro or a crossword", false}
	OtherSymbols    = Refusal{"Its symbols are not known", "found a %d×%[1]d Sudoku that has symbols in place of digits that sudokuscan does not know", true}
	ChineseNumerals = Refusal{"Its symbols are not known", "found a %d×%[1]d Sudoku in Chinese numerals, which sudokuscan does not know", true}
	FewLetters      = Refusal{"It may have an unknown rule", "found a %d×%[1]d grid with too few letters for a Sudoku, so it may have a rule that sudokuscan does not know", false}
	ManyRepeats     = Refusal{notASudoku, notFound + "the digits of the %d×%[1]d grid repeat too often, so it looks like a table, a word game or a Sudoku with other regions", false}
	NoDigitsSeen    = Refusal{"No digits can be read", notFound + "the %d×%[1]d grid has no digits that can be read, so it may be empty, a crossword or too blurred", false}
)

// OtherGrid says that a grid of some cells was seen, while Sudokus of any size were wanted or only 9×9 ones.
func OtherGrid(cells image.Point, anySize bool) Refusal {
	const chessboard = 8
	like, limit := "a crossword, a table or another kind of puzzle", "only 9×9 Sudokus were asked for"
	if cells == image.Pt(chessboard, chessboard) {
		like = "a chessboard"
	}
	if anySize {
		limit = "a Sudoku is square, from 4×4 to 16×16, and has boxes or regions"
	}
	return Refusal{notASudoku, notFound + "saw a grid of %d×%d cells, like %s; %s", false}.Of(cells.X, cells.Y, like, limit)
}

// Refusal blames the oddity for a grid of some size that is not read.
func (o Oddity) Refusal(size int) Refusal {
	return Refusal{o.Headline(), "found a %d×%[1]d grid that has %s", o.IsUnknownRule()}.Of(size, oddities[o])
}

// Refusal blames the flaw for a grid of some size that is not read.
func (f Flaw) Refusal(size int) Refusal {
	return Refusal{"Please take another picture", "found a %d×%[1]d grid but cannot read it; take another picture: %s", false}.Of(size, flaws[f])
}
