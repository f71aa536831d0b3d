package general

import "github.com/sudokuscan/sudokuscan/rules"

// A cage is some cells whose digits differ and have a known sum.
type cage struct {
	members []int
	sum     int
	table   combinations
}

func newCage(cells []int, sum, size int) *cage { return &cage{cells, sum, combinationsOf[size]()} }

func (c *cage) cells() []int { return c.members }

// narrow tries each combination of digits that would complete the cage, and
// keeps the candidates that one of them can use.
func (c *cage) narrow(b *board) bool {
	var cells [rules.MaxSize]int
	var offers, usable [rules.MaxSize]rules.Set
	var settled, offered rules.Set
	open, lacking := 0, c.sum
	for _, cell := range c.members {
		switch digits := b.candidates[cell]; {
		case !single(digits):
			cells[open], offers[open] = cell, digits
			offered |= digits
			open++
		case digits&settled != 0:
			return false
		default:
			settled |= digits
			lacking -= lowest(digits)
		}
	}
	if open == 0 {
		return lacking == 0
	}
	offered &^= settled
	needed := offered // by every combination
	for _, combination := range c.table.of(open, lacking) {
		if combination&^offered == 0 && deal(combination, offers[:open], usable[:open]) {
			needed &= combination
		}
	}
	return b.share(cells[:open], usable[:], needed)
}

// share keeps the usable digits of each of some cells, which must hold the needed ones between them.
func (b *board) share(cells []int, usable []rules.Set, needed rules.Set) bool {
	for i, cell := range cells {
		if !b.keep(cell, usable[i]) {
			return false
		}
	}
	for ; needed != 0; needed &= needed - 1 {
		if !b.claim(needed&-needed, cells) {
			return false
		}
	}
	return true
}

// deal reports whether some cells might share out a combination, given the
// digits that each offers to take. If so it adds those that each could get to usable.
// It looks for naked and hidden singles only once, so it may allow too much.
func deal(combination rules.Set, offers, usable []rules.Set) bool {
	var once, twice, naked rules.Set
	for _, offer := range offers {
		offer &= combination
		if single(offer) {
			if offer&^naked == 0 {
				return false
			}
			naked |= offer
		}
		twice |= once & offer
		once |= offer
	}
	if once != combination {
		return false
	}
	for i, offer := range offers {
		offer &= combination
		if hidden := offer &^ twice; hidden != 0 {
			offer = hidden
		} else if !single(offer) {
			offer &^= naked
		}
		usable[i] |= offer
	}
	return true
}

// claim takes a digit that one of some cells must hold from every cell that
// sees all its places among them.
func (b *board) claim(digit rules.Set, cells []int) bool {
	places, first := 0, 0
	for _, cell := range cells {
		if b.candidates[cell]&digit == 0 {
			continue
		}
		if places++; places == 1 {
			first = cell
			copy(b.seeing, b.peers[cell])
			continue
		}
		for i, word := range b.peers[cell] {
			b.seeing[i] &= word
		}
	}
	if places <= 1 {
		return places == 1 && b.keep(first, digit)
	}
	for cell := range b.seeing.all {
		if !b.keep(cell, ^digit) {
			return false
		}
	}
	return true
}
