package notation

import (
	"io"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// The size of a classic grid, which text has unless it shows another.
const (
	classicSize  = 9
	classicCells = classicSize * classicSize
)

// A Record is one item for a [Writer].
type Record struct {
	Format   Format
	Puzzle   solver.Grid
	Solution solver.Grid // zero when there is none
	// Failure, when set, is a word that is written in place of a puzzle that
	// could not be read, so that the output stays in step with the input. POJ
	// and HDU have no room for words, and get an empty grid.
	Failure string
	// Note is written as a comment, in all formats but CSV, POJ and HDU.
	Note string
}

// A Writer is an [Encoder] of classic puzzles. Call [Writer.Close] after the last.
type Writer struct {
	encoder Encoder
}

// NewPuzzleWriter returns a Writer of puzzles, whose text a [Reader] reads back.
func NewPuzzleWriter(w io.Writer) *Writer { return &Writer{*NewPuzzleEncoder(w)} }

// NewSolutionWriter returns a Writer of solutions. A puzzle without one becomes
// the word "unsolvable", an empty CSV field, or in POJ and HDU the puzzle itself.
func NewSolutionWriter(w io.Writer) *Writer { return &Writer{*NewSolutionEncoder(w)} }

// Write adds one record.
func (w *Writer) Write(r Record) error {
	item := Item{Sheet: classicSheet(&r.Puzzle), Failure: r.Failure, Note: r.Note}
	item.Format = r.Format
	if r.Solution != (solver.Grid{}) {
		item.Solution = r.Solution[:]
	}
	return w.encoder.write(&item)
}

// Flush passes on what is ready to be written.
func (w *Writer) Flush() error { return w.encoder.Flush() }

// Close writes all that is left. It does not close the underlying writer.
func (w *Writer) Close() error { return w.encoder.Close() }

// Text returns one grid in this layout, with a final newline and no header.
func (f Format) Text(g solver.Grid) string {
	sheet := classicSheet(&g)
	return string(f.appendSheet(nil, &sheet))
}

// Links returns the addresses that open g in other tools.
func Links(g solver.Grid) []Link { return classicSheet(&g).Links() }

func classicSheet(g *solver.Grid) Sheet { return Sheet{Rules: rules.Classic(), Givens: g[:]} }
