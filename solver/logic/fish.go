package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// fish finds n rows in which a digit fits in only the same n columns. Those
// rows supply the digit to all n columns, so the rest of the columns cannot
// hold it. The same goes with rows and columns exchanged. For two lines this
// is an X-Wing, and for three a Swordfish.
func fish(b *board, n int) *finding {
	for digit := range b.allDigits.All() {
		if f := fishIn(b, n, digit, b.rows, b.columns); f != nil {
			return f
		}
		if f := fishIn(b, n, digit, b.columns, b.rows); f != nil {
			return f
		}
	}
	return nil
}

func fishIn(b *board, n int, digit uint8, along, across direction) *finding {
	for base := range subsets(along.linesWithFew(b.places[digit], n), n) {
		baseCells := along.cellsOf(base)
		places := b.places[digit].and(baseCells)
		cover := across.linesWithFew(places, n)
		if cover.Len() != n {
			continue
		}
		coverCells := across.cellsOf(cover)
		if removes := b.candidates(coverCells.without(baseCells), digitOf(digit)); removes != nil {
			return &finding{
				removes: removes,
				because: places,
				premise: scope{baseCells.without(coverCells), digitOf(digit)},
				explain: func() string {
					return b.say("In %[1]vs %[2]v, the %[3]vs fit only in %[4]vs %[5]v, so those %[4]vs get their %[3]vs from these %[1]vs.",
						along[0].Kind, lineNumbers(base), digit, across[0].Kind, lineNumbers(cover))
				},
			}
		}
	}
	return nil
}

// A direction is all the rows or all the columns. They are numbered from 1, so
// a [rules.Set] can hold a choice of them.
type direction []*group

// linesWithFew returns the lines that hold at least one of the cells, and no more than most.
func (d direction) linesWithFew(cells cellSet, most int) rules.Set {
	var numbers rules.Set
	for i, line := range d {
		if n := line.cells.and(cells).size(); 0 < n && n <= most {
			numbers |= digitOf(uint8(i + 1))
		}
	}
	return numbers
}

func (d direction) cellsOf(numbers rules.Set) cellSet {
	var cells cellSet
	for number := range numbers.All() {
		cells = cells.or(d[number-1].cells)
	}
	return cells
}

// lineNumbers words a choice of lines. They keep their numbers, whatever the page's symbols.
func lineNumbers(numbers rules.Set) string { return english.List(slices.Collect(numbers.All())) }
