package logic

import (
	"slices"
	"strconv"
)

// The rule of 45: a house adds up to 45, or its like in another size. Set the
// cages against some houses, and the sum of a few cells is left. Innies are cells
// of the houses, and outies are cells that stick out of them.

// mostLeftOver is the number of innies or outies that a person can still work with.
const mostLeftOver = 4

// houseRuns lists each house, each run of rows or of columns, and each two or three areas that touch.
func (l *ruleTables) houseRuns() (runs [][]*group) {
	for _, lines := range [...][]*group{l.rows, l.columns} {
		for first := range lines {
			for last := first; last < len(lines)-1 || last == first; last++ {
				runs = append(runs, lines[first:last+1])
			}
		}
	}
	for i, area := range l.areas {
		runs = append(runs, l.areas[i:i+1])
		neighbours := slices.DeleteFunc(slices.Clone(l.areas), func(other *group) bool { return !l.shareCage(area, other) })
		for j, second := range neighbours {
			runs = append(runs, []*group{area, second})
			for _, third := range neighbours[:j] {
				if !second.cells.meets(third.cells) {
					runs = append(runs, []*group{third, area, second})
				}
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b []*group) int { return len(a) - len(b) })
	return runs
}

// shareCage reports whether two houses lie apart, and a cage reaches from one into the other.
func (l *ruleTables) shareCage(g, h *group) bool {
	return !g.cells.meets(h.cells) && slices.ContainsFunc(l.cages, func(cage *group) bool { return cage.cells.meets(g.cells) && cage.cells.meets(h.cells) })
}

// leftOverSums returns the sums of innies and of outies, each from the fewest houses that give it.
func (b *board) leftOverSums() (sums []sum) {
	if len(b.cages) == 0 {
		return nil
	}
	cages, seen := b.cageSums(), map[cellSet]bool{}
	for _, cage := range cages {
		seen[cage.cells] = true
	}
	for _, houses := range b.runs() {
		for _, s := range b.leftOver(houses, cages) {
			if !seen[s.cells] {
				seen[s.cells], sums = true, append(sums, s)
			}
		}
	}
	return sums
}

func (b *board) leftOver(houses []*group, cages []sum) []sum {
	blanks, needed := cellsOfAll(houses).and(b.blanks), 0
	for _, house := range houses {
		needed += b.needs(house)
	}
	isInside := func(cage sum) bool { return cage.cells.within(blanks) }
	covers := func(cage sum) bool { return cage.cells.meets(blanks) }
	var inside, covering sum
	for _, cage := range cages {
		if isInside(cage) {
			inside.cells, inside.total = inside.cells.or(cage.cells), inside.total+cage.total
		}
		if covers(cage) {
			covering.cells, covering.total = covering.cells.or(cage.cells), covering.total+cage.total
		}
	}
	var sums []sum
	add := func(cells cellSet, total int, which string, counts func(sum) bool) {
		if n := cells.size(); n == 0 || n > mostLeftOver {
			return
		}
		counted := slices.DeleteFunc(slices.Clone(cages), func(cage sum) bool { return !counts(cage) })
		sums = append(sums, sum{cells, total, houses, counted, func(b *board) string {
			if len(counted) == 0 {
				return b.say("The empty cells of %v are %v, and must add up to %v.", houses, cells, total)
			}
			return b.say("The empty cells of %v must add up to %v, and those of the cages %v to %v, which leaves %v for %v.",
				houses, needed, which, addition(counted), total, cells)
		}})
	}
	if add(blanks.without(inside.cells), needed-inside.total, "that lie within them", isInside); blanks.within(covering.cells) {
		add(covering.cells.without(blanks), covering.total-needed, "that cover them", covers)
	}
	return sums
}

// addition words the total of some sums, as in "12 + 7 = 19".
func addition(sums []sum) string {
	text, total := strconv.Itoa(sums[0].total), sums[0].total
	for _, s := range sums[1:] {
		text, total = text+" + "+strconv.Itoa(s.total), total+s.total
	}
	if len(sums) == 1 {
		return text
	}
	return text + " = " + strconv.Itoa(total)
}
