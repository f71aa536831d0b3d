package logic

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/solver"
)

// simpleColouring follows a digit through the units where it has just two
// places, and gives those places opposite colours. One colour then holds the
// digit throughout, and the other nowhere.
func simpleColouring(b *board) *finding {
	for digit := range allDigits.all() {
		for rest := b.places[digit]; !rest.empty(); {
			ch := chainFrom(b.places[digit], rest.first())
			if f := ch.conclude(b, digit); f != nil {
				return f
			}
			rest = rest.without(ch.cells())
		}
	}
	return nil
}

// A chain is the coloured places of one digit.
type chain struct {
	colours [2]cellSet
	links   cellSet // every cell of the units that join them
}

func (ch *chain) cells() cellSet { return ch.colours[0].or(ch.colours[1]) }

func chainFrom(places cellSet, start solver.Cell) *chain {
	ch := &chain{}
	ch.paint(places, start, 0)
	return ch
}

func (ch *chain) paint(places cellSet, c solver.Cell, colour int) {
	ch.colours[colour] = ch.colours[colour].or(cellOf(c))
	for _, u := range []unit{rows[c.Row()], columns[c.Col()], boxes[c.Box()]} {
		if partner := places.and(u.cells).without(ch.cells()); places.and(u.cells).size() == 2 && !partner.empty() {
			ch.links = ch.links.or(u.cells)
			ch.paint(places, partner.first(), 1-colour)
		}
	}
}

// conclude removes a colour that sees itself, or else the candidates that see
// both colours.
func (ch *chain) conclude(b *board, digit int) *finding {
	targets := seenByAny(ch.colours[0]).and(seenByAny(ch.colours[1])).without(ch.cells())
	reason := "A cell that sees both groups cannot hold it."
	for i, colour := range ch.colours {
		if seenByAny(colour).meets(colour) {
			targets = colour
			reason = fmt.Sprintf("Two cells of the %s group see each other.", [2]string{"first", "second"}[i])
		}
	}
	removes := b.candidates(targets, digitOf(digit))
	if removes == nil {
		return nil
	}
	return &finding{
		removes: removes,
		because: ch.cells(),
		premise: scope{ch.links, digitOf(digit)},
		explain: func() string {
			return fmt.Sprintf("Follow %d through the rows, columns and boxes where it has two places: it is either in %v, or in %v. %s",
				digit, ch.colours[0], ch.colours[1], reason)
		},
	}
}
