package solver

import "fmt"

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
