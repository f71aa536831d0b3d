package logic

import "slices"

// wing finds a pivot cell that sees two pincers with candidates XZ and YZ. If
// the pivot has XY (an XY-Wing), one pincer must be Z. If it has XYZ (an
// XYZ-Wing), one of the three must. No cell that sees all those can be Z.
func wing(b *board, pivotSize int) (found []*finding) {
	pairs := b.cellsWith(2)
	for pivot := range b.cellsWith(pivotSize).all() {
		pincers := pairs.and(b.peers[pivot])
		for left := range pincers.all() {
			pincers = pincers.without(cellOf(left))
			for right := range pincers.all() {
				if f := wingAt(b, pivot, left, right); f != nil {
					found = append(found, f)
				}
			}
		}
	}
	return found
}

func wingAt(b *board, pivot, left, right cell) *finding {
	options := b.options[pivot]
	z := b.options[left] & b.options[right]
	x, y := b.options[left]&^z, b.options[right]&^z
	if z.Len() != 1 || options&^z != x|y {
		return nil
	}
	cells := cellOf(pivot).or(cellOf(left)).or(cellOf(right))
	targets := scope{b.seenByAll(cells.and(b.placesOf(z))), z}
	if !b.has(targets) {
		return nil
	}
	return &finding{
		removes:  []scope{targets},
		premises: []scope{{cells, b.allDigits}},
		tell: func(b *board) story {
			text := b.say("Only %v fit in %v. If it is %v, then %v is %v. If it is %v, then %v is %v.",
				options, pivot, x, left, z, y, right, z)
			if options&z != 0 {
				text += b.say(" Otherwise it is %v itself.", z)
			}
			return story{
				text: text, because: cells,
				highlights: slices.Concat(b.highlight(FirstColour, cells, z), b.highlight(Pattern, cells, x|y)),
				links: []Link{
					{From: b.marks(scope{cellOf(pivot), x}), To: b.marks(scope{cellOf(left), x})},
					{From: b.marks(scope{cellOf(pivot), y}), To: b.marks(scope{cellOf(right), y})},
				},
			}
		},
	}
}
