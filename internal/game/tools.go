package game

import (
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/sudokupad"
)

// A ToolLink opens a puzzle in another Sudoku tool.
type ToolLink struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

// Links returns the addresses that open the givens in other tools. All but SudokuPad take only classic puzzles.
func (g Game) Links() (links []ToolLink) {
	if g.check() != nil {
		return nil
	}
	if digits := strings.ReplaceAll(g.Givens.String(), ".", "0"); g.Rules.IsClassic() {
		links = []ToolLink{
			{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
			{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
			{"Sudoku Coach", "https://sudoku.coach/en/solver/" + digits},
		}
	}
	if address, ok := sudokupad.Link(g.Rules, g.Givens); ok {
		links = append(links, ToolLink{"SudokuPad", address})
	}
	return links
}
