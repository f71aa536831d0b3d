package logic

import "slices"

// bugPlusOne finds a board that is one candidate away from a bivalue universal
// grave (BUG): two candidates in every empty cell, and two places for every
// digit that a house lacks. With any solution of such a board, the candidates
// that it leaves out would be a second. So that one candidate is true.
//
// A cage's sum could tell the two solutions apart, so a Killer has no BUG.
func bugPlusOne(b *board) []*finding {
	odd := b.blanks.without(b.cellsWith(2))
	if len(b.groups) > len(b.houses) || !b.mayTradeDigits() || odd.size() != 1 {
		return nil
	}
	c := odd.first()
	for digit := range b.options[c].All() {
		grave := *b
		grave.remove(odd, digit)
		if grave.options[c].Len() != 2 || slices.ContainsFunc(b.houses, grave.hasOtherThanTwoPlaces) {
			continue
		}
		return []*finding{{
			removes:  []scope{{odd, ^digitOf(digit)}},
			premises: []scope{{b.blanks, b.allDigits}},
			tell: func(b *board) story {
				return story{
					text: b.say("Without the %v in %v, every empty cell would have two candidates and every digit two places, "+
						"and such a grid never has just one solution.", digit, c),
					because: odd, highlights: b.highlight(FirstColour, odd, digitOf(digit)),
				}
			},
		}}
	}
	return nil
}

func (b *board) hasOtherThanTwoPlaces(house *group) bool {
	for digit := range b.optionsOf(house.cells).All() {
		if b.places[digit].and(house.cells).size() != 2 {
			return true
		}
	}
	return false
}
