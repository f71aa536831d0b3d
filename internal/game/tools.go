package game

import "strings"

// A ToolLink opens a puzzle in another Sudoku tool.
type ToolLink struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

// Links returns the addresses that open the givens in other tools. Those take
// only classic puzzles, so any other has none.
func (g Game) Links() []ToolLink {
	if g.Rules == nil || !g.Rules.IsClassic() {
		return nil
	}
	digits := strings.ReplaceAll(g.Givens.String(), ".", "0")
	return []ToolLink{
		{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"Sudoku Coach", "https://sudoku.coach/en/solver/" + digits},
	}
}
