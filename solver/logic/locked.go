package logic

func pointing(b *board) *finding { return lockedCandidates(b, b.areas) }
func claiming(b *board) *finding { return lockedCandidates(b, b.lines) }

// lockedCandidates finds a digit whose places in one of the houses all lie in
// another group, which then cannot hold the digit anywhere else.
func lockedCandidates(b *board, houses []*group) *finding {
	for _, house := range houses {
		digits, _ := b.optionsIn(house)
		for digit := range digits.All() {
			places := b.places[digit].and(house.cells)
			for _, other := range b.groupsOf[places.first()] {
				if places.without(other.cells).empty() && b.places[digit].and(other.cells) != places {
					return lockedIn(b, digit, house, other)
				}
			}
		}
	}
	return nil
}

func lockedIn(b *board, digit uint8, house, other *group) *finding {
	places := b.places[digit].and(house.cells)
	return &finding{
		removes: b.candidates(other.cells.without(places), digitOf(digit)),
		because: places,
		premise: scope{house.cells.without(other.cells), digitOf(digit)},
		explain: func() string {
			return b.say("In %v, the %v fits only in %v, so %v gets its %v from one of these.",
				house, digit, places, other, digit)
		},
	}
}
