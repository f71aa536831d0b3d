package lexer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/rules"
)

// highlights are what forums put beside the cells of a pattern.
const highlights = "*^@%(){}[]"

// marksRow reads a row in which each word is a cell, and some hold several
// digits. Unless such a row is expected, it has to be one of a classic grid.
func marksRow(text string, expected bool) (Line, bool) {
	words := wordsOf(text)
	if !expected && (len(words) != rules.ClassicSize && !strings.ContainsAny(text, ",;") || !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 })) {
		return Line{}, false
	}
	boxed := evenlyBoxed(text)
	if fields, _ := cellFields(text); len(fields) == rules.ClassicSize {
		words, boxed = fields, true
	}
	if len(words) != rules.ClassicSize && (!expected || len(words) < rules.MinSize || len(words) > LongestRow) {
		return Line{}, false
	}
	l := Line{Kind: Row, Format: format.Candidates, uneven: !boxed}
	for _, word := range words {
		c, ok := markedCell(word)
		if !ok || !expected && (c.IsLarge() || c.Marks >= rules.SetOf(rules.ClassicSize+1)) {
			return Line{}, false
		}
		if c.Marks.Len() > 1 && l.IfPlain == "" {
			l.IfPlain = fmt.Sprintf(severalInOne, word)
		}
		l.Cells = append(l.Cells, c)
	}
	return l, expected || l.Has(func(c Cell) bool { return c.HasMarks() || c.Entry })
}

// markedCell reads one cell of a grid of pencil marks.
func markedCell(word string) (c Cell, ok bool) {
	if len(word) <= 1 {
		return CellOf(rune((word + ".")[0]))
	}
	if len(word) == 2 {
		switch single, _ := CellOf(rune(word[1])); {
		case !single.HasDigit():
		case word[:1] == layout.EntryPrefix, word[0] == '+':
			return Cell{Digit: single.Digit, Entry: true}, true
		case word[:1] == layout.LoneMarkPrefix:
			return Cell{Marks: rules.SetOf(single.Digit)}, true
		}
	}
	digits, err := rules.ParseDigits(strings.Trim(word, highlights))
	if err != nil || len(digits) < 2 || slices.Contains(digits, 0) || slices.Max(digits) > rules.MaxSize {
		return c, false
	}
	c.Marks = rules.SetOf(digits...)
	isSolvedRow := len(digits) >= rules.ClassicSize-1 && !slices.IsSorted(digits)
	return c, c.Marks.Len() == len(digits) && !isSolvedRow
}

// MarkedCells reads each word of a text as a cell of a grid of pencil marks.
func MarkedCells(text string, number int) Line {
	l := Line{Kind: WholePuzzle, Number: number}
	for _, word := range wordsOf(text) {
		c, ok := markedCell(word)
		if l.Cells = append(l.Cells, c); !ok {
			l.Complain(severalInOne, word)
		}
	}
	return l
}
