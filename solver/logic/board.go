package logic

import "github.com/sudokuscan/sudokuscan/solver"

// A board is a grid with pencil marks. The marks are kept both by cell and by
// digit, since techniques ask both ways.
type board struct {
	grid    solver.Grid
	blanks  cellSet
	options [81]digitSet // the candidates of each cell; none once it is filled
	places  [10]cellSet  // the cells in which each digit is a candidate
}

func newBoard(g solver.Grid) *board {
	b := &board{grid: g}
	var barred [10]cellSet
	for c := range solver.Cell(81) {
		if d := g[c]; d != 0 {
			barred[d] = barred[d].or(peers(c))
		} else {
			b.blanks = b.blanks.or(cellOf(c))
		}
	}
	for d := range allDigits.all() {
		b.places[d] = b.blanks.without(barred[d])
		for c := range b.places[d].all() {
			b.options[c] |= digitOf(d)
		}
	}
	return b
}

func (b *board) apply(f *finding) {
	if f.places() {
		b.fill(f.fills.Cell, f.fills.Digit)
	}
	for _, c := range f.removes {
		b.remove(c.Cell, c.Digit)
	}
}

func (b *board) fill(c solver.Cell, digit int) {
	b.grid[c] = uint8(digit)
	b.blanks = b.blanks.without(cellOf(c))
	for d := range b.options[c].all() {
		b.remove(c, d)
	}
	for peer := range b.places[digit].and(peers(c)).all() {
		b.remove(peer, digit)
	}
}

func (b *board) remove(c solver.Cell, digit int) {
	b.options[c] &^= digitOf(digit)
	b.places[digit] = b.places[digit].without(cellOf(c))
}

// placesOf returns the cells in which any of the digits is a candidate.
func (b *board) placesOf(digits digitSet) cellSet {
	var cells cellSet
	for d := range digits.all() {
		cells = cells.or(b.places[d])
	}
	return cells
}

// optionsOf returns the digits that are a candidate in any of the cells.
func (b *board) optionsOf(cells cellSet) digitSet {
	var digits digitSet
	for c := range cells.all() {
		digits |= b.options[c]
	}
	return digits
}

// candidates lists the candidates that are left of some digits in some cells.
func (b *board) candidates(cells cellSet, digits digitSet) []Candidate {
	var found []Candidate
	for d := range digits.all() {
		for c := range b.places[d].and(cells).all() {
			found = append(found, Candidate{c, d})
		}
	}
	return found
}
