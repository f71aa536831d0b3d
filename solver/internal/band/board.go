package band

import "math/bits"

// A board holds the places that each digit has left.
//
// The grid is cut into three bands of three rows, and the places of one digit in
// one band are a layer: a 27-bit set, with bit 9*row + column for each cell.
//
//	 0  1  2 |  3  4  5 |  6  7  8
//	 9 10 11 | 12 13 14 | 15 16 17
//	18 19 20 | 21 22 23 | 24 25 26
//
// The three cells where a row crosses a box are a triad, which is one figure of
// the set in octal. A layer holds whole rows and whole boxes, so a few table
// look-ups draw every conclusion that those allow about its digit.
//
// A board is small and has no pointers. The search copies it to make a guess,
// and never has anything to undo.
type board struct {
	layers  [27]band // at 9*band + digit - 1
	settled [27]band // the cells of each layer that are known to hold its digit
	open    [3]band  // the cells of each band that are not settled
	pairs   [3]band  // those with two digits left, as of the last propagate
	stale   uint32   // the layers that have changed since they were narrowed
}

// A candidate is one digit in one cell.
type candidate struct {
	layer int
	cell  band
}

// setUp enters the clues, and reports false if two of them clash in a row or a
// box. Propagation finds those that clash in a column.
func (b *board) setUp(g *Grid) bool {
	for n := range b.open {
		var holding [10]band
		for i, digit := range g[27*n:][:27] {
			holding[digit] |= 1 << i
		}
		for d, clues := range holding[1:] {
			var barred band
			for rest := clues; rest != 0; rest &= rest - 1 {
				barred |= peersInBand[rest.index()]
			}
			if barred&clues != 0 {
				return false
			}
			b.layers[9*n+d], b.settled[9*n+d] = holding[0]&^barred|clues, clues
		}
		b.open[n] = holding[0]
	}
	b.stale = 1<<len(b.layers) - 1
	return true
}

// place leaves a candidate alone in its row and box. Propagation does the rest.
func (b *board) place(c candidate) {
	b.layers[c.layer] &^= peersInBand[c.cell.index()]
	b.stale |= 1 << c.layer
}

func (b *board) remove(c candidate) {
	b.layers[c.layer] &^= c.cell
	b.stale |= 1 << c.layer
}

func (b *board) solved() bool { return b.open == [3]band{} }

// layersOf returns the nine layers of band n.
func (b *board) layersOf(n int) *[9]band { return (*[9]band)(b.layers[9*n:]) }

// digitsIn returns the digits that a cell of band n has left, from bit 0 for 1.
func (b *board) digitsIn(n int, cell band) (digits uint32) {
	layers := b.layersOf(n)
	for d := 8; d >= 0; d-- {
		digits = digits<<1 | (layers[d] & cell).occupied()
	}
	return digits
}

// lowestIn returns the lowest candidate in a cell of band n, which must have one.
func (b *board) lowestIn(n int, cell band) candidate {
	return candidate{9*n + bits.TrailingZeros32(b.digitsIn(n, cell)), cell}
}

// grid returns the digits of a solved board.
func (b *board) grid() (g Grid) {
	for layer, cells := range b.layers {
		for ; cells != 0; cells &= cells - 1 {
			g[layer/9*27+cells.index()] = uint8(layer%9 + 1)
		}
	}
	return g
}
