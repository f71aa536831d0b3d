package logic

import (
	"iter"
	"slices"
)

// complexFish finds n houses of any kind, the base, in which the places of a digit
// lie in n-1 other houses, the cover, or else are fins. The base needs the digit n
// times and the cover can give it only n-1 times, so a fin holds it. Franken and
// mutant fish, with fins or without, all come to that.
func complexFish(b *board, n int) (found []*finding) {
	for digit := range b.allDigits.All() {
		open := b.lacking(digit, b.houses)
		for target := range b.places[digit].all() {
			body := b.places[digit].without(b.peers[target])
			houses := slices.DeleteFunc(slices.Clone(open), func(g *group) bool { return g.cells.has(target) })
			if b.canServe(houses, body) {
				continue
			}
			for base := range bases(houses, body, n) {
				if cover, ok := b.coverOf(body.and(cellsOfAll(base)), n-1); ok && cover != nil {
					found = append(found, b.complexFishOf(digit, slices.Clone(base), cover, body))
					break
				}
			}
		}
	}
	return found
}

// lacking returns those of some houses that do not hold a digit yet.
func (b *board) lacking(digit uint8, houses []*group) []*group {
	return slices.DeleteFunc(slices.Clone(houses), func(g *group) bool { return g.cells.meets(b.holders[digit]) })
}

// canServe reports whether a digit can be put into some of its places so that each house
// gets it. Where it can there is no fish, and that is far quicker to learn than to search.
func (l *ruleTables) canServe(houses []*group, places cellSet) bool {
	if len(houses) == 0 {
		return true
	}
	for c := range places.and(houses[0].cells).all() {
		rest := slices.DeleteFunc(slices.Clone(houses), func(g *group) bool { return g.cells.has(c) })
		if l.canServe(rest, places.without(l.peers[c])) {
			return true
		}
	}
	return false
}

// bases yields each choice of n houses of which no two share one of some places. It reuses the slice.
func bases(houses []*group, places cellSet, n int) iter.Seq[[]*group] {
	return func(yield func([]*group) bool) {
		var grow func(base, rest []*group, taken cellSet) bool
		grow = func(base, rest []*group, taken cellSet) bool {
			if len(base) == n {
				return yield(base)
			}
			for i, house := range rest {
				if own := places.and(house.cells); !own.meets(taken) && !grow(append(base, house), rest[i+1:], taken.or(own)) {
					return false
				}
			}
			return true
		}
		grow(make([]*group, 0, n), houses, cellSet{})
	}
}

// coverOf finds at most n groups that hold some cells between them.
func (l *ruleTables) coverOf(cells cellSet, n int) (cover []*group, ok bool) {
	if cells.empty() || n == 0 {
		return nil, cells.empty()
	}
	for _, g := range l.groupsOf[cells.first()] {
		if rest, ok := l.coverOf(cells.without(g.cells), n-1); ok {
			return append(rest, g), true
		}
	}
	return nil, false
}

func (b *board) complexFishOf(digit uint8, base, cover []*group, body cellSet) *finding {
	digits, baseCells := digitOf(digit), cellsOfAll(base)
	fins := b.places[digit].and(baseCells).without(body)
	return &finding{
		removes:  []scope{{b.seenByAll(fins), digits}},
		premises: []scope{{baseCells, digits}},
		tell: func(b *board) story {
			return story{
				text:    b.say("Apart from %v, %v. So %v.", fins, b.shortfall(digit, base, cover), b.isTrue(node{digit, fins})),
				because: b.places[digit].and(baseCells), groups: base,
				highlights: append(b.highlight(FirstColour, fins, digits), b.highlight(Pattern, baseCells, digits)...),
			}
		},
	}
}

func (l *ruleTables) shortfall(digit uint8, base, cover []*group) string {
	return l.say("the %vs of %v fit only in %v, which cannot give them one each", digit, base, cover)
}
