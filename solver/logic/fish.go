package logic

import (
	"iter"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A fishPattern is n base lines in which a digit fits only where n cover lines cross
// them, but for some fins. Without fins, the base supplies the digit to the whole
// cover, so the rest of the cover cannot hold it. With fins, either that is so or
// a fin holds the digit, which still rules out the cells that see every fin.
type fishPattern struct {
	digit         uint8
	along, across direction
	base, cover   rules.Set
	fins          cellSet
}

// finLines is how many lines the fins may take up beside the cover. Fins that spread wider have no cell in common.
const finLines = 2

// fish finds an X-Wing for two lines, a Swordfish for three and a Jellyfish for four.
func fish(b *board, n int) (found []*finding) {
	for s := range b.fishPatterns(n, 0) {
		found = append(found, s.finding(b))
	}
	return found
}

// finnedFish finds a fish that would be whole without its fins.
func finnedFish(b *board, n int) []*finding { return fishWithFins(b, n, false) }

// sashimiFish finds a finned fish in which the fins stand in for a missing place.
func sashimiFish(b *board, n int) []*finding { return fishWithFins(b, n, true) }

func fishWithFins(b *board, n int, sashimi bool) (found []*finding) {
	for s := range b.fishPatterns(n, finLines) {
		body := b.places[s.digit].without(s.fins)
		if thin := s.along.linesWithFew(body, 1)&s.base != 0; !s.fins.empty() && thin == sashimi {
			found = append(found, s.finding(b))
		}
	}
	return found
}

// fishPatterns yields those of n lines that remove a candidate, with fins in up to spare lines.
func (b *board) fishPatterns(n, spare int) iter.Seq[fishPattern] {
	return func(yield func(fishPattern) bool) {
		for digit := range b.allDigits.All() {
			for _, s := range [...]fishPattern{{along: b.rows, across: b.columns}, {along: b.columns, across: b.rows}} {
				s.digit = digit
				for s.base = range subsets(s.along.linesWithFew(b.places[digit], n+spare), n) {
					if !b.covers(s, spare, yield) {
						return
					}
				}
			}
		}
	}
}

// covers yields a fishPattern with each cover that suits its base, and reports whether to go on.
func (b *board) covers(s fishPattern, spare int, yield func(fishPattern) bool) bool {
	n, baseCells := s.base.Len(), s.along.cellsOf(s.base)
	places, outside := b.places[s.digit].and(baseCells), b.places[s.digit].without(baseCells)
	crossed := s.across.linesWithFew(places, n)
	if crossed.Len() > n+spare {
		return true
	}
	for s.cover = range subsets(crossed, n) {
		coverCells := s.across.cellsOf(s.cover)
		s.fins = places.without(coverCells)
		if b.seeingAll(s.fins, outside.and(coverCells)).empty() {
			continue
		}
		if !yield(s) {
			return false
		}
	}
	return true
}

func (s fishPattern) finding(b *board) *finding {
	digits, baseCells, coverCells := digitOf(s.digit), s.along.cellsOf(s.base), s.across.cellsOf(s.cover)
	return &finding{
		removes:  []scope{{b.seeingAll(s.fins, coverCells.without(baseCells)), digits}},
		premises: []scope{{baseCells.without(coverCells), digits}},
		tell: func(b *board) story {
			format := "In %[1]vs %[2]v, the %[3]vs fit only in %[4]vs %[5]v, so those %[4]vs get their %[3]vs from these %[1]vs."
			if !s.fins.empty() {
				format = "In %[1]vs %[2]v, the %[3]vs fit only in %[4]vs %[5]v, but for the fin in %[6]v. " +
					"Either the fin holds one, or those %[4]vs get their %[3]vs from these %[1]vs."
			}
			return story{
				text:       b.say(format, s.along[0].Kind, b.lineNumbers(s.along.lines(s.base)), s.digit, s.across[0].Kind, b.lineNumbers(s.across.lines(s.cover)), s.fins),
				because:    b.places[s.digit].and(baseCells),
				groups:     s.along.lines(s.base),
				highlights: append(b.highlight(FirstColour, s.fins, digits), b.highlight(Pattern, baseCells, digits)...),
			}
		},
	}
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

func (d direction) lines(numbers rules.Set) (lines []*group) {
	for number := range numbers.All() {
		lines = append(lines, d[number-1])
	}
	return lines
}

func (d direction) cellsOf(numbers rules.Set) cellSet {
	var cells cellSet
	for number := range numbers.All() {
		cells = cells.or(d[number-1].cells)
	}
	return cells
}
