package general

import "github.com/sudokuscan/sudokuscan/rules"

// blameShare is the weight that one contradiction spreads over the cells of the
// constraint that met it. A cell starts with a weight of 1.
const blameShare = 4

// blame makes some cells likelier to be guessed, so that the search turns to
// the part of the grid where it keeps failing.
func (b *board) blame(cells []int) {
	for _, cell := range cells {
		b.weights[cell] += blameShare / float64(len(cells))
	}
}

// nextGuess returns a cell and a digit to try in it, or no digit if no cell is open.
func (s *search) nextGuess() (cell int, digit rules.Set) {
	if s.worksUpwards() {
		return s.lowestPlace()
	}
	if cell, open := s.hardestCell(); open {
		return cell, s.anyOf(s.candidates[cell])
	}
	return 0, 0
}

// worksUpwards reports whether to place the digits in order. That suits runs, as on renbans:
// once the 1s are placed, each run is known to hold a 2 or to lack a 1, and so on.
func (b *board) worksUpwards() bool { return b.Choices != nil }

// lowestPlace is like hardestCell, but a cell counts half as much for each step up to its lowest candidate.
func (b *board) lowestPlace() (cell int, digit rules.Set) {
	most := 0.0
	for c, digits := range b.candidates {
		if single(digits) {
			continue
		}
		if score := b.weights[c] / float64(digits.Len()<<lowest(digits)); score > most {
			cell, digit, most = c, digits&-digits, score
		}
	}
	return cell, digit
}

// hardestCell returns the open cell with the most weight for each of its
// candidates, or false if none is open.
func (b *board) hardestCell() (hardest int, open bool) {
	most := -1.0
	for cell, digits := range b.candidates {
		if single(digits) {
			continue
		}
		if score := b.weights[cell] / float64(digits.Len()); score > most {
			hardest, most = cell, score
		}
	}
	return hardest, most >= 0
}

// anyOf picks one of some digits at random, so that no two attempts make the same mistakes.
func (s *search) anyOf(digits rules.Set) rules.Set {
	for range s.random.Uint64() % uint64(digits.Len()) {
		digits &= digits - 1
	}
	return digits & -digits
}
