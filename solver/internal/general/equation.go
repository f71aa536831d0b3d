package general

import (
	"math/bits"
	"slices"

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

func newEquation(plus, minus []int, total, size int) *equation {
	return &equation{
		members: slices.Concat(plus, minus),
		added:   len(plus),
		total:   total - len(plus) + len(minus)*size,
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

// A longEquation has too many sums for a word, so it only keeps each term within the bounds that the others leave.
type longEquation struct{ *equation }

func (e longEquation) narrow(b *board) bool {
	bounds := func(i int) (least, most int) {
		values := e.flip(i, b.candidates[e.members[i]])
		return lowest(values) - 1, bits.Len16(uint16(values)) - 1
	}
	above, below := e.total, -e.total // how far the total lies above the least sum, and below the greatest
	for i := range e.members {
		least, most := bounds(i)
		above, below = above-least, below+most
	}
	for i, cell := range e.members {
		least, most := bounds(i)
		values := upTo(min(max(least+above+1, 0), e.size)) &^ upTo(min(max(most-below, 0), e.size))
		if !b.keep(cell, e.flip(i, values)) {
			return false
		}
	}
	return true
}
