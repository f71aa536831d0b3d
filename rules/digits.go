package rules

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// characters holds each digit's character in a line of text, the blank first.
const characters = ".123456789ABCDEFG"

// Digits holds a digit for each cell of a grid, by index. A blank is 0.
type Digits []uint8

// ParseDigits reads the text that [Digits.String] returns. A blank may also be
// '0', and letters may be small.
func ParseDigits(text string) (Digits, error) {
	digits := make(Digits, 0, len(text))
	for _, char := range strings.ToUpper(text) {
		digit := strings.IndexRune(characters, char)
		if digit < 0 && char != '0' {
			return nil, fmt.Errorf("character %d is %q, which is neither a digit nor '.'", len(digits)+1, char)
		}
		digits = append(digits, uint8(max(digit, 0)))
	}
	return digits, nil
}

// String returns a character for each cell: '.' for a blank, 1 to 9, and then A for 10 up to G for 16.
func (d Digits) String() string {
	text, _ := d.AppendText(make([]byte, 0, len(d)))
	return string(text)
}

// AppendText appends the same text as [Digits.String]. It never fails.
func (d Digits) AppendText(text []byte) ([]byte, error) {
	for _, digit := range d {
		text = append(text, (characters + "?")[min(digit, MaxSize+1)])
	}
	return text, nil
}

// MarshalText returns the same text as [Digits.String].
func (d Digits) MarshalText() ([]byte, error) { return d.AppendText(make([]byte, 0, len(d))) }

// UnmarshalText accepts the same text as [ParseDigits].
func (d *Digits) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDigits(string(text))
	return err
}

// Count returns how many cells hold a digit.
func (d Digits) Count() (n int) {
	for _, digit := range d {
		if digit != 0 {
			n++
		}
	}
	return n
}

// Filled returns a copy of d whose blanks hold the digits of other, which may be nil.
func (d Digits) Filled(other Digits) Digits {
	filled := slices.Clone(d)
	for i, digit := range other {
		if filled[i] == 0 {
			filled[i] = digit
		}
	}
	return filled
}

// A Set is some of the digits from 1 to [MaxSize]. Digit 1 is its lowest bit.
type Set uint16

// SetOf returns the set of the given digits.
func SetOf(digits ...uint8) (s Set) {
	for _, digit := range digits {
		s |= 1 << (digit - 1)
	}
	return s
}

// Has reports whether a digit is in the set.
func (s Set) Has(digit uint8) bool { return s&(1<<(digit-1)) != 0 }

// Len returns the number of digits in the set.
func (s Set) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the digits in ascending order.
func (s Set) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := uint16(s); rest != 0 && yield(uint8(bits.TrailingZeros16(rest)+1)); {
			rest &= rest - 1
		}
	}
}

// String returns the digits' characters in ascending order, as in "124".
func (s Set) String() string { return Digits(slices.Collect(s.All())).String() }
