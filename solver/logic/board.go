package logic

import "github.com/sudokuscan/sudokuscan/rules"

// A board is a grid with pencil marks. The marks are kept both by cell and by
// digit, since techniques ask both ways.
type board struct {
	*layout
	blanks  cellSet
	options [maxCells]rules.Set        // the candidates of each cell; none once it is filled
	places  [rules.MaxSize + 1]cellSet // the cells in which each digit is a candidate
	holders [rules.MaxSize + 1]cellSet // the cells that hold each digit
}

// A candidate is a digit in a cell.
type candidate struct {
	cell  cell
	digit uint8
}

func newBoard(l *layout, digits rules.Digits) *board {
	b := &board{layout: l}
	for i, digit := range digits {
		if digit == 0 {
			b.blanks = b.blanks.or(cellOf(cell(i)))
		} else {
			b.holders[digit] = b.holders[digit].or(cellOf(cell(i)))
		}
	}
	for digit := range l.allDigits.All() {
		b.places[digit] = b.blanks.without(l.seenByAny(b.holders[digit]))
		for c := range b.places[digit].all() {
			b.options[c] |= digitOf(digit)
		}
	}
	return b
}

func (b *board) apply(f *finding) {
	if f.places() {
		b.fill(f.fills.cell, f.fills.digit)
	}
	for _, c := range f.removes {
		b.remove(cellOf(c.cell), c.digit)
	}
}

func (b *board) fill(c cell, digit uint8) {
	filled := cellOf(c)
	b.holders[digit] = b.holders[digit].or(filled)
	b.blanks = b.blanks.without(filled)
	for other := range b.options[c].All() {
		b.places[other] = b.places[other].without(filled)
	}
	b.options[c] = 0
	b.remove(b.peers[c], digit)
}

func (b *board) remove(cells cellSet, digit uint8) {
	for c := range b.places[digit].and(cells).all() {
		b.options[c] &^= digitOf(digit)
	}
	b.places[digit] = b.places[digit].without(cells)
}

// placesOf returns the cells in which any of the digits is a candidate.
func (b *board) placesOf(digits rules.Set) cellSet {
	var cells cellSet
	for digit := range digits.All() {
		cells = cells.or(b.places[digit])
	}
	return cells
}

// optionsIn returns the digits that have a place in a group, and those that have several.
func (b *board) optionsIn(g *group) (once, twice rules.Set) {
	for _, c := range g.Cells {
		twice |= once & b.options[c]
		once |= b.options[c]
	}
	return once, twice
}

// candidates lists the candidates that are left of some digits in some cells.
func (b *board) candidates(cells cellSet, digits rules.Set) []candidate {
	var found []candidate
	for digit := range digits.All() {
		for c := range b.places[digit].and(cells).all() {
			found = append(found, candidate{c, digit})
		}
	}
	return found
}
