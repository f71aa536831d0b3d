package general

import "github.com/sudokuscan/sudokuscan/rules"

// A seating checks that each cell of a house can still get a digit of its own.
//
// Singles are blind to three digits with only the same two cells to go in. The
// search would then try every order of the other digits in the other cells.
type seating []int

func seatings(houses []cellSet) (constraints []constraint) {
	for _, h := range houses {
		constraints = append(constraints, seating(h.list()))
	}
	return constraints
}

func (s seating) cells() []int { return s }

// narrow removes nothing: it only looks for the contradiction.
func (s seating) narrow(b *board) bool {
	var m matching
	for _, cell := range s {
		if m.tried = 0; !m.seat(b.candidates[cell]) {
			return false
		}
	}
	return true
}

// A matching gives cells a digit each, by Kuhn's augmenting paths. A cell is
// known only by its candidates.
type matching struct {
	holder [rules.MaxSize + 1]rules.Set // the cell that has each digit
	taken  rules.Set                    // the digits that have a holder
	tried  rules.Set                    // those already asked for, while seating one more cell
}

// seat finds a digit for a cell, moving other cells on to make room.
func (m *matching) seat(cell rules.Set) bool {
	if free := cell &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.holder[lowest(free)] = cell
		return true
	}
	for left := cell &^ m.tried; left != 0; left &^= m.tried {
		m.tried |= left & -left
		if m.seat(m.holder[lowest(left)]) {
			m.holder[lowest(left)] = cell
			return true
		}
	}
	return false
}
