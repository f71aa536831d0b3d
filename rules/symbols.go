package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Symbols says how a page prints its digits: one of the constants, or a character for each digit in
// order of value, such as "ABCDEFGHI". The zero value is 1 to 9, and then A to G.
type Symbols string

// The other ways to print digits that have a name.
const (
	Hex     Symbols = "hex"     // 0 to F, so that 0 is the digit 1
	Numbers Symbols = "numbers" // 1 to 16
)

// AreOwn reports whether the symbols are a puzzle's own characters.
func (s Symbols) AreOwn() bool { return s != "" && s != Hex && s != Numbers }

// WithSymbols returns the same rules, printed in other symbols.
func (r *Rules) WithSymbols(symbols Symbols) (*Rules, error) {
	if symbols == Symbols(characters[1:r.size+1]) || symbols == Numbers && r.size <= ClassicSize {
		symbols = ""
	}
	if symbols == r.symbols {
		return r, nil
	}
	if err := symbols.check(r.size); err != nil {
		return nil, err
	}
	with := *r
	with.symbols = symbols
	return &with, nil
}

func (s Symbols) check(size int) error {
	if !s.AreOwn() {
		return nil
	}
	all := strings.Split(string(s), "")
	if len(all) != size {
		return fmt.Errorf("the symbols are %.20q, but must be %q, %q or %d characters", s, Hex, Numbers, size)
	}
	for i, symbol := range all {
		switch char, _ := utf8.DecodeRuneInString(symbol); {
		case char == '.' || char == utf8.RuneError || !unicode.In(char, unicode.L, unicode.N, unicode.P, unicode.S):
			return fmt.Errorf("the symbols have %q, which cannot be told from a blank", symbol)
		case slices.ContainsFunc(all[:i], func(other string) bool { return strings.EqualFold(symbol, other) }):
			return fmt.Errorf("the symbols have %q twice", symbol)
		}
	}
	return nil
}

// Symbols returns how the page prints its digits.
func (r *Rules) Symbols() Symbols { return r.symbols }

// Symbol returns a digit, from 1 to the size, as the page prints it.
func (r *Rules) Symbol(digit uint8) string { return r.symbols.Of(digit) }

// Of returns the symbol for a digit that they have.
func (s Symbols) Of(digit uint8) string {
	switch s {
	case "":
		return characters[digit : digit+1]
	case Hex:
		return fmt.Sprintf("%X", digit-1)
	case Numbers:
		return strconv.Itoa(int(digit))
	}
	return string([]rune(s)[digit-1])
}

// ParseSymbol is the reverse of [Rules.Symbol], in either case. Where the symbols are no figures of
// ours, a digit's own figure stands for it too, since few keyboards have them.
func (r *Rules) ParseSymbol(symbol string) (digit uint8, ok bool) {
	for digit := uint8(1); int(digit) <= r.size; digit++ {
		if strings.EqualFold(symbol, r.Symbol(digit)) {
			return digit, true
		}
	}
	if n, _ := strconv.Atoi(symbol); 1 <= n && n <= r.size && r.symbols.AreOwn() && !strings.ContainsAny(string(r.symbols), "0123456789") {
		return uint8(n), true
	}
	return 0, false
}
