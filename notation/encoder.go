package notation

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An Item is one puzzle for an [Encoder], to be written in the layout Sheet.Format.
type Item struct {
	Sheet
	// Solution is written by an Encoder of solutions. It is nil when there is none.
	Solution rules.Digits
	// Failure, when set, is a word that is written in place of a puzzle that
	// could not be read, so that the output stays in step with the input. Rules
	// and Givens may then be nil. POJ and HDU have no room for words, and get
	// the puzzle or an empty grid.
	Failure string
	// Note is written as a comment, where Format.HoldsNotes.
	Note string
	// Link is written in a comment after the grid. If it is empty, the game's own is, where the grid alone would mislead.
	Link string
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

// NewPuzzleEncoder returns an Encoder of puzzles as they stand. Rules and doubts that a layout cannot show
// go into a comment, from which a [Decoder] restores the whole game. Otherwise only [Candidates] tells
// entries from givens, and holds marks.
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

// Encode adds one item. If its layout cannot hold it, nothing is written, and the error says why.
func (e *Encoder) Encode(item Item) error {
	if item.Failure != "" && (item.Rules == nil || len(item.Givens) == 0 || item.Format.Check(item.Rules) != nil) {
		item.Sheet, item.Solution = Sheet{Rules: rules.Classic(), Givens: make(rules.Digits, rules.ClassicCells), Format: item.Format}, nil
	}
	if err := item.check(e.solutions); err != nil {
		return err
	}
	if item.Format == POJ && !e.solutions {
		e.cases.Write(layout.AppendGame(e.cases.AvailableBuffer(), POJ, &item.Sheet))
		e.caseCount++
		return nil
	}
	e.releaseCases()
	text := append(e.out.AvailableBuffer(), e.lead(item.Format)...)
	e.previous = item.Format
	_, err := e.out.Write(e.appendItem(text, &item))
	return err
}

func (item *Item) check(asSolution bool) error {
	if item.Rules == nil || len(item.Givens) == 0 {
		return errors.New("an item needs rules and givens, or else a failure")
	}
	for _, cells := range []int{len(item.Givens), len(item.Entries), len(item.Marks), len(item.Solution)} {
		if cells != 0 && cells != item.Rules.Len() {
			return fmt.Errorf("an item has %d cells where its rules have %d", cells, item.Rules.Len())
		}
	}
	return layout.Check(item.Format, &item.Sheet, asSolution)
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
	isLine := func(f Format) bool { return f == Line || f == format.JSON }
	gap := "\n"
	if e.previous == "" || isLine(f) && isLine(e.previous) || f == e.previous && (f == CSV || f == POJ) {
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
	f := item.Format
	if item.Link == "" && item.Failure == "" && (!e.solutions || f == CSV) && NeedsLink(&item.Sheet) {
		item.Link = link.Address(&item.Sheet, "")
	}
	switch {
	case f == CSV:
		return e.appendFields(text, item)
	case f == format.JSON:
		object, _ := json.Marshal(jsoncodec.PuzzleOf(&game.Answer{Game: new(item.Sheet)})) // no field of it can fail to encode
		return append(append(text, object...), '\n')
	case f.IsJudge():
		return e.appendGrid(text, item)
	case f == Line:
		text = e.appendGrid(text, item)
		return append(appendComment(appendComment(text[:len(text)-1], " # ", item.Note, ""), " "+link.Comment, item.Link, ""), '\n')
	}
	// A grid that is parted from its link must not pass for a classic.
	if item.Link != "" && f != Candidates && layout.HasHiddenRules(item.Rules) && !strings.Contains(item.Note, item.Rules.Title()) {
		item.Note = english.Join(": ", item.Rules.Title(), item.Note)
	}
	text = e.appendGrid(appendComment(text, "# ", item.Note, "\n"), item)
	return appendComment(text, link.Comment, item.Link, "\n")
}

// appendGrid appends the puzzle or its solution, or a word in its place.
func (e *Encoder) appendGrid(text []byte, item *Item) []byte {
	word := item.Failure
	if e.solutions && word == "" {
		if len(item.Solution) > 0 {
			return layout.AppendGrid(text, item.Format, item.Rules, item.Solution)
		}
		word = string(game.Unsolvable)
	}
	if word == "" || item.Format.IsJudge() {
		return layout.AppendGame(text, item.Format, &item.Sheet)
	}
	return append(append(text, word...), '\n')
}

func (e *Encoder) appendFields(text []byte, item *Item) []byte {
	if item.Failure != "" {
		text = append(text, item.Failure...)
	} else {
		text = layout.AppendGame(text, Line, &item.Sheet)
		text = appendComment(text[:len(text)-1], " "+link.Comment, item.Link, "")
	}
	if e.solutions {
		text = layout.AppendDigits(append(text, ','), item.Solution)
	}
	return append(text, '\n')
}

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")

// appendComment appends nothing if there are no words.
func appendComment(text []byte, start, words, end string) []byte {
	if words == "" {
		return text
	}
	return append(text, start+oneLine.Replace(words)+end...)
}

// NeedsLink reports whether a game is written with its link, in its Format.
func NeedsLink(s *Sheet) bool {
	switch {
	case s.Format.IsJudge(), s.Format == format.JSON:
		return false
	case layout.Misleads(s.Format, s):
		return true
	case s.Rules.IsClassic(), s.Format == Candidates:
		return false
	}
	// Whether the digits show their size, boxes and symbols is best asked of the reader.
	back, err := NewDecoder(bytes.NewReader(layout.AppendGame(nil, s.Format, s))).Decode()
	return err != nil || link.FormatRules(back.Rules) != link.FormatRules(s.Rules)
}
