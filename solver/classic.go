package solver

// This file is the API for classic 9×9 grids alone. [Search] takes any rules.

import (
	"context"
	"fmt"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/solver/internal/band"
)

// Solve returns a solution of g and says whether it is the only one. With
// [None] the grid is zero. The only errors are that of ctx, and a digit above 9.
// Solve allocates no memory and is safe for concurrent use.
func Solve(ctx context.Context, g Grid) (Grid, Outcome, error) {
	for c, digit := range &g {
		if digit > 9 {
			return Grid{}, None, fmt.Errorf("%v holds %d, but a digit is at most 9", Cell(c), digit)
		}
	}
	solution, found := band.Solve(ctx, (*band.Grid)(&g))
	if err := ctx.Err(); err != nil {
		return Grid{}, None, err
	}
	return solution, Outcome(found), nil
}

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

// A Cell is an index into a [Grid], from 0 at the top left to 80.
type Cell int

// Row returns the cell's row, from 0 at the top.
func (c Cell) Row() int { return int(c) / 9 }

// Col returns the cell's column, from 0 at the left.
func (c Cell) Col() int { return int(c) % 9 }

// Box returns the cell's 3×3 box, from 0 in reading order.
func (c Cell) Box() int { return c.Row()/3*3 + c.Col()/3 }

// Sees reports whether other is a peer of c: another cell of the same row,
// column or box.
func (c Cell) Sees(other Cell) bool {
	return c != other && (c.Row() == other.Row() || c.Col() == other.Col() || c.Box() == other.Box())
}

// String names the cell as players do, from "r1c1" to "r9c9".
func (c Cell) String() string {
	return fmt.Sprintf("r%dc%d", c.Row()+1, c.Col()+1)
}

// MarshalText returns the same text as [Cell.String].
func (c Cell) MarshalText() ([]byte, error) {
	return []byte(c.String()), nil
}

// UnmarshalText accepts the names that [Cell.String] returns.
func (c *Cell) UnmarshalText(text []byte) error {
	isDigit := func(b byte) bool { return '1' <= b && b <= '9' }
	if len(text) != 4 || text[0] != 'r' || text[2] != 'c' || !isDigit(text[1]) || !isDigit(text[3]) {
		return fmt.Errorf("%q is not a cell from r1c1 to r9c9", text)
	}
	*c = Cell(text[1]-'1')*9 + Cell(text[3]-'1')
	return nil
}
