package logic

// wing finds a pivot cell that sees two pincers with candidates XZ and YZ. If
// the pivot has XY (an XY-Wing), one pincer must be Z. If it has XYZ (an
// XYZ-Wing), one of the three must. No cell that sees all those can be Z.
func wing(b *board, pivotSize int) *finding {
	pairs := b.cellsWith(2)
	for pivot := range b.cellsWith(pivotSize).all() {
		pincers := pairs.and(b.peers[pivot])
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

func wingAt(b *board, pivot, left, right cell) *finding {
	options := b.options[pivot]
	z := b.options[left] & b.options[right]
	x, y := b.options[left]&^z, b.options[right]&^z
	if z.Len() != 1 || options&^z != x|y {
		return nil
	}
	targets := b.peers[left].and(b.peers[right])
	if options&z != 0 {
		targets = targets.and(b.peers[pivot])
	}
	removes := b.candidates(targets, z)
	if removes == nil {
		return nil
	}
	cells := cellOf(pivot).or(cellOf(left)).or(cellOf(right))
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{cells, b.allDigits},
		explain: func() string {
			text := b.say("Only %v fit in %v. If it is %v, then %v is %v. If it is %v, then %v is %v.",
				options, pivot, x, left, z, y, right, z)
			if options&z != 0 {
				text += b.say(" Otherwise it is %v itself.", z)
			}
			return text
		},
	}
}

// cellsWith returns the cells that have exactly n candidates.
func (b *board) cellsWith(n int) cellSet {
	var cells cellSet
	for c := range b.blanks.all() {
		if b.options[c].Len() == n {
			cells = cells.or(cellOf(c))
		}
	}
	return cells
}
