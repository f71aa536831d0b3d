// Package lexer says what one line of text looks like on its own: a row, a whole puzzle, a rule or a title.
// What the line means among its neighbours is for the decoder to say.
package lexer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A kind is what a line looks like on its own.
type kind int

// The kinds of line.
const (
	Gap         kind = iota // empty, or a comment
	Rule                    // drawn between or around rows
	Title                   // words, or a short number
	Header                  // the names of a table's columns
	Row                     // meant as one row of a grid
	WholePuzzle             // meant as all cells of a grid
)

// A Line is one line of text, read without regard to its neighbours.
type Line struct {
	Kind   kind
	Number int
	Format format.Format // the layout that it suggests
	Text   string        // of a row or rule, whose neighbours may show it in another light
	ID     string        // from a CSV's column of that name, or the word before a puzzle

	Cells     []Cell
	Problem   string // why the cells cannot be used, even if their count is right
	ifSmall   string // the same, in a grid that has no digit above 9
	IfPlain   string // the same, in a grid that is not one of pencil marks
	uneven    bool   // its cells are in groups of unequal size
	Numbers   bool   // it writes the digits above 9 as 10 to 16
	InSymbols bool   // its digits are in the symbols of its declared rules
	InRows    bool   // a whole puzzle that shows where its rows end

	Spacer    bool // a row of blanks, or else the space between rows
	Doubtful  bool // a row, or else a title such as "2024" or "DEC 3"
	RuleAbove string
	Remark    bool // a title that is plainly no damaged puzzle
	Solution  bool // it is, or announces, what may be the last puzzle's solution
	IsNumber  bool
	Value     int // of a number

	Note Note       // in its comment
	Game *game.Game // in place of cells, from a form that holds a whole one
}

// Count returns the number of the line's cells.
func (l *Line) Count() int { return len(l.Cells) }

// Complain keeps the first of a line's problems.
func (l *Line) Complain(problem string, args ...any) {
	if l.Problem == "" {
		l.Problem = fmt.Sprintf(problem, args...)
	}
}

// Fault returns nil if the line holds so many good cells for a grid of some size.
func (l *Line) Fault(cells, size int) error {
	problem := l.Problem
	if size <= rules.ClassicSize && (l.Count() == cells || problem != "") {
		problem = cmp.Or(problem, l.ifSmall)
	}
	switch {
	case problem != "":
		return &SyntaxError{l.Number, problem}
	case l.Count() != cells:
		return FaultAt(l.Number, "has %s, not %d", english.Count(l.Count(), "cell"), cells)
	case l.uneven:
		return FaultAt(l.Number, "has its cells in groups of unequal size")
	}
	return nil
}

// Has reports whether one of the line's cells passes a test.
func (l *Line) Has(test func(Cell) bool) bool { return slices.ContainsFunc(l.Cells, test) }

// CountOf returns how many items pass a test.
func CountOf[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// IsWords reports whether a title is words, and not a number or what is left of a puzzle.
func (l *Line) IsWords() bool { return l.Problem != "" && !cellRun.MatchString(l.Text) }

// Joined returns the cells of several lines as one.
func Joined(lines []Line) Line {
	all := Line{Number: lines[0].Number, Format: lines[0].Format, Cells: make([]Cell, 0, len(lines)*lines[0].Count())}
	for i := range lines {
		l := &lines[i]
		all.Cells = append(all.Cells, l.Cells...)
		all.Problem, all.ifSmall, all.Numbers = cmp.Or(all.Problem, l.Problem), cmp.Or(all.ifSmall, l.ifSmall), all.Numbers || l.Numbers
	}
	return all
}
