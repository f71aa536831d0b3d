package solver

import (
	"fmt"
	"unicode/utf8"
)

// A Grid holds a puzzle or a solution, row by row. A blank is 0.
type Grid [81]uint8

// Parse reads exactly 81 characters: 1 to 9 for a digit, '.' or '0' for a
// blank. Package notation reads the looser forms in which people save puzzles.
func Parse(s string) (Grid, error) {
	var g Grid
	if n := utf8.RuneCountInString(s); n != len(g) {
		return Grid{}, fmt.Errorf("a grid has 81 cells, not %d", n)
	}
	for i, r := range s {
		switch {
		case '0' <= r && r <= '9':
			g[i] = uint8(r - '0')
		case r != '.':
			return Grid{}, fmt.Errorf("%v is %q, which is neither a digit nor '.'", Cell(i), r)
		}
	}
	return g, nil
}

// String returns the 81 cells on one line, with '.' for a blank.
func (g Grid) String() string {
	var text [len(g)]byte
	for c, digit := range g {
		text[c] = ".123456789?"[min(digit, 10)]
	}
	return string(text[:])
}

// MarshalText returns the same text as [Grid.String].
func (g Grid) MarshalText() ([]byte, error) {
	return []byte(g.String()), nil
}

// UnmarshalText accepts the same text as [Parse].
func (g *Grid) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*g = parsed
	}
	return err
}

// Clashes returns the cells whose digit repeats in their row, column or box,
// in reading order. A grid without clashes may still have no solution.
func (g Grid) Clashes() []Cell {
	var clashes []Cell
	for c := range Cell(len(g)) {
		if g[c] != 0 && g.repeats(c) {
			clashes = append(clashes, c)
		}
	}
	return clashes
}

// repeats reports whether a peer of c holds the same digit as c.
func (g *Grid) repeats(c Cell) bool {
	for other := range Cell(len(g)) {
		if g[other] == g[c] && c.Sees(other) {
			return true
		}
	}
	return false
}
