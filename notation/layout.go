package notation

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// appendSheet appends one grid as it stands, with a final newline and no header.
func (f Format) appendSheet(text []byte, s *Sheet) []byte {
	switch f {
	case Candidates:
		return appendCandidates(text, s)
	case Grid:
		return appendGrid(text, s.Rules, s.standing())
	case SDK:
		return appendRows(text, s.Rules, s.standing(), '.', "")
	case POJ:
		return appendRows(text, s.Rules, s.standing(), '0', "")
	case HDU:
		return appendRows(text, s.Rules, s.standing(), '?', " ")
	default:
		return append(appendDigits(text, s.standing()), '\n')
	}
}

// charsByDigit holds what [rules.Digits.String] writes for each digit.
var charsByDigit = func() (chars [256]byte) {
	for digit := range chars {
		chars[digit] = rules.Digits{uint8(digit)}.String()[0]
	}
	return chars
}()

// appendDigits translates digits in place, which is most of the work of writing a list.
func appendDigits(text []byte, digits rules.Digits) []byte {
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
			text = appendDigits(text, digits[i:i+1])
		}
		if (i+1)%r.Size() == 0 {
			text = append(text, '\n')
		} else {
			text = append(text, between...)
		}
	}
	return text
}

// appendGrid appends rows in the page's symbols, with rules between the boxes.
func appendGrid(text []byte, r *rules.Rules, digits rules.Digits) []byte {
	width := len(r.Symbol(uint8(r.Size())))
	symbols := []string{fmt.Sprintf("%*s", width, ".")}
	for digit := range uint8(r.Size()) {
		symbols = append(symbols, fmt.Sprintf("%*s", width, r.Symbol(digit+1)))
	}
	symbols = append(symbols, fmt.Sprintf("%*s", width, "?")) // for a digit that is too large
	boxRows, boxCols := boxOrWhole(r)
	for row := range r.Size() {
		start := len(text)
		for col, digit := range digits[row*r.Size():][:r.Size()] {
			text = append(append(text, before(col, boxCols)...), symbols[min(int(digit), len(symbols)-1)]...)
		}
		text = append(text, '\n')
		if next := row + 1; next%boxRows == 0 && next < r.Size() {
			text = append(text, ruleUnder(text[start:])...)
		}
	}
	return text
}

// boxOrWhole returns the rows and columns between drawn rules. A jigsaw has none inside the grid.
func boxOrWhole(r *rules.Rules) (rows, cols int) {
	if rows, cols = r.Box(); rows == 0 {
		return r.Size(), r.Size()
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

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")

func appendComment(text []byte, note string) []byte {
	return fmt.Appendf(text, "# %s\n", oneLine.Replace(note))
}
