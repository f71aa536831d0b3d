package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An Item is one puzzle for an [Encoder], to be written in the layout Sheet.Format.
type Item struct {
	Sheet
	Solution rules.Digits // nil when there is none
	// Failure, when set, is a word that is written in place of a puzzle that
	// could not be read, so that the output stays in step with the input. Rules
	// and Givens may then be nil. POJ and HDU have no room for words, and get
	// the puzzle or an empty grid.
	Failure string
	// Note is written as a comment, where [Format.HoldsNotes].
	Note string
}

// An Encoder writes items with the headers and gaps that their format needs.
// Call [Encoder.Close] after the last.
type Encoder struct {
	out       *bufio.Writer
	solutions bool
	previous  Format
	// A file of POJ puzzles begins with their number, so they wait here.
	cases     bytes.Buffer
	caseCount int
}

// NewPuzzleEncoder returns an Encoder of puzzles as they stand, givens and
// entries alike. Only [Candidates] tells those two apart, and holds marks.
func NewPuzzleEncoder(w io.Writer) *Encoder {
	const bufferSize = 64 << 10
	return &Encoder{out: bufio.NewWriterSize(w, bufferSize)}
}

// NewSolutionEncoder returns an Encoder of solutions. A puzzle without one becomes
// the word "unsolvable", an empty CSV field, or in POJ and HDU the puzzle itself.
func NewSolutionEncoder(w io.Writer) *Encoder {
	e := NewPuzzleEncoder(w)
	e.solutions = true
	return e
}

// Encode adds one item. If its layout cannot hold it, nothing is written, and
// the error is that of [Format.Check].
func (e *Encoder) Encode(item Item) error {
	if item.Failure != "" && (item.Rules == nil || len(item.Givens) == 0 || item.Format.Check(item.Rules) != nil) {
		item.Sheet = Sheet{Rules: rules.Classic(), Givens: make(rules.Digits, classicCells), Format: item.Format}
		item.Solution = nil
	}
	if err := item.check(); err != nil {
		return err
	}
	return e.write(&item)
}

// check says why an item cannot be written.
func (item *Item) check() error {
	if item.Rules == nil || len(item.Givens) == 0 {
		return errors.New("an item needs rules and givens, or else a failure")
	}
	for _, cells := range []int{len(item.Givens), len(item.Entries), len(item.Marks), len(item.Solution)} {
		if cells != 0 && cells != item.Rules.Len() {
			return fmt.Errorf("an item has %d cells where its rules have %d", cells, item.Rules.Len())
		}
	}
	return item.Format.Check(item.Rules)
}

func (e *Encoder) write(item *Item) error {
	if item.Format == POJ && !e.solutions {
		e.cases.Write(POJ.appendSheet(e.cases.AvailableBuffer(), &item.Sheet))
		e.caseCount++
		return nil
	}
	e.releaseCases()
	text := append(e.out.AvailableBuffer(), e.lead(item.Format)...)
	e.previous = item.Format
	_, err := e.out.Write(e.appendItem(text, item))
	return err
}

// Flush passes on what is ready to be written.
func (e *Encoder) Flush() error { return e.out.Flush() }

// Close writes all that is left. It does not close the underlying writer.
func (e *Encoder) Close() error {
	e.releaseCases()
	return e.Flush()
}

// releaseCases writes the waiting POJ puzzles. The bufio.Writer keeps an error
// for the next write or flush to report.
func (e *Encoder) releaseCases() {
	if e.caseCount > 0 {
		_, _ = fmt.Fprintln(e.out, e.caseCount)
		_, _ = e.cases.WriteTo(e.out)
		e.caseCount, e.previous = 0, POJ
	}
}

// lead returns what goes before an item: a header, an empty line or nothing.
func (e *Encoder) lead(f Format) string {
	gap := "\n"
	if e.previous == "" || f == e.previous && (f == Line || f == CSV || f == POJ) {
		gap = ""
	}
	switch {
	case f != CSV || f == e.previous:
		return gap
	case e.solutions:
		return gap + "puzzle,solution\n"
	default:
		return gap + "puzzle\n"
	}
}

func (e *Encoder) appendItem(text []byte, item *Item) []byte {
	sheet, word := item.Sheet, item.Failure
	switch {
	case !e.solutions || word != "":
	case len(item.Solution) == 0:
		word = "unsolvable"
	default:
		sheet = Sheet{Rules: item.Rules, Givens: item.Solution}
	}
	switch {
	case item.Format.isJudge():
		return item.Format.appendSheet(text, &sheet)
	case item.Format == CSV:
		return e.appendFields(text, item)
	case item.Note != "" && item.Format != Line:
		text = appendComment(text, item.Note)
	}
	switch {
	case word != "":
		text = append(append(text, word...), '\n')
	case item.Format == Candidates && !e.solutions:
		text = appendCandidates(appendCandidatesHeader(text, sheet.Rules), &sheet)
	default:
		text = item.Format.appendSheet(text, &sheet)
	}
	if item.Note != "" && item.Format == Line {
		text[len(text)-1] = ' '
		text = appendComment(text, item.Note)
	}
	return text
}

func (e *Encoder) appendFields(text []byte, item *Item) []byte {
	if item.Failure != "" {
		text = append(text, item.Failure...)
	} else {
		text = appendDigits(text, item.standing())
	}
	if e.solutions {
		text = appendDigits(append(text, ','), item.Solution)
	}
	return append(text, '\n')
}
