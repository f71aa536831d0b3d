package logic

import "slices"

// One of the fins of a [complexFish] is true. Where no cell sees them all, the
// fish rules nothing out, but its fins in two parts are a strong link for a chain.

// The limits of a fish that is still worth following as one link.
const mostBaseHouses, mostPlacesInBaseHouse, mostFins = 3, 4, 4

func fishLinks(b *board) (links []strongLink) {
	for digit := range b.allDigits.All() {
		s := fishLinker{board: b, digit: digit, open: b.lacking(digit, b.houses), seen: map[cellSet]bool{}}
		narrow := slices.DeleteFunc(slices.Clone(s.open), func(g *group) bool { return b.places[digit].and(g.cells).size() > mostPlacesInBaseHouse })
		for n := 2; n <= mostBaseHouses; n++ {
			for base := range bases(narrow, b.places[digit], n) {
				s.cover(base, nil, s.joining(base), b.places[digit].and(cellsOfAll(base)))
			}
		}
		links = append(links, s.links...)
	}
	return links
}

// A fishLinker gathers the links of one digit.
type fishLinker struct {
	*board
	digit uint8
	open  []*group         // the houses that lack the digit
	seen  map[cellSet]bool // the fins that have their links
	links []strongLink
}

// joining returns the houses that share a place with several houses of a base.
func (s *fishLinker) joining(base []*group) (houses []*group) {
	for _, house := range s.open {
		places, shared := s.places[s.digit].and(house.cells), 0
		for _, g := range base {
			if g.cells.meets(places) {
				shared++
			}
		}
		if shared > 1 {
			houses = append(houses, house)
		}
	}
	return houses
}

// cover completes a cover from some houses in every way, and links the fins that each leaves.
func (s *fishLinker) cover(base, cover, houses []*group, fins cellSet) {
	if len(cover) < len(base)-1 {
		for i, house := range houses {
			s.cover(base, append(cover, house), houses[i+1:], fins.without(house.cells))
		}
	} else if fins.size() <= mostFins && !s.seen[fins] {
		s.seen[fins] = true
		s.split(strongLink{base: slices.Clone(base), cover: slices.Clone(cover)}, cellOf(fins.first()), fins.without(cellOf(fins.first())), cellSet{})
	}
}

// split deals the rest of the fins to two parts in every way that leaves each in sight of a place.
func (s *fishLinker) split(link strongLink, one, rest, other cellSet) {
	switch places := s.places[s.digit]; {
	case s.seeingAll(one, places).empty(), s.seeingAll(other, places).empty():
	case !rest.empty():
		next := cellOf(rest.first())
		s.split(link, one.or(next), rest.without(next), other)
		s.split(link, one, rest.without(next), other.or(next))
	case !other.empty():
		link.nodes = []node{{s.digit, one}, {s.digit, other}}
		s.links = append(s.links, link)
	}
}
