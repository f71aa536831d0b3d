package notation

import (
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// sheetOf puts a line with the right number of cells into a grid. Unless the
// rules were declared, it also tells which symbols the line is written in.
func sheetOf(l *lexer.Line, r *rules.Rules, declared bool) (Sheet, error) {
	if lexer.MixesDashes(l.Cells) {
		return Sheet{}, lexer.FaultAt(l.Number, "has '-' among other blanks, so it may be no cell; write all blanks alike")
	}
	s := Sheet{Rules: r, Givens: lexer.DigitsOf(l.Cells)}
	if r.Size() > rules.ClassicSize && !declared {
		if err := readSymbols(&s, l); err != nil {
			return s, err
		}
	} else if l.InSymbols && r.Symbols() == rules.Hex {
		countFromZero(s.Givens, l.Cells)
	}
	for i, c := range l.Cells {
		if c.Entry {
			s.Givens[i] = 0
			game.SetEntry(&s, i, c.Digit)
		}
		if c.HasMarks() {
			game.SetMarks(&s, i, c.Marks)
		}
	}
	if err := s.Check(); err != nil {
		return s, lexer.FaultAt(l.Number, "starts a %d×%[1]d grid in which %v", r.Size(), err)
	}
	return s, nil
}

// readSymbols tells a large grid that counts from 0 from one that counts from 1.
func readSymbols(s *Sheet, l *lexer.Line) (err error) {
	size, zeros := s.Rules.Size(), lexer.CountOf(l.Cells, lexer.Cell.IsZero)
	switch {
	case zeros == 0, zeros > size, lexer.HighestDigit(l.Cells) >= size && zeros == lexer.CountOf(l.Cells, lexer.Cell.IsBlank):
		if l.Numbers {
			s.Rules, err = s.Rules.WithSymbols(rules.Numbers)
		}
		return err
	case l.Numbers, lexer.HighestDigit(l.Cells) >= size, zeros == lexer.CountOf(l.Cells, lexer.Cell.IsBlank):
		return lexer.FaultAt(l.Number, "starts a %d×%[1]d grid in which 0 may be a blank or a digit; write blanks as . and digits from 1, or use JSON with its rules", size)
	}
	countFromZero(s.Givens, l.Cells)
	s.Rules, err = s.Rules.WithSymbols(rules.Hex)
	return err
}

func countFromZero(digits rules.Digits, cells []lexer.Cell) {
	for i, c := range cells {
		if c.HasDigit() || c.IsZero() {
			digits[i]++
		}
	}
}
