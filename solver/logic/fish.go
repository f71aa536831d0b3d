package logic

import "fmt"

// fish finds n rows in which a digit fits in only the same n columns. Those
// rows supply the digit to all n columns, so the rest of the columns cannot
// hold it. The same goes with rows and columns exchanged. For two lines this
// is an X-Wing, and for three a Swordfish.
func fish(b *board, n int) *finding {
	for digit := range allDigits.all() {
		if f := fishIn(b, n, digit, byRow, byColumn); f != nil {
			return f
		}
		if f := fishIn(b, n, digit, byColumn, byRow); f != nil {
			return f
		}
	}
	return nil
}

func fishIn(b *board, n, digit int, along, across direction) *finding {
	for base := range along.linesThrough(b.places[digit]).subsets(n) {
		baseCells := along.cellsOf(base)
		places := b.places[digit].and(baseCells)
		cover := across.linesThrough(places)
		if cover.size() != n {
			continue
		}
		coverCells := across.cellsOf(cover)
		if removes := b.candidates(coverCells.without(baseCells), digitOf(digit)); removes != nil {
			return &finding{
				removes: removes,
				because: places,
				premise: scope{baseCells.without(coverCells), digitOf(digit)},
				explain: func() string {
					return fmt.Sprintf("In %[1]s %[2]v, the %[3]ds fit only in %[4]s %[5]v, so those %[4]s get their %[3]ds from these %[1]s.",
						along.name, base, digit, across.name, cover)
				},
			}
		}
	}
	return nil
}

// A direction is the nine rows or the nine columns. They are numbered from 1,
// so a digitSet can hold a choice of them.
type direction struct {
	name  string
	lines []unit
}

var (
	byRow    = direction{"rows", rows}
	byColumn = direction{"columns", columns}
)

func (d direction) linesThrough(cells cellSet) digitSet {
	var numbers digitSet
	for i, line := range d.lines {
		if line.cells.meets(cells) {
			numbers |= digitOf(i + 1)
		}
	}
	return numbers
}

func (d direction) cellsOf(numbers digitSet) cellSet {
	var cells cellSet
	for number := range numbers.all() {
		cells = cells.or(d.lines[number-1].cells)
	}
	return cells
}
