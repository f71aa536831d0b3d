package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// Symbols says how a page prints its digits. The zero value is 1 to 9, and then A to G.
type Symbols string

// The other ways to print digits.
const (
	Hex     Symbols = "hex"     // 0 to F, so that 0 is the digit 1
	Numbers Symbols = "numbers" // 1 to 16
)

// WithSymbols returns the same rules, printed in other symbols.
func (r *Rules) WithSymbols(symbols Symbols) (*Rules, error) {
	if symbols != "" && symbols != Hex && symbols != Numbers {
		return nil, fmt.Errorf("the symbols are %.20q, but must be %q or %q", symbols, Hex, Numbers)
	}
	if symbols == r.symbols || symbols == Numbers && r.symbols == "" && r.size <= ClassicSize {
		return r, nil
	}
	with := *r
	with.symbols = symbols
	return &with, nil
}

// Symbols returns how the page prints its digits.
func (r *Rules) Symbols() Symbols { return r.symbols }

// Symbol returns a digit, from 1 to the size, as the page prints it.
func (r *Rules) Symbol(digit uint8) string {
	switch r.symbols {
	case Hex:
		return fmt.Sprintf("%X", digit-1)
	case Numbers:
		return strconv.Itoa(int(digit))
	}
	return characters[digit : digit+1]
}

// ParseSymbol is the reverse of [Rules.Symbol], in either case.
func (r *Rules) ParseSymbol(symbol string) (digit uint8, ok bool) {
	for digit := uint8(1); int(digit) <= r.size; digit++ {
		if strings.EqualFold(symbol, r.Symbol(digit)) {
			return digit, true
		}
	}
	return 0, false
}
