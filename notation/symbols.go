package notation

import (
	"cmp"

	"github.com/sudokuscan/sudokuscan/rules"
)

// joined returns the cells of several lines as one.
func joined(lines []line) line {
	all := line{number: lines[0].number, format: lines[0].format, cells: make([]cell, 0, len(lines)*lines[0].count())}
	for i := range lines {
		l := &lines[i]
		all.cells = append(all.cells, l.cells...)
		all.problem, all.ifSmall, all.numbers = cmp.Or(all.problem, l.problem), cmp.Or(all.ifSmall, l.ifSmall), all.numbers || l.numbers
	}
	return all
}

func digitsOf(cells []cell) rules.Digits {
	digits := make(rules.Digits, len(cells))
	for i, c := range cells {
		digits[i] = c.digit
	}
	return digits
}

// sheetOf puts a line with the right number of cells into a grid. Unless the
// rules were declared, it also tells which symbols the line is written in.
func sheetOf(l *line, r *rules.Rules, declared bool) (Sheet, error) {
	if mixesDashes(l.cells) {
		return Sheet{}, faultAt(l.number, "has '-' among other blanks, so it may be no cell; write all blanks alike")
	}
	s := Sheet{Rules: r, Givens: digitsOf(l.cells), Unsure: l.unsure, Uncertain: l.uncertain, UncertainMarks: l.uncertainMarks}
	if r.Size() > classicSize && !declared {
		if err := s.readSymbols(l); err != nil {
			return s, err
		}
	}
	for i, c := range l.cells {
		if c.entry {
			s.Givens[i] = 0
			s.setEntry(i, c.digit)
		}
		if c.hasMarks() {
			s.setMarks(i, c.marks)
		}
	}
	if err := s.check(); err != nil {
		return s, faultAt(l.number, "starts a %d×%[1]d grid in which %v", r.Size(), err)
	}
	return s, nil
}

// readSymbols tells a large grid that counts from 0 from one that counts from 1.
func (s *Sheet) readSymbols(l *line) (err error) {
	size, zeros := s.Rules.Size(), countOf(l.cells, cell.isZero)
	switch {
	case zeros == 0, zeros > size, highestDigit(l.cells) >= size && zeros == countOf(l.cells, cell.isBlank):
		if l.numbers {
			s.Rules, err = s.Rules.WithSymbols(rules.Numbers)
		}
		return err
	case l.numbers, highestDigit(l.cells) >= size, zeros == countOf(l.cells, cell.isBlank):
		return faultAt(l.number, "starts a %d×%[1]d grid in which 0 may be a blank or a digit; write blanks as . and digits from 1, or use JSON with its rules", size)
	}
	for i, c := range l.cells {
		if c.hasDigit() || c.isZero() {
			s.Givens[i]++
		}
	}
	s.Rules, err = s.Rules.WithSymbols(rules.Hex)
	return err
}
