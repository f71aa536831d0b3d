package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// What stands before a single digit in a grid of pencil marks, unless it is a given.
const (
	entryPrefix    = "u" // as in .sdx files
	loneMarkPrefix = "m"
)

// highlights are what forums put beside the cells of a pattern.
const highlights = "*^@%(){}[]"

// marksRow reads a row in which each word is a cell, and some hold several
// digits. Unless such a row is expected, it has to be one of a classic grid.
func marksRow(text string, expected bool) (line, bool) {
	words := wordsOf(text)
	if !expected && (len(words) != classicSize && !strings.ContainsAny(text, ",;") || !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 })) {
		return line{}, false
	}
	boxed := evenlyBoxed(text)
	if fields, _ := cellFields(text); len(fields) == classicSize {
		words, boxed = fields, true
	}
	if len(words) != classicSize && (!expected || len(words) < rules.MinSize || len(words) > longestRow) {
		return line{}, false
	}
	l := line{kind: row, format: Candidates, uneven: !boxed}
	for _, word := range words {
		c, ok := markedCell(word)
		if !ok || !expected && (c.isLarge() || c.marks >= rules.SetOf(classicSize+1)) {
			return line{}, false
		}
		if c.marks.Len() > 1 && l.ifPlain == "" {
			l.ifPlain = fmt.Sprintf(severalInOne, word)
		}
		l.cells = append(l.cells, c)
	}
	return l, expected || l.has(func(c cell) bool { return c.hasMarks() || c.entry })
}

// markedCell reads one cell of a grid of pencil marks.
func markedCell(word string) (c cell, ok bool) {
	if len(word) <= 1 {
		return cellOf(rune((word + ".")[0]))
	}
	if len(word) == 2 {
		switch single, _ := cellOf(rune(word[1])); {
		case !single.hasDigit():
		case word[:1] == entryPrefix, word[0] == '+':
			return cell{digit: single.digit, entry: true}, true
		case word[:1] == loneMarkPrefix:
			return cell{marks: rules.SetOf(single.digit)}, true
		}
	}
	digits, err := rules.ParseDigits(strings.Trim(word, highlights))
	if err != nil || len(digits) < 2 || slices.Contains(digits, 0) || slices.Max(digits) > rules.MaxSize {
		return c, false
	}
	c.marks = rules.SetOf(digits...)
	isSolvedRow := len(digits) >= classicSize-1 && !slices.IsSorted(digits)
	return c, c.marks.Len() == len(digits) && !isSolvedRow
}
