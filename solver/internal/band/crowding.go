package band

import "math/bits"

// units holds the cells of the nine rows, nine columns and nine boxes.
var units = func() (units [27][9]int) {
	for c := range 81 {
		row, col := c/9, c%9
		units[row][col] = c
		units[9+col][row] = c
		units[18+row/3*3+col/3][row%3*3+col%3] = c
	}
	return units
}()

// crowded reports whether some unit cannot give each cell a digit of its own,
// as when three digits have only the same two cells to go in.
//
// Propagation is blind to that. In a sparse grid the search may then try
// millions of ways to fill other cells before it comes to the hopeless unit.
func (b *board) crowded() bool {
	var digits [81]uint32
	for c := range digits {
		digits[c] = b.digitsIn(c/27, 1<<(c%27))
	}
	for _, unit := range &units {
		var m matching
		for _, c := range unit {
			if m.tried = 0; !m.seat(digits[c]) {
				return true
			}
		}
	}
	return false
}

// A matching gives cells a digit each, by Kuhn's augmenting paths. A cell is
// known only by the digits that it would accept.
type matching struct {
	holder [9]uint32 // the cell that has each digit, or 0
	tried  uint32    // the digits already asked for, while seating one more cell
}

// seat finds a digit for a cell, moving other cells on to make room.
func (m *matching) seat(cell uint32) bool {
	for cell&^m.tried != 0 {
		d := bits.TrailingZeros32(cell &^ m.tried)
		m.tried |= 1 << d
		if m.holder[d] == 0 || m.seat(m.holder[d]) {
			m.holder[d] = cell
			return true
		}
	}
	return false
}
