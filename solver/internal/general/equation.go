package general

import (
	"math/bits"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An equation says that the digits of some cells, less those of others, make a
// total. Unlike in a cage they may repeat.
//
// Each cell is a term from 0 to size-1: its digit minus 1 if it is added, and
// size minus its digit if it is subtracted. So a set of partial sums is a bitmask.
type equation struct {
	members []int
	added   int // how many of the members, from the first
	total   int // of the terms
	size    int
}

// maxTerms separates the equations that rule out enough to repay their time from longer ones.
const maxTerms = 7

// fitsEquation reports whether so many cells make an equation that is worth
// having, and whose sums fit in a word.
func fitsEquation(cells, size int) bool { return cells <= maxTerms && cells*(size-1) < wordBits }

func newEquation(plus, minus cellSet, total, size int) *equation {
	return &equation{
		members: append(plus.list(), minus.list()...),
		added:   plus.len(),
		total:   total - plus.len() + minus.len()*size,
		size:    size,
	}
}

func (e *equation) cells() []int { return e.members }

// flip turns the digits of member i into the values of its term, and back.
func (e *equation) flip(i int, digits rules.Set) rules.Set {
	if i < e.added {
		return digits
	}
	return rules.Set(bits.Reverse16(uint16(digits)) >> (rules.MaxSize - e.size))
}

// narrow keeps the values of each term that lead from a sum of the terms before
// it to a sum from which those after it can reach the total.
func (e *equation) narrow(b *board) bool {
	var before [maxTerms + 1]uint64
	before[0] = 1
	for i, cell := range e.members {
		for values := e.flip(i, b.candidates[cell]); values != 0; values &= values - 1 {
			before[i+1] |= before[i] << (lowest(values) - 1)
		}
	}
	goals := before[len(e.members)] & (1 << uint(e.total)) // a negative total shifts the bit out
	for i := len(e.members) - 1; i >= 0 && goals != 0; i-- {
		var usable rules.Set
		var earlier uint64
		for values := e.flip(i, b.candidates[e.members[i]]); values != 0; values &= values - 1 {
			if from := goals >> (lowest(values) - 1) & before[i]; from != 0 {
				usable |= values & -values
				earlier |= from
			}
		}
		b.keep(e.members[i], e.flip(i, usable))
		goals = earlier
	}
	return goals != 0
}
