package notation

import (
	"regexp"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// move matches a line below a saved game of Simple Sudoku: "I029" writes 9
// in cell 2, counted from 0, and "E06003" takes the candidate 3 from cell 6.
var move = regexp.MustCompile(`^\s*(?:I(\d\d)|E(\d\d)\d\d)(\d)\s*$`)

// takeMove reports whether a line is a move in the grid above it, and if so makes it.
func (d *Decoder) takeMove(text string) bool {
	parts := move.FindStringSubmatch(text)
	if parts == nil {
		return false
	}
	d.endRows()
	s := d.views.held
	if s == nil {
		return false
	}
	cell, _ := strconv.Atoi(parts[1] + parts[2]) // it has two figures
	switch digit := parts[3][0] - '0'; {
	case cell >= len(s.Givens) || int(digit) > s.Rules.Size():
		d.views.held = nil
		d.emit(*s, lexer.FaultAt(d.lineNumber(), "has a move that does not fit the grid above it"))
	case parts[1] != "":
		enter(s, cell, digit)
	case digit != 0:
		ruleOut(s, cell, digit)
	}
	return true
}

// enter writes a digit, or erases one with 0, and takes it from the candidates around.
func enter(s *Sheet, cell int, digit uint8) {
	if s.Entries != nil {
		s.Entries[cell] = 0
	}
	if game.SetEntry(s, cell, digit); s.Marks == nil || digit == 0 {
		return
	}
	s.Marks[cell] = 0
	for _, peer := range s.Rules.Peers(cell) {
		s.Marks[peer] &^= rules.SetOf(digit)
	}
}

// ruleOut takes a candidate from a cell. The game shows all that the digits allow until then.
func ruleOut(s *Sheet, cell int, digit uint8) {
	if s.Marks == nil {
		for c, candidates := range s.Rules.Candidates(s.Read()) {
			game.SetMarks(s, c, candidates)
		}
	}
	if s.Marks != nil {
		s.Marks[cell] &^= rules.SetOf(digit)
	}
}
