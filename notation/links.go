package notation

import (
	"strings"

	"github.com/sudokuscan/sudokuscan/solver"
)

// A Link opens a puzzle in another Sudoku tool.
type Link struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

// Links returns the addresses that open g in other tools.
func Links(g solver.Grid) []Link {
	digits := strings.ReplaceAll(g.String(), ".", "0")
	return []Link{
		{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"Sudoku Coach", "https://sudoku.coach/en/solver/" + digits},
	}
}
