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

// A Puzzle is a grid and how it was written.
type Puzzle struct {
	Grid   solver.Grid
	Format Format
	Line   int // where it starts, from 1
}

// A Reader is a [Decoder] of classic puzzles.
type Reader struct {
	decoder *Decoder
}

// NewReader returns a Reader of UTF-8, or of UTF-16 with a byte order mark.
func NewReader(r io.Reader) *Reader { return &Reader{NewDecoder(r)} }

// Read returns the next puzzle, with the errors of [Decoder.Decode]. A puzzle
// with other rules is a [*SyntaxError] too. The grid holds only the givens,
// since a player's wrong entry would leave it without a solution.
func (r *Reader) Read() (Puzzle, error) {
	s, err := r.decoder.Decode()
	p := Puzzle{Format: s.Format, Line: s.Line}
	switch {
	case err != nil:
		return p, err
	case !s.Rules.IsClassic():
		return p, faultAt(s.Line, "starts a %d×%[1]d puzzle whose rules are not the classic ones", s.Rules.Size())
	}
	p.Grid = solver.Grid(s.Givens)
	return p, nil
}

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
	record  Record // the one being written, which would otherwise be copied to the heap
}

// NewPuzzleWriter returns a Writer of puzzles, whose text a [Reader] reads back.
func NewPuzzleWriter(w io.Writer) *Writer { return &Writer{encoder: *NewPuzzleEncoder(w)} }

// NewSolutionWriter returns a Writer of solutions. A puzzle without one becomes
// the word "unsolvable", an empty CSV field, or in POJ and HDU the puzzle itself.
func NewSolutionWriter(w io.Writer) *Writer { return &Writer{encoder: *NewSolutionEncoder(w)} }

// Write adds one record.
func (w *Writer) Write(r Record) error {
	w.record = r
	item := Item{Sheet: classicSheet(&w.record.Puzzle), Failure: r.Failure, Note: r.Note}
	item.Format = r.Format
	if r.Solution != (solver.Grid{}) {
		item.Solution = w.record.Solution[:]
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
