package band

import "math/bits"

// propagate draws conclusions until there are no more, and reports false if it
// meets a contradiction. It reasons by digit and by cell in turn.
func (b *board) propagate() bool {
	for b.stale != 0 {
		before := b.open
		if !b.narrowLayers() {
			return false
		}
		for n := range b.open {
			if b.open[n] != before[n] {
				b.markOutbid(n)
			}
		}
		if b.stale == 0 && !b.placeNakedSingles() {
			return false
		}
	}
	return true
}

// siblings holds the two other layers of each layer's digit.
var siblings = func() (layers [27][2]uint8) {
	for i := range layers {
		layers[i] = [2]uint8{uint8(i+9) % 27, uint8(i+18) % 27}
	}
	return layers
}()

// narrowLayers applies locked candidates to each stale layer, which also finds
// its hidden singles, and settles the cells that are left alone in their row.
//
// The search spends most of its time here. A layer that goes stale waits for the
// next round, so that the processor can work on several layers at once.
func (b *board) narrowLayers() bool {
	var stale uint32
	for round := b.stale; round != 0; round &= round - 1 {
		i := uint(bits.TrailingZeros32(round))
		j, k, n := siblings[i][0], siblings[i][1], i/9

		places := b.layers[i] & (b.open[n] | b.settled[i])
		places &= claimed[firstRow&^(b.layers[j]|b.layers[k]).columns()]
		places &= viable[places.triads()]
		if places == 0 {
			return false
		}
		b.layers[i], b.settled[i] = places, places.alone()
		b.open[n] &^= b.settled[i]

		taken := pointed[places.columns()]
		stale &^= round & -round
		stale |= (b.layers[j]&taken).occupied()<<(j&31) | (b.layers[k]&taken).occupied()<<(k&31)
		b.layers[j] &^= taken
		b.layers[k] &^= taken
	}
	b.stale = stale
	return true
}

// markOutbid marks as stale the layers of band n that still have a place in a
// cell that another digit has settled.
func (b *board) markOutbid(n int) {
	layers, settled, open := b.layersOf(n), (*[9]band)(b.settled[9*n:]), b.open[n]
	var stale uint32
	for d := 8; d >= 0; d-- {
		stale = stale<<1 | (layers[d] &^ (open | settled[d])).occupied()
	}
	b.stale |= stale << (9 * n)
}

// placeNakedSingles counts the digits left in all 27 cells of a band at once,
// and places those that are the last in their cell.
func (b *board) placeNakedSingles() bool {
	for n, open := range b.open {
		var one, two, three band // the cells with at least so many digits
		for _, places := range b.layersOf(n) {
			three |= two & places
			two |= one & places
			one |= places
		}
		if one != wholeBand {
			return false
		}
		b.pairs[n] = two &^ three
		for singles := open &^ two; singles != 0; singles &= singles - 1 {
			digits := b.digitsIn(n, singles.first())
			if digits == 0 { // a single before it took the same digit
				return false
			}
			b.place(candidate{9*n + bits.TrailingZeros32(digits), singles.first()})
		}
	}
	return true
}
