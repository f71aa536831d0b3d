package logic

import "github.com/sudokuscan/sudokuscan/rules"

// nakedSubset finds n cells of a group that have only n candidates between
// them. They use those digits up, so the rest of the group cannot have them.
func nakedSubset(b *board, n int) *finding {
	for _, g := range b.groups {
		var possible rules.Set
		for _, c := range g.Cells {
			if b.options[c].Len() <= n {
				possible |= b.options[c]
			}
		}
		for digits := range subsets(possible, n) {
			if f := nakedIn(b, g, digits); f != nil {
				return f
			}
		}
	}
	return nil
}

func nakedIn(b *board, g *group, digits rules.Set) *finding {
	others := b.allDigits &^ digits
	cells := b.blanks.and(g.cells).without(b.placesOf(others))
	if cells.size() != digits.Len() {
		return nil
	}
	removes := b.candidates(g.cells.without(cells), digits)
	if removes == nil {
		return nil
	}
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{cells, others},
		explain: func() string {
			return b.say("In %v, %v can hold only %v, so they use those digits up.", g, cells, digits)
		},
	}
}

// hiddenSubset finds n digits that have only n places in a house between them.
// They fill those cells, which leaves no room there for other digits.
func hiddenSubset(b *board, n int) *finding {
	for _, house := range b.houses {
		possible, _ := b.optionsIn(house)
		for digit := range possible.All() {
			if b.places[digit].and(house.cells).size() > n {
				possible &^= digitOf(digit)
			}
		}
		for digits := range subsets(possible, n) {
			if f := hiddenIn(b, house, digits); f != nil {
				return f
			}
		}
	}
	return nil
}

func hiddenIn(b *board, house *group, digits rules.Set) *finding {
	cells := b.placesOf(digits).and(house.cells)
	if cells.size() != digits.Len() {
		return nil
	}
	removes := b.candidates(cells, b.allDigits&^digits)
	if removes == nil {
		return nil
	}
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{house.cells.without(cells), digits},
		explain: func() string {
			return b.say("In %v, the digits %v fit only in %v, so they fill those cells.", house, digits, cells)
		},
	}
}
