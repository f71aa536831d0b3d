package notation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A kind is what a line looks like on its own.
type kind int

const (
	gap         kind = iota // empty, or a comment
	rule                    // drawn between or around rows
	title                   // words, or a short number
	header                  // the names of a table's columns
	row                     // meant as one row of a grid
	wholePuzzle             // meant as all cells of a grid
)

// A line is one line of text, read without regard to its neighbours.
type line struct {
	kind   kind
	number int
	format Format // the layout that it suggests
	text   string // of a row or rule, whose neighbours may show it in another light
	id     string // from a CSV's column of that name

	cells   []cell
	problem string // why the cells cannot be used, even if their count is right
	ifSmall string // the same, in a grid that has no digit above 9
	ifPlain string // the same, in a grid that is not one of pencil marks
	uneven  bool   // its cells are in groups of unequal size
	numbers bool   // it writes the digits above 9 as 10 to 16
	inRows  bool   // a whole puzzle that shows where its rows end

	spacer    bool // a row of blanks, or else the space between rows
	doubtful  bool // a row, or else a title such as "2024" or "DEC 3"
	ruleAbove string
	remark    bool // a title that is plainly no damaged puzzle
	solution  bool // it is, or announces, what may be the last puzzle's solution
	isNumber  bool
	value     int // of a number

	// These come from a link to our own page.
	unsure                    bool
	uncertain, uncertainMarks []rules.Cell
	rules                     *rules.Rules
}

func (l *line) count() int { return len(l.cells) }

// complain keeps the first of a line's problems.
func (l *line) complain(problem string, args ...any) {
	if l.problem == "" {
		l.problem = fmt.Sprintf(problem, args...)
	}
}

// fault returns nil if the line holds so many good cells for a grid of some size.
func (l *line) fault(cells, size int) error {
	problem := l.problem
	if size <= classicSize && (l.count() == cells || problem != "") {
		problem = cmp.Or(problem, l.ifSmall)
	}
	switch {
	case problem != "":
		return &SyntaxError{l.number, problem}
	case l.count() != cells:
		return faultAt(l.number, "has %s, not %d", english.Count(l.count(), "cell"), cells)
	case l.uneven:
		return faultAt(l.number, "has its cells in groups of unequal size")
	}
	return nil
}

// has reports whether one of the line's cells passes a test.
func (l *line) has(test func(cell) bool) bool { return slices.ContainsFunc(l.cells, test) }

// countOf returns how many items pass a test.
func countOf[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// isWords reports whether a title is words, and not a number or what is left of a puzzle.
func (l *line) isWords() bool { return l.problem != "" && !cellRun.MatchString(l.text) }
