package general

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A choice is some cells that hold the digits of one of some sets. The board has a further cell for it, whose
// candidates are the numbers of those sets. So the search can guess a set, and need not try its digits in every order.
type choice struct {
	members []int // the last is that further cell
	sets    []rules.Set
}

func (b *board) newChoice(from rules.Choice) *choice {
	b.candidates, b.weights = append(b.candidates, upTo(len(from.Sets))), append(b.weights, 1)
	return &choice{append(slices.Clip(from.From.Cells), len(b.candidates)-1), from.Sets}
}

func (c *choice) cells() []int { return c.members }

// narrow does what that of a [cage] does, with the sets as the combinations.
func (c *choice) narrow(b *board) bool {
	var offers, usable [rules.MaxSize]rules.Set
	n := len(c.members) - 1
	for i, cell := range c.members[:n] {
		offers[i] = b.candidates[cell]
	}
	left, needed := b.candidates[c.members[n]], upTo(b.Size)
	for number := range left.All() {
		if set := c.sets[number-1]; deal(set, offers[:n], usable[:n]) {
			needed &= set
		} else {
			left &^= rules.SetOf(number)
		}
	}
	return b.keep(c.members[n], left) && b.share(c.members[:n], usable[:], needed)
}
