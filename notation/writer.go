package notation

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/sudokuscan/sudokuscan/solver"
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
	// Note is written as a comment in the formats Line, Grid and SDK.
	Note string
}

// A Writer writes records with the headers and gaps that their format needs.
// Call [Writer.Close] after the last.
type Writer struct {
	out       *bufio.Writer
	solutions bool
	previous  Format
	// A file of POJ puzzles begins with their number, so they wait here.
	cases     bytes.Buffer
	caseCount int
}

// NewPuzzleWriter returns a Writer of puzzles, whose text a [Reader] reads back.
func NewPuzzleWriter(w io.Writer) *Writer {
	return &Writer{out: bufio.NewWriterSize(w, 64<<10)}
}

// NewSolutionWriter returns a Writer of solutions. A puzzle without one becomes
// the word "unsolvable", an empty CSV field, or in POJ and HDU the puzzle itself.
func NewSolutionWriter(w io.Writer) *Writer {
	writer := NewPuzzleWriter(w)
	writer.solutions = true
	return writer
}

// Write adds one record.
func (w *Writer) Write(r Record) error {
	if r.Format == POJ && !w.solutions {
		w.cases.Write(POJ.appendGrid(w.cases.AvailableBuffer(), &r.Puzzle))
		w.caseCount++
		return nil
	}
	w.releaseCases()
	text := append(w.out.AvailableBuffer(), w.lead(r.Format)...)
	w.previous = r.Format
	_, err := w.out.Write(w.appendRecord(text, &r))
	return err
}

// Flush passes on what is ready to be written.
func (w *Writer) Flush() error { return w.out.Flush() }

// Close writes all that is left. It does not close the underlying writer.
func (w *Writer) Close() error {
	w.releaseCases()
	return w.Flush()
}

// releaseCases writes the waiting POJ puzzles. The bufio.Writer keeps an error
// for the next write or flush to report.
func (w *Writer) releaseCases() {
	if w.caseCount > 0 {
		_, _ = fmt.Fprintln(w.out, w.caseCount)
		_, _ = w.cases.WriteTo(w.out)
		w.caseCount, w.previous = 0, POJ
	}
}

// lead returns what goes before a record: a header, an empty line or nothing.
func (w *Writer) lead(f Format) string {
	gap := "\n"
	if w.previous == "" || f == w.previous && (f == Line || f == CSV || f == POJ) {
		gap = ""
	}
	switch {
	case f != CSV || f == w.previous:
		return gap
	case w.solutions:
		return gap + "puzzle,solution\n"
	default:
		return gap + "puzzle\n"
	}
}

func (w *Writer) appendRecord(text []byte, r *Record) []byte {
	grid, word := &r.Puzzle, r.Failure
	switch {
	case !w.solutions || word != "":
	case r.Solution == solver.Grid{}:
		word = "unsolvable"
	default:
		grid = &r.Solution
	}
	switch {
	case r.Format == POJ || r.Format == HDU:
		return r.Format.appendGrid(text, grid)
	case r.Format == CSV:
		return w.appendFields(text, r)
	case r.Note != "" && r.Format != Line:
		text = appendComment(text, r.Note)
	}
	if word != "" {
		text = append(append(text, word...), '\n')
	} else {
		text = r.Format.appendGrid(text, grid)
	}
	if r.Note != "" && r.Format == Line {
		text[len(text)-1] = ' '
		text = appendComment(text, r.Note)
	}
	return text
}

func (w *Writer) appendFields(text []byte, r *Record) []byte {
	if r.Failure != "" {
		text = append(text, r.Failure...)
	} else {
		text = append(text, r.Puzzle.String()...)
	}
	if w.solutions {
		text = append(text, ',')
		if r.Solution != (solver.Grid{}) {
			text = append(text, r.Solution.String()...)
		}
	}
	return append(text, '\n')
}

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")

func appendComment(text []byte, note string) []byte {
	return fmt.Appendf(text, "# %s\n", oneLine.Replace(note))
}
