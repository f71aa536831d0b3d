package logic

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/solver"
)

// wing finds a pivot cell that sees two pincers with candidates XZ and YZ. If
// the pivot has XY (an XY-Wing), one pincer must be Z. If it has XYZ (an
// XYZ-Wing), one of the three must. No cell that sees all those can be Z.
func wing(b *board, pivotSize int) *finding {
	pairs := b.cellsWith(2)
	for pivot := range b.cellsWith(pivotSize).all() {
		pincers := pairs.and(peers(pivot))
		for left := range pincers.all() {
			pincers = pincers.without(cellOf(left))
			for right := range pincers.all() {
				if f := wingAt(b, pivot, left, right); f != nil {
					return f
				}
			}
		}
	}
	return nil
}

func wingAt(b *board, pivot, left, right solver.Cell) *finding {
	options := b.options[pivot]
	z := b.options[left] & b.options[right]
	x, y := b.options[left]&^z, b.options[right]&^z
	if z.size() != 1 || options&^z != x|y {
		return nil
	}
	targets, otherwise := peers(left).and(peers(right)), ""
	if options&z != 0 {
		targets, otherwise = targets.and(peers(pivot)), fmt.Sprintf(" Otherwise it is %v itself.", z)
	}
	removes := b.candidates(targets, z)
	if removes == nil {
		return nil
	}
	cells := cellOf(pivot).or(cellOf(left)).or(cellOf(right))
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{cells, allDigits},
		explain: func() string {
			return fmt.Sprintf("Only %v fit in %v. If it is %v, then %v is %v. If it is %v, then %v is %v.%s",
				options, pivot, x, left, z, y, right, z, otherwise)
		},
	}
}

// cellsWith returns the cells that have exactly n candidates.
func (b *board) cellsWith(n int) cellSet {
	var cells cellSet
	for c := range b.blanks.all() {
		if b.options[c].size() == n {
			cells = cells.or(cellOf(c))
		}
	}
	return cells
}
