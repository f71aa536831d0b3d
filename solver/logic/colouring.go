package logic

// simpleColouring follows a digit through the houses where it has just two
// places, and gives those places opposite colours. One colour then holds the
// digit throughout, and the other nowhere.
func simpleColouring(b *board) *finding {
	for digit := range b.allDigits.All() {
		for rest := b.places[digit]; !rest.empty(); {
			var ch chain
			ch.paint(b.layout, b.places[digit], rest.first(), 0)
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
	links   cellSet // every cell of the houses that join them
}

func (ch *chain) cells() cellSet { return ch.colours[0].or(ch.colours[1]) }

// paint colours a place, and gives the other colour to each partner that it has in a house.
func (ch *chain) paint(l *layout, places cellSet, c cell, colour int) {
	ch.colours[colour] = ch.colours[colour].or(cellOf(c))
	for _, g := range l.groupsOf[c] {
		within := places.and(g.cells)
		if partner := within.without(ch.cells()); g.isHouse() && within.size() == 2 && !partner.empty() {
			ch.links = ch.links.or(g.cells)
			ch.paint(l, places, partner.first(), 1-colour)
		}
	}
}

// conclude removes a colour that sees itself, or else the candidates that see
// both colours.
func (ch *chain) conclude(b *board, digit uint8) *finding {
	targets := b.seenByAny(ch.colours[0]).and(b.seenByAny(ch.colours[1])).without(ch.cells())
	reason := "A cell that sees both groups cannot hold it."
	for i, colour := range ch.colours {
		if b.seenByAny(colour).meets(colour) {
			targets = colour
			reason = "Two cells of the " + [2]string{"first", "second"}[i] + " group see each other."
		}
	}
	removes := b.candidates(targets, digitOf(digit))
	if removes == nil {
		return nil
	}
	first, second := ch.colours[0], ch.colours[1]
	return &finding{
		removes: removes,
		because: ch.cells(),
		premise: scope{ch.links, digitOf(digit)},
		explain: func() string {
			return b.say("Follow %v through the %v where it has two places: it is either in %v, or in %v. %v",
				digit, b.allHouses(), first, second, reason)
		},
	}
}
