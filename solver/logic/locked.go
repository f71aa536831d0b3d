package logic

import "fmt"

// lockedCandidates finds a digit whose places in one unit all lie in a second
// unit, which then cannot hold the digit anywhere else. From a box to a line
// this is called pointing, and from a line to a box claiming.
func lockedCandidates(from, to []unit) func(*board) *finding {
	return func(b *board) *finding {
		for _, first := range from {
			for digit := range b.optionsOf(first.cells).all() {
				if f := lockedIn(b, digit, first, to); f != nil {
					return f
				}
			}
		}
		return nil
	}
}

func lockedIn(b *board, digit int, first unit, to []unit) *finding {
	places := b.places[digit].and(first.cells)
	for _, second := range to {
		if !places.without(second.cells).empty() {
			continue
		}
		if removes := b.candidates(second.cells.without(places), digitOf(digit)); removes != nil {
			return &finding{
				removes: removes,
				because: places,
				premise: scope{first.cells.without(second.cells), digitOf(digit)},
				explain: func() string {
					return fmt.Sprintf("In %s, %d fits only in %v, so %s gets its %d from one of these.",
						first.name, digit, places, second.name, digit)
				},
			}
		}
	}
	return nil
}
