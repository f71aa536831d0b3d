package freeform

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// alphabets are those whose order is not that of their code points, or whose first letter is no digit.
var alphabets = []string{"ABCDEFGHIJKLMNOP", "一二三四五六七八九"}

// Lettered reads one grid in letters, or in the digits of another script, from its rows or from one that holds all.
// It returns no rules if they are no such grid, and an error if they are a faulty one.
func Lettered(rows []Row) (r *rules.Rules, givens rules.Digits, err error) {
	text, width := cellsOf(rows), rows[0].Count()
	if lexer.CountOf(rows, func(row Row) bool { return row.Count() == width }) >= width-1 && lexer.CountOf([]rune(text), isBlank) >= width {
		if n := slices.IndexFunc(rows, func(row Row) bool { return row.Count() != width }); n >= 0 {
			return nil, nil, lexer.FaultAt(rows[n].Number, "has %d cells, not %d", rows[n].Count(), width)
		} else if len(rows) != width {
			return nil, nil, fmt.Errorf("starts %d rows, but a grid has %d", len(rows), width)
		}
	}
	if isSquare := len(rows) == width && utf8.RuneCountInString(text) == width*width; !isSquare && (len(rows) > 1 || !rows[0].IsWhole()) {
		return nil, nil, nil
	}
	chars := []rune(text)
	size := lexer.SideOf(len(chars))
	if r, err = lexer.PlainRules(size); err != nil {
		return nil, nil, nil //nolint:nilerr // then the rows are something else
	}
	if strings.Count(text, "X") > size {
		chars = []rune(strings.ReplaceAll(text, "X", "."))
	}
	shown := slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(slices.Clone(chars), isBlank))))
	if len(shown) < size/2 || len(shown) > size && lexer.CountOf(chars, isBlank) < size {
		return nil, nil, nil // words
	}
	symbols, err := symbolsFor(shown, size)
	if err != nil {
		return nil, nil, err
	}
	for _, char := range chars {
		digit := slices.Index(symbols, char) + 1
		if unicode.IsDigit(char) {
			digit = int(valueOf(char))
		}
		givens = append(givens, uint8(digit))
	}
	r, err = r.WithSymbols(rules.Symbols(symbols))
	return r, givens, err
}

// symbolsFor returns all of a grid's symbols in order of value, given those that it shows in the order of their code points.
func symbolsFor(shown []rune, size int) ([]rune, error) {
	// Arabic and Persian digits are often mixed, so any script's digit counts by its value.
	if !slices.ContainsFunc(shown, func(char rune) bool { return !unicode.IsDigit(char) || int(valueOf(char)) > size }) && size <= rules.ClassicSize {
		symbols, last := make([]rune, size), shown[len(shown)-1]
		for i := range symbols {
			symbols[i] = last - valueOf(last) + 1 + rune(i)
		}
		return symbols, nil
	}
	for _, alphabet := range alphabets {
		if symbols := []rune(alphabet); len(symbols) >= size && strings.Trim(string(shown), string(symbols[:size])) == "" {
			return symbols[:size], nil
		}
	}
	if len(shown) != size || slices.ContainsFunc(shown, unicode.IsDigit) {
		return nil, fmt.Errorf(`starts a %d×%[1]d grid with the %d symbols %s, but it needs %[1]d; check them, or give all as "symbols" in JSON`, size, len(shown), string(shown))
	}
	return shown, nil
}
