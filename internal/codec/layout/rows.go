// Package layout writes a game as a grid of characters, and knows what each layout can hold.
package layout

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// AppendGame appends a game as it stands, with a final newline.
func AppendGame(text []byte, f format.Format, g *game.Game) []byte {
	switch {
	case f == format.Candidates:
		return appendCandidates(appendHeader(text, g.Rules), g)
	case g.Entries == nil:
		return AppendGrid(text, f, g.Rules, g.Givens)
	}
	return AppendGrid(text, f, g.Rules, g.Read())
}

// AppendGrid appends some digits, with a final newline and no header.
func AppendGrid(text []byte, f format.Format, r *rules.Rules, digits rules.Digits) []byte {
	switch {
	case f == format.Candidates:
		return appendCandidates(text, &game.Game{Rules: r, Givens: digits})
	case f == format.Grid && r.Overlaps(), f == format.SDK && IsFreeForm(r):
		return appendFreeForm(text, r, symbolsOf(r, digits), f == format.Grid || r.Symbols() == rules.Numbers)
	case f == format.Grid:
		return appendBoxed(text, r, digits)
	case f == format.SDK:
		return appendRows(text, r, digits, '.', "")
	case f == format.POJ:
		return appendRows(text, r, digits, '0', "")
	case f == format.HDU:
		return appendRows(text, r, digits, '?', " ")
	default:
		return append(AppendDigits(text, digits), '\n')
	}
}

// charsByDigit holds what [rules.Digits.String] writes for each digit.
var charsByDigit = func() (chars [256]byte) {
	for digit := range chars {
		chars[digit] = rules.Digits{uint8(digit)}.String()[0]
	}
	return chars
}()

// AppendDigits translates digits in place, which is most of the work of writing a list.
func AppendDigits(text []byte, digits rules.Digits) []byte {
	text = append(text, digits...)
	added := text[len(text)-len(digits):]
	for i, digit := range added {
		added[i] = charsByDigit[digit]
	}
	return text
}

// appendRows appends a line for each row, with a character for each cell.
func appendRows(text []byte, r *rules.Rules, digits rules.Digits, blank byte, between string) []byte {
	for i, digit := range digits {
		if digit == 0 {
			text = append(text, blank)
		} else {
			text = AppendDigits(text, digits[i:i+1])
		}
		if (i+1)%r.Width() == 0 {
			text = append(text, '\n')
		} else {
			text = append(text, between...)
		}
	}
	return text
}

// appendBoxed appends rows in the page's symbols, with rules between the boxes.
func appendBoxed(text []byte, r *rules.Rules, digits rules.Digits) []byte {
	width := utf8.RuneCountInString(r.Symbol(uint8(r.Size())))
	symbols := []string{fmt.Sprintf("%*s", width, ".")}
	for digit := range uint8(r.Size()) {
		symbols = append(symbols, fmt.Sprintf("%*s", width, r.Symbol(digit+1)))
	}
	symbols = append(symbols, fmt.Sprintf("%*s", width, "?")) // for a digit that is too large
	boxRows, boxCols := boxOrWhole(r)
	for row := range r.Height() {
		start := len(text)
		for col, digit := range digits[row*r.Width():][:r.Width()] {
			text = append(append(text, before(col, boxCols)...), symbols[min(int(digit), len(symbols)-1)]...)
		}
		text = append(text, '\n')
		if next := row + 1; next%boxRows == 0 && next < r.Height() {
			text = append(text, ruleUnder(text[start:])...)
		}
	}
	return text
}

// boxOrWhole returns the rows and columns between drawn rules. A jigsaw has none inside the grid.
func boxOrWhole(r *rules.Rules) (rows, cols int) {
	if rows, cols = r.Box(); rows == 0 {
		return r.Height(), r.Width()
	}
	return rows, cols
}

// before returns what parts a column from the one on its left.
func before(col, boxCols int) string {
	switch {
	case col == 0:
		return ""
	case col%boxCols == 0:
		return " | "
	}
	return " "
}

// ruleUnder returns a line of dashes as long as a row, with a plus under each bar.
func ruleUnder(row []byte) []byte {
	return bytes.Map(func(char rune) rune {
		switch char {
		case '|':
			return '+'
		case '\n':
			return char
		}
		return '-'
	}, row)
}
