package general

import (
	"math/bits"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A constraint is a fact about some cells.
type constraint interface {
	// cells returns the cells whose candidates narrow looks at.
	cells() []int
	// narrow removes candidates that the fact rules out, and reports false if it
	// cannot hold. It need not find them all: it runs again if it changes its own cells.
	narrow(b *board) bool
}

// A board holds the candidates that each cell has left, and the constraints on them.
// A cell is open while it has more than one, and then settled.
type board struct {
	*rules.Primitives
	candidates  []rules.Set
	peers       []cellSet // of each cell; nil unless there are cages or choices, which alone need them
	seeing      cellSet   // scratch for [board.claim]
	constraints []constraint
	stale       []uint64  // a bit for each constraint whose cells have changed since it ran
	watchers    []uint64  // for each cell in turn, the bits of stale that a change to it sets
	waiters     []uint64  // the same for when it is settled, which is all that a [distinct] waits for
	weights     []float64 // see [board.blame]
}

func newBoard(p *rules.Primitives, givens rules.Digits) board {
	b := board{Primitives: p, candidates: slices.Repeat([]rules.Set{upTo(p.Size)}, p.Len), weights: slices.Repeat([]float64{1}, p.Len)}
	for cell, digit := range givens {
		if digit != 0 {
			b.candidates[cell] = rules.SetOf(digit)
		}
	}
	if slices.ContainsFunc(p.Groups, hasSum) || p.Choices != nil {
		b.findPeers()
	}
	return b
}

func hasSum(g rules.Group) bool { return g.Sum != 0 }

func (b *board) findPeers() {
	b.seeing = b.setOf(nil)
	b.peers = slices.Collect(slices.Chunk(make(cellSet, b.Len*len(b.seeing)), len(b.seeing)))
	for _, g := range b.Groups {
		members := b.setOf(g.Cells)
		for _, cell := range g.Cells {
			for i, word := range members {
				b.peers[cell][i] |= word
			}
			b.peers[cell][cell/wordBits] &^= 1 << (cell % wordBits)
		}
	}
}

// add puts more constraints on the board. Earlier ones run first, so cheap ones should lead.
func (b *board) add(constraints []constraint) {
	b.constraints = append(b.constraints, constraints...)
	words := len(b.constraints)/wordBits + 1
	b.stale, b.watchers, b.waiters = make([]uint64, words), make([]uint64, words*len(b.candidates)), make([]uint64, words*len(b.candidates))
	for i, c := range b.constraints {
		word, bit := i/wordBits, uint64(1)<<(i%wordBits)
		b.stale[word] |= bit
		_, onlyWaits := c.(distinct)
		for _, cell := range c.cells() {
			if b.waiters[cell*words+word] |= bit; !onlyWaits {
				b.watchers[cell*words+word] |= bit
			}
		}
	}
}

// keep removes all candidates of a cell but some, and reports whether any is left.
func (b *board) keep(cell int, digits rules.Set) bool {
	return b.candidates[cell]&^digits == 0 || b.shrink(cell, digits)
}

// shrink is the rarer half of keep, apart so that the other is inlined.
func (b *board) shrink(cell int, digits rules.Set) bool {
	woken := b.watchers
	if b.candidates[cell] &= digits; single(b.candidates[cell]) {
		woken = b.waiters
	}
	for word, watching := range woken[cell*len(b.stale):][:len(b.stale)] {
		b.stale[word] |= watching
	}
	return b.candidates[cell] != 0
}

// propagate runs the stale constraints until there are none, and reports false
// if it meets a contradiction.
func (b *board) propagate() bool {
	for word := 0; word < len(b.stale); {
		if b.stale[word] == 0 {
			word++
			continue
		}
		for round := b.stale[word]; round != 0; round &= round - 1 {
			b.stale[word] &^= round & -round
			if c := b.constraints[word*wordBits+bits.TrailingZeros64(round)]; !c.narrow(b) {
				b.blame(c.cells())
				clear(b.stale)
				return false
			}
		}
		word = 0
	}
	return true
}
