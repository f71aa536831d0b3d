package logic

import "slices"

// simpleColouring follows a digit through the houses where it has just two
// places, and gives those places opposite colours. One colour then holds the
// digit throughout, and the other nowhere.
func simpleColouring(b *board) (found []*finding) {
	for digit := range b.allDigits.All() {
		for rest := b.places[digit]; !rest.empty(); {
			cl := cluster{digit: digit}
			cl.paint(b, rest.first(), 0)
			if f := cl.conclude(b); f != nil {
				found = append(found, f)
			}
			rest = rest.without(cl.cells())
		}
	}
	return found
}

// A cluster is the coloured places of one digit.
type cluster struct {
	digit   uint8
	colours [2]cellSet
	pairs   [][2]cell // that gave each other their colours
	houses  cellSet   // every cell of the houses that join them
}

func (cl *cluster) cells() cellSet { return cl.colours[0].or(cl.colours[1]) }

// paint colours a place, and gives the other colour to each partner that it has in a house.
func (cl *cluster) paint(b *board, c cell, colour int) {
	cl.colours[colour] = cl.colours[colour].or(cellOf(c))
	for _, g := range b.groupsOf[c] {
		within := b.places[cl.digit].and(g.cells)
		if partner := within.without(cl.cells()); g.isHouse && within.size() == 2 && !partner.empty() {
			cl.houses, cl.pairs = cl.houses.or(g.cells), append(cl.pairs, [2]cell{c, partner.first()})
			cl.paint(b, partner.first(), 1-colour)
		}
	}
}

// conclude removes a colour that sees itself, or else the candidates that see
// both colours.
func (cl cluster) conclude(b *board) *finding {
	digits := digitOf(cl.digit)
	targets := b.seenByAny(cl.colours[0]).and(b.seenByAny(cl.colours[1])).without(cl.cells())
	reason := "A cell that sees both groups cannot hold it."
	for i, colour := range cl.colours {
		if b.seenByAny(colour).meets(colour) {
			targets = colour
			reason = [2]string{"Two cells of the first group see each other.", "Two cells of the second group see each other."}[i]
		}
	}
	if !b.has(scope{targets, digits}) {
		return nil
	}
	return &finding{
		removes:  []scope{{targets, digits}},
		premises: []scope{{cl.houses, digits}},
		length:   len(cl.pairs),
		tell:     func(b *board) story { return cl.story(b, reason) },
	}
}

func (cl cluster) story(b *board, reason string) story {
	digits := digitOf(cl.digit)
	return story{
		text: b.say("Follow %v through the %v where it has two places: it is either in %v, or in %v. %v",
			cl.digit, b.allHouses(), cl.colours[0], cl.colours[1], reason),
		because:    cl.cells(),
		highlights: slices.Concat(b.highlight(FirstColour, cl.colours[0], digits), b.highlight(SecondColour, cl.colours[1], digits)),
		links: convert(cl.pairs, func(pair [2]cell) Link {
			return Link{b.marks(scope{cellOf(pair[0]), digits}), b.marks(scope{cellOf(pair[1]), digits}), true}
		}),
	}
}
