package logic

import "fmt"

// nakedSubset finds n cells of a unit that have only n candidates between
// them. They use those digits up, so the rest of the unit cannot have them.
func nakedSubset(b *board, n int) *finding { return eachSubset(b, n, nakedIn) }

func nakedIn(b *board, u unit, digits digitSet) *finding {
	cells := b.blanks.and(u.cells).without(b.placesOf(allDigits &^ digits))
	if cells.size() != digits.size() {
		return nil
	}
	removes := b.candidates(u.cells.without(cells), digits)
	if removes == nil {
		return nil
	}
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{cells, allDigits &^ digits},
		explain: func() string {
			return fmt.Sprintf("In %s, %v can hold only %v, so they use those digits up.", u.name, cells, digits)
		},
	}
}

// hiddenSubset finds n digits that have only n places in a unit between them.
// They fill those cells, which leaves no room there for other digits.
func hiddenSubset(b *board, n int) *finding { return eachSubset(b, n, hiddenIn) }

func hiddenIn(b *board, u unit, digits digitSet) *finding {
	cells := b.placesOf(digits).and(u.cells)
	if cells.size() != digits.size() {
		return nil
	}
	removes := b.candidates(cells, allDigits&^digits)
	if removes == nil {
		return nil
	}
	return &finding{
		removes: removes,
		because: cells,
		premise: scope{u.cells.without(cells), digits},
		explain: func() string {
			return fmt.Sprintf("In %s, the digits %v fit only in %v, so they fill those cells.", u.name, digits, cells)
		},
	}
}

// eachSubset tries every choice of n missing digits in every unit.
func eachSubset(b *board, n int, try func(*board, unit, digitSet) *finding) *finding {
	for _, u := range units {
		for digits := range b.optionsOf(u.cells).subsets(n) {
			if f := try(b, u, digits); f != nil {
				return f
			}
		}
	}
	return nil
}
