package logic

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// A digitSet holds numbers from 1 to 9, each as the bit of that number.
type digitSet uint16

const allDigits digitSet = 0b11_1111_1110

func digitOf(d int) digitSet { return 1 << d }

func (s digitSet) has(d int) bool { return s&digitOf(d) != 0 }
func (s digitSet) size() int      { return bits.OnesCount16(uint16(s)) }
func (s digitSet) first() int     { return bits.TrailingZeros16(uint16(s)) }

func (s digitSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// subsets yields each subset of s that has the given size.
func (s digitSet) subsets(size int) iter.Seq[digitSet] {
	return func(yield func(digitSet) bool) {
		// (sub - s) & s counts upwards using only the bits of s.
		for sub := -s & s; sub != 0; sub = (sub - s) & s {
			if sub.size() == size && !yield(sub) {
				return
			}
		}
	}
}

// A cellSet holds cells, one to a bit.
type cellSet struct{ low, high uint64 }

func cellOf(c solver.Cell) cellSet {
	if c < 64 {
		return cellSet{low: 1 << c}
	}
	return cellSet{high: 1 << (c - 64)}
}

func (s cellSet) and(t cellSet) cellSet     { return cellSet{s.low & t.low, s.high & t.high} }
func (s cellSet) or(t cellSet) cellSet      { return cellSet{s.low | t.low, s.high | t.high} }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.low &^ t.low, s.high &^ t.high} }
func (s cellSet) meets(t cellSet) bool      { return !s.and(t).empty() }
func (s cellSet) has(c solver.Cell) bool    { return s.meets(cellOf(c)) }
func (s cellSet) empty() bool               { return s == cellSet{} }
func (s cellSet) size() int                 { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s cellSet) list() []solver.Cell       { return slices.Collect(s.all()) }

func (s cellSet) first() solver.Cell {
	if s.low != 0 {
		return solver.Cell(bits.TrailingZeros64(s.low))
	}
	return solver.Cell(64 + bits.TrailingZeros64(s.high))
}

func (s cellSet) all() iter.Seq[solver.Cell] {
	return func(yield func(solver.Cell) bool) {
		for rest := s; !rest.empty() && yield(rest.first()); {
			rest = rest.without(cellOf(rest.first()))
		}
	}
}
