package logic

import "github.com/sudokuscan/sudokuscan/rules"

// A board is one grid with pencil marks. The marks are kept both by cell and by
// digit, since techniques ask both ways.
type board struct {
	*ruleTables
	digits  rules.Digits // of all grids, which share them. Only [grids.apply] writes one
	blanks  cellSet
	options [maxCells]rules.Set        // the candidates of each cell; none once it is filled
	places  [rules.MaxSize + 1]cellSet // the cells in which each digit is a candidate
	holders [rules.MaxSize + 1]cellSet // the cells that hold each digit
}

// A candidate is a [Candidate] by the index of its cell.
type candidate struct {
	cell  cell
	digit uint8
}

func newBoard(l *ruleTables, digits rules.Digits) *board {
	b := &board{ruleTables: l, digits: digits}
	for c, i := range l.indexes {
		if digit := digits[i]; digit == 0 {
			b.blanks = b.blanks.or(cellOf(cell(c)))
		} else {
			b.holders[digit] = b.holders[digit].or(cellOf(cell(c)))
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
	for _, s := range f.removes {
		for digit := range (s.digits & b.allDigits).All() {
			b.remove(s.cells, digit)
		}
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
	for digit := range (digits & b.allDigits).All() {
		cells = cells.or(b.places[digit])
	}
	return cells
}

// optionsIn returns the digits that have a place in a group, and those that have several.
func (b *board) optionsIn(g *group) (once, twice rules.Set) {
	for _, c := range g.members {
		twice |= once & b.options[c]
		once |= b.options[c]
	}
	return once, twice
}

// has reports whether a candidate is left in a scope.
func (b *board) has(s scope) bool { return b.placesOf(s.digits).meets(s.cells) }

// candidates lists those that are left in some scopes, by digit and then by cell.
func (b *board) candidates(scopes ...scope) (found []candidate) {
	for digit := range b.allDigits.All() {
		for c := range b.places[digit].and(cellsFor(digit, scopes)).all() {
			found = append(found, candidate{c, digit})
		}
	}
	return found
}

// optionsOf returns the candidates that some cells have between them.
func (b *board) optionsOf(cells cellSet) (digits rules.Set) {
	for c := range cells.all() {
		digits |= b.options[c]
	}
	return digits
}

// limitedTo returns those of some cells that are empty, and have no candidates but these.
func (b *board) limitedTo(digits rules.Set, among cellSet) cellSet {
	return b.blanks.and(among).without(b.placesOf(^digits))
}

// cellsWith returns the cells that have exactly n candidates.
func (b *board) cellsWith(n int) cellSet {
	var cells cellSet
	for c := range b.blanks.all() {
		if b.options[c].Len() == n {
			cells = cells.or(cellOf(c))
		}
	}
	return cells
}
