package general

import "github.com/sudokuscan/sudokuscan/rules"

// A house is some cells that hold each digit once.
type house []int

func (h house) cells() []int { return h }

// narrow takes the settled digits from the open cells, and settles hidden singles.
func (h house) narrow(b *board) bool {
	var once, twice, settled, repeated rules.Set
	for _, cell := range h {
		digits := b.candidates[cell]
		twice |= once & digits
		once |= digits
		if !single(digits) {
			digits = 0
		}
		repeated |= settled & digits
		settled |= digits
	}
	if repeated != 0 || once != upTo(len(h)) {
		return false
	}
	hidden := once &^ twice &^ settled
	if hidden|settled&twice == 0 {
		return true
	}
	for _, cell := range h {
		digits := b.candidates[cell]
		switch own := digits & hidden; {
		case own != 0:
			if !single(own) || !b.keep(cell, own) {
				return false
			}
		case !single(digits) && !b.keep(cell, ^settled):
			return false
		}
	}
	return true
}
