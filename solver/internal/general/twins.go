package general

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Twins are two sets of cells that hold the same digits, in any order. They are
// the two halves of the slice.
type twins []int

func newTwins(a, b cellSet) twins { return append(a.list(), b.list()...) }

func (t twins) cells() []int { return t }

// narrow removes the digits that only one of the two has a place for.
func (t twins) narrow(b *board) bool {
	var first, second rules.Set
	half := len(t) / 2
	for i, cell := range t[:half] {
		first |= b.candidates[cell]
		second |= b.candidates[t[half+i]]
	}
	if first == second {
		return true
	}
	for _, cell := range t {
		if !b.keep(cell, first&second) {
			return false
		}
	}
	return true
}

// lockedCandidates returns, for two houses that share several cells, the twins
// that are the rest of each.
func lockedCandidates(houses []cellSet) (constraints []constraint) {
	for i, a := range houses {
		for _, b := range houses[:i] {
			if a.shared(b) > 1 && !slices.Equal(a, b) {
				constraints = append(constraints, newTwins(a.without(b), b.without(a)))
			}
		}
	}
	return constraints
}

// leftovers covers each strip with the tiles, regions or windows, that lie mostly in it.
// If there are as many tiles as lines, what they leave bare and what sticks
// out are twins: the law of leftovers. If just one more would fill it, the bare
// cells are a house.
func (b *board) leftovers(strips, tiles []cellSet) (constraints []constraint) {
	if tiles == nil {
		return nil
	}
	for _, strip := range strips {
		cover := b.cover(strip, tiles, func(int) {})
		bare, outside := strip.without(cover), cover.without(strip)
		switch n := bare.len(); {
		case strip.len() == b.Size: // a single line has its house and locked candidates already
		case n == b.Size && outside.len() == 0:
			constraints = append(constraints, house(bare.list()))
		case n == outside.len() && 0 < n && n <= b.Size:
			constraints = append(constraints, newTwins(bare, outside))
		}
	}
	return constraints
}
