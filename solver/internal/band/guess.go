package band

import "math/bits"

// guess picks the candidate to try next. A cell with two digits halves the
// search, and among those the one with most open peers has most consequences.
func (b *board) guess() candidate {
	if b.pairs == [3]band{} {
		return b.guessFewest()
	}
	best := 0 // the peers, then the cell's number, so that max picks without a branch
	for n, pairs := range b.pairs {
		for ; pairs != 0; pairs &= pairs - 1 {
			best = max(best, b.openPeers(n, pairs.index())<<7|n<<5|pairs.index())
		}
	}
	return b.lowestIn(best>>5&3, 1<<(best&31))
}

// openPeers counts the open cells that cell i of band n sees.
func (b *board) openPeers(n, i int) int {
	column := firstCol << (uint(i) % 9)
	inColumn := b.open[0]&column | b.open[1]&column<<1 | b.open[2]&column<<2
	return inColumn.size() + (b.open[n] & peersInBand[i] &^ column).size()
}

// guessFewest picks from the open cell with the fewest digits left.
func (b *board) guessFewest() (best candidate) {
	fewest := 10
	for n, open := range b.open {
		for ; open != 0; open &= open - 1 {
			if count := bits.OnesCount32(b.digitsIn(n, open.first())); count < fewest {
				fewest, best = count, b.lowestIn(n, open.first())
			}
		}
	}
	return best
}
