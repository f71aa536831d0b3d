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

const (
	wordBits = 64
	// maxCells is the most cells that any rules have.
	maxCells = rules.MaxSize * rules.MaxSize
)

// A cellSet has a bit for each cell.
type cellSet [(maxCells + wordBits - 1) / wordBits]uint64

func setOf(cells []int) (s cellSet) {
	for _, cell := range cells {
		s[cell/wordBits] |= 1 << (cell % wordBits)
	}
	return s
}

func (s cellSet) and(other cellSet) cellSet {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s cellSet) or(other cellSet) cellSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s cellSet) without(other cellSet) cellSet {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

func (s cellSet) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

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
