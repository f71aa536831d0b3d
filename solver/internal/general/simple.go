package general

import "github.com/sudokuscan/sudokuscan/rules"

// A mask limits one cell.
type mask rules.Mask

func (m mask) cells() []int { return []int{m.Cell} }

func (m mask) narrow(b *board) bool { return b.keep(m.Cell, m.Digits) }

// A pair is two cells that can hold only some digits together.
type pair struct {
	first, second int
	partners      [rules.MaxSize + 1]rules.Set // in the second cell, of each digit in the first
}

func newPair(from rules.Pair, size int) *pair {
	p := &pair{first: from.First, second: from.Second}
	for first := range upTo(size).All() {
		for second := range upTo(size).All() {
			if from.Allows(first, second) {
				p.partners[first] |= rules.SetOf(second)
			}
		}
	}
	return p
}

func (p *pair) cells() []int { return []int{p.first, p.second} }

// narrow keeps the digits that have a partner left.
func (p *pair) narrow(b *board) bool {
	var firsts, seconds rules.Set
	for digit := range b.candidates[p.first].All() {
		if partners := p.partners[digit] & b.candidates[p.second]; partners != 0 {
			firsts, seconds = firsts|rules.SetOf(digit), seconds|partners
		}
	}
	return b.keep(p.first, firsts) && b.keep(p.second, seconds)
}

// A distinct is cells whose digits differ, though they are too few for a house.
type distinct []int

func (d distinct) cells() []int { return d }

// narrow takes each settled digit from the other cells.
func (d distinct) narrow(b *board) bool {
	for _, settled := range d {
		for _, cell := range d {
			if digit := b.candidates[settled]; single(digit) && cell != settled && !b.keep(cell, ^digit) {
				return false
			}
		}
	}
	return true
}
