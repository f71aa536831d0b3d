package logic

import "fmt"

func pointing(b *board) *finding { return lockedCandidates(b, boxes, lines) }
func claiming(b *board) *finding { return lockedCandidates(b, lines, boxes) }

// lockedCandidates finds a digit whose places in one unit all lie in a second
// unit, which then cannot hold the digit anywhere else.
func lockedCandidates(b *board, from, to []unit) *finding {
	for _, first := range from {
		for digit := range b.optionsOf(first.cells).all() {
			places := b.places[digit].and(first.cells)
			for _, second := range to {
				if places.without(second.cells).empty() && b.places[digit].and(second.cells) != places {
					return lockedIn(b, digit, first, second)
				}
			}
		}
	}
	return nil
}

func lockedIn(b *board, digit int, first, second unit) *finding {
	places := b.places[digit].and(first.cells)
	return &finding{
		removes: b.candidates(second.cells.without(places), digitOf(digit)),
		because: places,
		premise: scope{first.cells.without(second.cells), digitOf(digit)},
		explain: func() string {
			return fmt.Sprintf("In %s, the %d fits only in %v, so %s gets its %d from one of these.",
				first.name, digit, places, second.name, digit)
		},
	}
}
