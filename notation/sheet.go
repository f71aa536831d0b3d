package notation

import (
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
	Format    Format       // the layout in which to answer it
	Line      int          // where it starts, from 1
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
