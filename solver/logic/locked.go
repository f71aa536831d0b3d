package logic

func pointing(b *board) []*finding { return lockedCandidates(b, b.areas) }
func claiming(b *board) []*finding { return lockedCandidates(b, b.lines) }

// lockedCandidates finds a digit whose places in one of the houses all lie in
// another group, which then cannot hold the digit anywhere else.
func lockedCandidates(b *board, houses []*group) (found []*finding) {
	for _, house := range houses {
		digits, _ := b.optionsIn(house)
		for digit := range digits.All() {
			places := b.places[digit].and(house.cells)
			for _, other := range b.groupsOf[places.first()] {
				if places.within(other.cells) && b.places[digit].and(other.cells) != places {
					found = append(found, lockedIn(digit, house, other))
				}
			}
		}
	}
	return found
}

func lockedIn(digit uint8, house, other *group) *finding {
	return &finding{
		removes:  []scope{{other.cells.without(house.cells), digitOf(digit)}},
		premises: []scope{{house.cells.without(other.cells), digitOf(digit)}},
		tell: func(b *board) story {
			places := b.places[digit].and(house.cells)
			return story{
				text:    b.say("In %v, the %v fits only in %v, so %v gets its %v from one of these.", house, digit, places, other, digit),
				because: places, groups: []*group{house}, highlights: b.highlight(Pattern, places, digitOf(digit)),
			}
		},
	}
}
