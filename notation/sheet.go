package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A Sheet is a puzzle as a text gives it.
type Sheet struct {
	Rules     *rules.Rules
	Givens    rules.Digits
	Entries   rules.Digits // the player's digits; nil if the text tells of none
	Marks     []rules.Set  // pencil marks by cell; nil if there are none
	Unsure    bool         // the text says that the digits are still to be confirmed
	Uncertain []rules.Cell // cells that a person should look at
	// UncertainMarks holds the cells whose pencil marks may have been misread.
	UncertainMarks []rules.Cell
	Format         Format // the layout in which to answer it
	Line           int    // where it starts, from 1
	ID             string // what a CSV's column "id" calls it
}

// A Link opens a puzzle in another Sudoku tool.
type Link struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

// Links returns the addresses that open the givens in other tools. Those take
// only classic puzzles, so any other has none.
func (s Sheet) Links() []Link {
	if s.Rules == nil || !s.Rules.IsClassic() {
		return nil
	}
	digits := strings.ReplaceAll(s.Givens.String(), ".", "0")
	return []Link{
		{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"Sudoku Coach", "https://sudoku.coach/en/solver/" + digits},
	}
}

// standing returns the givens and the entries together.
func (s *Sheet) standing() rules.Digits {
	if s.Entries == nil {
		return s.Givens
	}
	return s.Givens.Filled(s.Entries)
}

// setEntry puts the player's digit in a cell, unless it is 0 or the cell has a given.
func (s *Sheet) setEntry(i int, digit uint8) {
	if digit == 0 || s.Givens[i] != 0 {
		return
	}
	if s.Entries == nil {
		s.Entries = make(rules.Digits, len(s.Givens))
	}
	s.Entries[i] = digit
}

// setMarks puts pencil marks in a cell, unless it has a digit.
func (s *Sheet) setMarks(i int, marks rules.Set) {
	if marks == 0 || s.Givens[i] != 0 || s.Entries != nil && s.Entries[i] != 0 {
		return
	}
	if s.Marks == nil {
		s.Marks = make([]rules.Set, len(s.Givens))
	}
	s.Marks[i] = marks
}

// check says what in a sheet does not fit its rules.
func (s *Sheet) check() error {
	if err := s.Rules.Fit(s.Givens); err != nil {
		return err
	}
	if s.Entries != nil {
		if err := s.Rules.Fit(s.Entries); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(s.Marks, func(marks rules.Set) bool { return marks>>s.Rules.Size() != 0 }); i >= 0 {
		return fmt.Errorf("%v has the marks %v, but the digits end at %d", s.Rules.Cell(i), s.Marks[i], s.Rules.Size())
	}
	for _, c := range slices.Concat(s.Uncertain, s.UncertainMarks) {
		if s.Rules.Index(c) < 0 {
			return fmt.Errorf("the uncertain cell %v is outside the grid", c)
		}
	}
	return nil
}
