package notation

import "github.com/sudokuscan/sudokuscan/rules"

// sukaku reads a classic grid with nine characters for each cell: every digit
// in its own place, or a blank if the cell cannot hold it.
func sukaku(word string) (line, bool) {
	if len(word) != classicCells*classicSize {
		return line{}, false
	}
	l := line{kind: wholePuzzle, cells: make([]cell, classicCells)}
	for i := range len(word) {
		c, ok := cellOf(rune(word[i]))
		if !ok {
			return line{}, false
		}
		at, digit := &l.cells[i/classicSize], uint8(i%classicSize+1)
		switch {
		case c.digit == digit:
			at.marks, at.digit = at.marks|rules.SetOf(digit), digit
		case c.hasDigit():
			l.complain("has %q as character %d, where a Sukaku has %d or a blank", word[i], i+1, digit)
		}
	}
	for i, c := range l.cells {
		if c.marks.Len() > 1 {
			l.cells[i].digit = 0
		}
	}
	return l, true
}
