package general

import (
	"math/bits"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// upTo returns the digits from 1 to size.
func upTo(size int) rules.Set { return 1<<size - 1 }

// single reports whether a set has at most one digit.
func single(digits rules.Set) bool { return digits&(digits-1) == 0 }

func lowest(digits rules.Set) int { return bits.TrailingZeros16(uint16(digits)) + 1 }

// sumUpTo returns the sum of the digits from 1 to size, which is that of a house.
func sumUpTo(size int) int { return size * (size + 1) / 2 }

const wordBits = 64

// A cellSet has a bit for each cell. Those of one board are equally long, and none is changed once it is made.
type cellSet []uint64

func (b *board) setOf(cells []int) cellSet {
	s := make(cellSet, (b.Len+wordBits-1)/wordBits)
	for _, cell := range cells {
		s[cell/wordBits] |= 1 << (cell % wordBits)
	}
	return s
}

func (s cellSet) or(other cellSet) cellSet {
	union := slices.Clone(s)
	for i := range union {
		union[i] |= other[i]
	}
	return union
}

func (s cellSet) without(other cellSet) cellSet {
	rest := slices.Clone(s)
	for i := range rest {
		rest[i] &^= other[i]
	}
	return rest
}

// shared counts the cells that are in both sets.
func (s cellSet) shared(other cellSet) (n int) {
	for i, word := range s {
		n += bits.OnesCount64(word & other[i])
	}
	return n
}

func (s cellSet) len() int { return s.shared(s) }

// all yields the cells in ascending order.
func (s cellSet) all(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*wordBits + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func (s cellSet) list() []int {
	return slices.AppendSeq(make([]int, 0, s.len()), s.all)
}
