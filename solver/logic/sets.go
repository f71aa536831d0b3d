package logic

import (
	"iter"
	"math/bits"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A cell is its number within one grid, from 0 in reading order.
type cell int

// maxCells is the number of cells in the largest grid, and in a full cellSet.
const maxCells = rules.MaxSize * rules.MaxSize

// A cellSet holds cells, one to a bit. It is a struct because the compiler
// keeps a small struct in registers, which it does not do for an array.
type cellSet struct{ w0, w1, w2, w3 uint64 }

// cellOf returns the set of one cell. It relies on a shift by 64 or more giving 0.
func cellOf(c cell) cellSet {
	return cellSet{1 << uint(c), 1 << uint(c-64), 1 << uint(c-128), 1 << uint(c-192)}
}

func (s cellSet) and(t cellSet) cellSet {
	return cellSet{s.w0 & t.w0, s.w1 & t.w1, s.w2 & t.w2, s.w3 & t.w3}
}

func (s cellSet) or(t cellSet) cellSet {
	return cellSet{s.w0 | t.w0, s.w1 | t.w1, s.w2 | t.w2, s.w3 | t.w3}
}

func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s.w0 &^ t.w0, s.w1 &^ t.w1, s.w2 &^ t.w2, s.w3 &^ t.w3}
}

func (s cellSet) meets(t cellSet) bool  { return !s.and(t).empty() }
func (s cellSet) within(t cellSet) bool { return s.without(t).empty() }
func (s cellSet) has(c cell) bool       { return s.meets(cellOf(c)) }
func (s cellSet) empty() bool           { return s.w0|s.w1|s.w2|s.w3 == 0 }

func (s cellSet) size() int {
	return bits.OnesCount64(s.w0) + bits.OnesCount64(s.w1) + bits.OnesCount64(s.w2) + bits.OnesCount64(s.w3)
}

// first returns the lowest cell of a set that is not empty.
func (s cellSet) first() cell {
	switch {
	case s.w0 != 0:
		return cell(bits.TrailingZeros64(s.w0))
	case s.w1 != 0:
		return cell(64 + bits.TrailingZeros64(s.w1))
	case s.w2 != 0:
		return cell(128 + bits.TrailingZeros64(s.w2))
	}
	return cell(192 + bits.TrailingZeros64(s.w3))
}

func (s cellSet) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for i, word := range [...]uint64{s.w0, s.w1, s.w2, s.w3} {
			for ; word != 0; word &= word - 1 {
				if !yield(cell(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// digitOf returns the set of one digit. That of 0 is empty.
func digitOf(digit uint8) rules.Set { return 1 << (digit - 1) }

// lowest returns the lowest digit of a set that is not empty.
func lowest(s rules.Set) uint8 { return uint8(bits.TrailingZeros16(uint16(s)) + 1) }

// subsets yields each subset of s that has the given size, in ascending order of their bits.
func subsets(s rules.Set, size int) iter.Seq[rules.Set] {
	return func(yield func(rules.Set) bool) {
		if s.Len() < size {
			return
		}
		// This is Gosper's hack within the bits of s: carry the lowest run of
		// chosen bits one place up, and make up the number from the bottom.
		for sub := rules.Set(0); ; {
			for rest := s; sub.Len() < size; rest &= rest - 1 {
				sub |= rest & -rest
			}
			if !yield(sub) {
				return
			}
			if sub = ((sub | ^s) + sub&-sub) & s; sub == 0 {
				return
			}
		}
	}
}
