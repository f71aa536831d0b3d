package layout

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

// IsFreeForm reports whether a puzzle's rows differ from those that other programs write: they have gaps, or symbols of their own.
func IsFreeForm(r *rules.Rules) bool { return r.Overlaps() || r.Symbols().AreOwn() }

func symbolsOf(r *rules.Rules, digits rules.Digits) []string {
	words := slices.Repeat([]string{"."}, len(digits))
	for i, digit := range digits {
		if digit != 0 && int(digit) <= r.Size() {
			words[i] = r.Symbol(digit)
		}
	}
	return words
}

// appendFreeForm appends a word for each cell, with spaces where there is none. If they are to stand apart, boxes do so further.
func appendFreeForm(text []byte, r *rules.Rules, words []string, apart bool) []byte {
	width := 0
	for _, word := range words {
		width = max(width, utf8.RuneCountInString(word))
	}
	_, boxCols := boxOrWhole(r)
	for row := range r.Height() {
		for col := range r.Width() {
			word := ""
			if i := r.Index(rules.Cell{Row: uint8(row), Col: uint8(col)}); i >= 0 {
				word = words[i]
			}
			if apart {
				text = append(text, strings.Replace(before(col, boxCols), "| ", " ", 1)...)
			}
			text = fmt.Appendf(text, "%-*s", width, word)
		}
		text = append(bytes.TrimRight(text, " "), '\n')
	}
	return text
}

// ReadFreeForm reads the cells of a puzzle whose rules are known, in its symbols, however they are laid out.
// An error completes "line 4 ...".
func ReadFreeForm(r *rules.Rules, text string) (digits rules.Digits, err error) {
	const between, blanks = `|+,;/[]"`, ".0_*?-x"
	words := strings.Split(text, "")
	if r.Symbols() == rules.Numbers {
		words = strings.FieldsFunc(text, func(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(between, char) })
	}
	for _, word := range words {
		switch digit, ok := r.ParseSymbol(word); {
		case ok, strings.Contains(blanks, strings.ToLower(word)):
			digits = append(digits, digit)
		case strings.TrimSpace(word) != "" && !strings.Contains(between, word):
			return nil, fmt.Errorf("has a puzzle with %.20q, which is neither one of its symbols nor a blank", word)
		}
	}
	if err := r.Fit(digits); err != nil {
		return nil, fmt.Errorf("has a puzzle that does not fit its rules: %w", err)
	}
	return digits, nil
}
