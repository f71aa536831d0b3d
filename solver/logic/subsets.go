package logic

import "github.com/sudokuscan/sudokuscan/rules"

// nakedSubset finds n cells of a group that have only n candidates between
// them. They use those digits up, so the rest of the group cannot have them.
func nakedSubset(b *board, n int) (found []*finding) {
	for _, g := range b.groups {
		var possible rules.Set
		for _, c := range g.members {
			if b.options[c].Len() <= n {
				possible |= b.options[c]
			}
		}
		for digits := range subsets(possible, n) {
			cells := b.limitedTo(digits, g.cells)
			if cells.size() == n && b.has(scope{g.cells.without(cells), digits}) {
				found = append(found, nakedIn(g, cells, digits))
			}
		}
	}
	return found
}

func nakedIn(g *group, cells cellSet, digits rules.Set) *finding {
	return &finding{
		removes:  []scope{{g.cells.without(cells), digits}},
		premises: []scope{{cells, ^digits}},
		tell: func(b *board) story {
			return story{
				text:    b.say("In %v, %v can hold only %v, so they use those digits up.", g, cells, digits),
				because: cells, groups: []*group{g}, highlights: b.highlight(Pattern, cells, digits),
			}
		},
	}
}

// hiddenSubset finds n digits that have only n places in a house between them.
// They fill those cells, which leaves no room there for other digits.
func hiddenSubset(b *board, n int) (found []*finding) {
	for _, house := range b.houses {
		possible, _ := b.optionsIn(house)
		for digit := range possible.All() {
			if b.places[digit].and(house.cells).size() > n {
				possible &^= digitOf(digit)
			}
		}
		for digits := range subsets(possible, n) {
			cells := b.placesOf(digits).and(house.cells)
			if cells.size() == n && b.has(scope{cells, ^digits}) {
				found = append(found, hiddenIn(house, cells, digits))
			}
		}
	}
	return found
}

func hiddenIn(house *group, cells cellSet, digits rules.Set) *finding {
	return &finding{
		removes:  []scope{{cells, ^digits}},
		premises: []scope{{house.cells.without(cells), digits}},
		tell: func(b *board) story {
			return story{
				text:    b.say("In %v, the digits %v fit only in %v, so they fill those cells.", house, digits, cells),
				because: cells, groups: []*group{house}, highlights: b.highlight(Pattern, cells, digits),
			}
		},
	}
}
