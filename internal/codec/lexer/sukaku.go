package lexer

import (
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/rules"
)

// sukaku reads the cells of a classic grid that have nine characters each: every
// digit in its own place, or a blank if the cell cannot hold it.
func sukaku(text string) Line {
	l := Line{Kind: WholePuzzle, Cells: make([]Cell, len(text)/rules.ClassicSize)}
	for i := range len(text) {
		at, digit := &l.Cells[i/rules.ClassicSize], uint8(i%rules.ClassicSize+1)
		switch c, ok := CellOf(rune(text[i])); {
		case c.Digit == digit:
			at.Marks, at.Digit = at.Marks|rules.SetOf(digit), digit
		case c.HasDigit(), !ok:
			l.Complain("has %q as character %d, where a Sukaku has %d or a blank", text[i], i+1, digit)
		}
	}
	for i, c := range l.Cells {
		if c.Marks.Len() > 1 {
			l.Cells[i].Digit = 0
		}
	}
	return l
}

// sukakuRow reads one row of a Sukaku whose cells stand apart. It is as long as
// a puzzle, but no puzzle has digits in all rows, and each in the column of its number.
func sukakuRow(text string) (Line, bool) {
	if len(text) <= rules.ClassicCells || strings.Count(text, " ") < rules.ClassicSize-1 {
		return Line{}, false
	}
	words := wordsOf(text)
	if len(words) != rules.ClassicSize || CountOf(words, func(word string) bool { return len(word) == rules.ClassicSize }) != rules.ClassicSize {
		return Line{}, false
	}
	l := sukaku(strings.Join(words, ""))
	l.Kind, l.Format = Row, format.Candidates
	return l, l.Problem == "" && CountOf(l.Cells, Cell.HasMarks) == rules.ClassicSize
}
