// Package freeform reads rows that make sense only together: those of overlapping grids, which differ
// in length, and those in letters or another script, whose alphabet no single row shows.
package freeform

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Row is the characters of a line's cells, and where in the line each stands.
type Row struct {
	Number  int // of the line
	text    string
	chars   []rune
	columns []int
}

// RowOf returns the cells of a line. In a spreadsheet's row an empty field is a blank. A drawn rule has none.
func RowOf(text string, number int) Row {
	r := Row{Number: number}
	if lexer.IsRule(text) && !strings.Contains(text, ".") {
		return r
	}
	r.text = text
	if fields := lexer.SplitFields(text, lexer.CommonestSeparator(text)); len(fields) >= rules.MinSize {
		text = ""
		for _, field := range fields {
			text += cmp.Or(field, ".")
		}
	}
	for column, char := range []rune(text) {
		if !unicode.IsSpace(char) && !lexer.IsBar(char) && !unicode.Is(unicode.Cf, char) { // such as a mark of direction
			r.chars, r.columns = append(r.chars, unicode.ToUpper(char)), append(r.columns, column)
		}
	}
	return r
}

// Count returns the number of the row's cells.
func (r Row) Count() int { return len(r.chars) }

// IsWhole reports whether the row has as many cells as a grid of 9×9 or more. Fewer could be the row of another.
func (r Row) IsWhole() bool { return lexer.SideOf(r.Count()) >= rules.ClassicSize }

// IsPlain reports whether each cell is a digit from 1 to 9, or a blank.
func (r Row) IsPlain() bool {
	return !slices.ContainsFunc(r.chars, func(char rune) bool { return !isFigure(char) && !isBlank(char) && char != 'X' })
}

// IsLettered reports whether each cell is a blank, or a symbol that is none of our figures.
func (r Row) IsLettered() bool {
	return !slices.ContainsFunc(r.chars, func(char rune) bool {
		return isFigure(char) || !isBlank(char) && !unicode.In(char, unicode.L, unicode.Nd, unicode.So)
	})
}

func isFigure(char rune) bool { return '1' <= char && char <= '9' }

// isBlank takes the zero of any script for one. An X is one only where it cannot be a letter.
func isBlank(char rune) bool {
	return strings.ContainsRune(".?_*-", char) || unicode.IsDigit(char) && valueOf(char) == 0
}

// valueOf returns that of a decimal digit. Unicode keeps the ten of each script together, and in order.
func valueOf(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

// Text returns the lines of some rows.
func Text(rows []Row) (text string) {
	for _, r := range rows {
		text += r.text + "\n"
	}
	return text
}

// cellsOf returns the cells of some rows as one.
func cellsOf(rows []Row) string {
	var all []rune
	for _, r := range rows {
		all = append(all, r.chars...)
	}
	return string(all)
}
