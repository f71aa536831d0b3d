package notation

import (
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// sukaku reads the cells of a classic grid that have nine characters each: every
// digit in its own place, or a blank if the cell cannot hold it.
func sukaku(text string) line {
	l := line{kind: wholePuzzle, cells: make([]cell, len(text)/classicSize)}
	for i := range len(text) {
		at, digit := &l.cells[i/classicSize], uint8(i%classicSize+1)
		switch c, ok := cellOf(rune(text[i])); {
		case c.digit == digit:
			at.marks, at.digit = at.marks|rules.SetOf(digit), digit
		case c.hasDigit(), !ok:
			l.complain("has %q as character %d, where a Sukaku has %d or a blank", text[i], i+1, digit)
		}
	}
	for i, c := range l.cells {
		if c.marks.Len() > 1 {
			l.cells[i].digit = 0
		}
	}
	return l
}

// sukakuRow reads one row of a Sukaku whose cells stand apart. It is as long as
// a puzzle, but no puzzle has digits in all rows, and each in the column of its number.
func sukakuRow(text string) (line, bool) {
	if len(text) <= classicCells || strings.Count(text, " ") < classicSize-1 {
		return line{}, false
	}
	words := wordsOf(text)
	if len(words) != classicSize || countOf(words, func(word string) bool { return len(word) == classicSize }) != classicSize {
		return line{}, false
	}
	l := sukaku(strings.Join(words, ""))
	l.kind, l.format = row, Candidates
	return l, l.problem == "" && countOf(l.cells, cell.hasMarks) == classicSize
}
