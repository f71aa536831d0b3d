// Package game is the one model of a puzzle under way: its state, its edits, its verdict and its drawing.
// Every format is a codec for a [Game], and every change by a person is an [Edit].
package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Game is one Sudoku of any kind, with the player's work on it.
//
// To solve a typed puzzle, fill in Rules and Givens and call [Game.Solve]. To apply a person's
// corrections, use [Game.Edit] or change the fields up to RuledOut, and call it again.
type Game struct {
	Rules   *rules.Rules
	Givens  rules.Digits // the clues; every digit, if clues and entries cannot be told apart
	Entries rules.Digits // the player's digits, right or wrong; may be nil
	Marks   []rules.Set  // the player's pencil marks, by cell; may be nil. A digit hides its cell's. They never constrain the solution

	// Each doubt says what it is about, and only a word on that ends it.
	Uncertain      []rules.Cell // cells whose digit a person should look at
	UncertainMarks []rules.Cell // cells whose Marks may have been misread. Those are neither faulted nor built on
	UncertainParts []rules.Part // sums, borders and marks that may have been misread, and assumptions. The game is Unsure until none is left
	// Unconfirmed is set when the solution hangs on the Uncertain cells. The game is then Unsure until none is left.
	Unconfirmed bool

	// What a picture showed besides. It shapes the Advice.
	CorrectedParts []rules.Part // sums and borders that were repaired to make sense
	Oddity         advice.Oddity
	Flaw           advice.Flaw

	// RuledOut holds, by cell, the candidates that earlier hints have removed, so that they are not told again. It may be nil.
	RuledOut []rules.Set

	// Solve works these out.
	Status   Status
	Solution rules.Digits  // nil when Unsolvable
	Mistakes []rules.Cell  // entries that differ from the solution, and are not Uncertain
	Clashes  []rules.Cell  // clues that break a rule as they stand
	Advice   advice.Advice // zero when Solved
	// MarksAreLists is set when the game is Solved, and its Marks list all the candidates that the player has left.
	MarksAreLists bool
	WrongMarks    []rules.Cell // the cells whose list lacks their digit

	// Only a game from a picture has these.
	Page       int // from 1 in a PDF, otherwise 0
	Place      *Place
	Corrected  []rules.Cell // where the rules overruled the readers
	FirstRead  rules.Digits // what the readers would have said without the rules
	Confidence []float64    // by cell: the probability that its digit, or its having none, is what the page shows
	Noted      []bool       // by cell: it seems to hold pencil marks, though none may have been read
	// UnreadMarks are the cells with notes that are not read: those beside a large digit, and all in a grid above 9×9.
	UnreadMarks []rules.Cell

	// Only a game from a text has these.
	Format format.Format // the layout in which to answer it
	Line   int           // where it starts, from 1
	ID     string        // what a CSV's column "id" calls it
}

// A Status says how far a game's solution can be relied on.
type Status string

// The statuses of a [Game].
const (
	Solved     Status = "solved"     // one solution, and a reading to rely on
	Unsure     Status = "unsure"     // the likeliest reading and its solution, to be confirmed
	Ambiguous  Status = "ambiguous"  // several solutions, of which one is given
	Unsolvable Status = "unsolvable" // no solution
)

// A Kind says what a cell holds.
type Kind string

// The kinds of cell.
const (
	Blank Kind = "blank" // nothing
	Marks Kind = "marks" // pencil marks only
	Given Kind = "given" // a printed clue
	Entry Kind = "entry" // a digit that the player put in
)

// Read returns every large digit: the clues, and the entries, wrong ones included.
func (g Game) Read() rules.Digits { return g.Givens.Filled(g.Entries) }

// Finished reports whether every cell holds the solution's digit.
func (g Game) Finished() bool { return slices.Equal(g.Read(), g.Solution) }

// AllCorrect reports whether the player can be told that the puzzle is done: it
// is solved and finished, and no cell is in doubt.
func (g Game) AllCorrect() bool { return g.Status == Solved && g.Finished() && len(g.Uncertain) == 0 }

// HasOneSolution reports whether the clues have one, be the reading sure or not.
func (g Game) HasOneSolution() bool { return g.Status == Solved || g.Status == Unsure }

// Kind says what the cell with an index holds.
func (g Game) Kind(cell int) Kind {
	switch {
	case g.Givens[cell] != 0:
		return Given
	case g.Entries != nil && g.Entries[cell] != 0:
		return Entry
	case g.Marks != nil && g.Marks[cell] != 0, cell < len(g.Noted) && g.Noted[cell]:
		return Marks
	}
	return Blank
}

// VisibleMarks returns the Marks that no digit hides, or nil if there are none.
func (g Game) VisibleMarks() (visible []rules.Set) {
	for c, marks := range g.Marks {
		if marks != 0 && g.Kind(c) == Marks {
			if visible == nil {
				visible = make([]rules.Set, len(g.Marks))
			}
			visible[c] = marks
		}
	}
	return visible
}

// HasDoubts reports whether a digit or a part of the rules is in doubt. Notes do not count, since no solution rests on them.
func (g Game) HasDoubts() bool { return len(g.Uncertain)+len(g.UncertainParts) > 0 }

// OnlyAssumes reports whether its solution hangs on nothing but what no picture could tell, such as the meaning of a line.
func (g Game) OnlyAssumes() bool {
	return len(g.UncertainParts) > 0 && (!g.Unconfirmed || len(g.Doubtful()) <= len(g.UncertainParts)) &&
		!slices.ContainsFunc(g.UncertainParts, func(p rules.Part) bool { return !p.Kind.IsAssumption() })
}

// Doubtful returns the cells to look at, for their digit or for a part of the rules.
func (g Game) Doubtful() []rules.Cell {
	if len(g.UncertainParts) == 0 {
		return g.Uncertain
	}
	cells := slices.Clone(g.Uncertain)
	for _, part := range g.UncertainParts {
		cells = append(cells, part.Cells...)
	}
	slices.SortFunc(cells, rules.Cell.Compare)
	return slices.Compact(cells)
}

// Check says why the game's parts do not fit its rules.
func (g Game) Check() error {
	if g.Rules == nil {
		return errors.New("the game has no rules")
	}
	if err := g.Rules.Fit(g.Givens); err != nil {
		return err
	}
	if g.Entries != nil {
		if err := g.Rules.Fit(g.Entries); err != nil {
			return err
		}
	}
	isOutside := func(c rules.Cell) bool { return g.Rules.Index(c) < 0 }
	isOdd := func(p rules.Part) bool { return !p.Fits(g.Rules) }
	tooHigh := slices.IndexFunc(g.Marks, func(marks rules.Set) bool { return marks>>g.Rules.Size() != 0 })
	switch {
	case g.Marks != nil && len(g.Marks) != g.Rules.Len():
		return errors.New("the pencil marks must be one set for each cell")
	case tooHigh >= 0:
		return fmt.Errorf("%v has the marks %v, but the digits end at %d", g.Rules.Cell(tooHigh), g.Marks[tooHigh], g.Rules.Size())
	case g.RuledOut != nil && len(g.RuledOut) != g.Rules.Len():
		return errors.New("the candidates that are ruled out must be one set for each cell")
	case slices.ContainsFunc(g.Uncertain, isOutside), slices.ContainsFunc(g.UncertainMarks, isOutside):
		return errors.New("an uncertain cell lies outside the grid")
	case slices.ContainsFunc(g.UncertainParts, isOdd), slices.ContainsFunc(g.CorrectedParts, isOdd):
		return errors.New("an uncertain or corrected rule is of no known kind, or lies outside the grid")
	}
	return nil
}

// check is [Game.Check] as a failure, for a game that is to be solved or drawn.
func (g *Game) check() error {
	err := g.Check()
	if err == nil {
		err = g.Rules.Fault()
	}
	if err != nil {
		return failure.New(failure.BadPuzzle, "%v", err)
	}
	return nil
}
