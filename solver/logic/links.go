package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A node is the claim that a digit is in one of some cells. Most have one cell.
type node struct {
	digit uint8
	cells cellSet
}

func (n node) scope() scope { return scope{n.cells, digitOf(n.digit)} }

// A strongLink is some nodes of which at most one is false. They are one of:
//   - the places of a digit in a house, in two parts;
//   - the digits of an almost locked set (ALS): cells of one group with one more
//     candidate than there are cells. A cell with two candidates is the smallest;
//   - the fins of a fish, in two parts.
type strongLink struct {
	nodes       []node
	house       *group
	set         cellSet
	base, cover []*group
}

func (l *strongLink) nodeOf(digit uint8) node {
	return l.nodes[slices.IndexFunc(l.nodes, func(n node) bool { return n.digit == digit })]
}

// length counts what a person has to check in the link.
func (l *strongLink) length() int { return max(1, l.set.size(), len(l.base)+len(l.cover)) }

// premise returns the scope in which the link's nodes are the only candidates.
func (l *strongLink) premise() scope {
	switch {
	case l.house != nil:
		return scope{l.house.cells, digitOf(l.nodes[0].digit)}
	case l.base != nil:
		return scope{cellsOfAll(l.base), digitOf(l.nodes[0].digit)}
	}
	return scope{l.set, ^rules.Set(0)}
}

// A linkKind lists some of the strong links of a board.
type linkKind func(*board) []strongLink

func rowLinks(b *board) []strongLink    { return b.twoPlaces(b.rows) }
func columnLinks(b *board) []strongLink { return b.twoPlaces(b.columns) }
func lineLinks(b *board) []strongLink   { return b.twoPlaces(b.lines) }
func houseLinks(b *board) []strongLink  { return b.twoPlaces(b.houses) }

func cellLinks(b *board) []strongLink       { return b.twoCandidates(b.cellsWith(2)) }
func groupedLinks(b *board) []strongLink    { return b.twoParts(b.houses) }
func groupedBoxLinks(b *board) []strongLink { return b.twoParts(b.areas) }

// either joins kinds of link.
func either(kinds ...linkKind) linkKind {
	return func(b *board) []strongLink {
		return slices.Concat(convert(kinds, func(kind linkKind) []strongLink { return kind(b) })...)
	}
}

// twoPlaces links the places of each digit that has two in one of some houses.
func (b *board) twoPlaces(houses []*group) (links []strongLink) {
	for _, house := range houses {
		_, several := b.optionsIn(house)
		for digit := range several.All() {
			if places := b.places[digit].and(house.cells); places.size() == 2 {
				links = append(links, splitLink(house, digit, places, cellOf(places.first())))
			}
		}
	}
	return links
}

// twoParts links the places of each digit that has more in one of some houses,
// if they all lie where two other houses cross it.
func (b *board) twoParts(houses []*group) (links []strongLink) {
	for _, house := range houses {
		_, several := b.optionsIn(house)
		for digit := range several.All() {
			places := b.places[digit].and(house.cells)
			for _, other := range house.crossing {
				part := places.and(other.cells)
				rest := places.without(part)
				// Two parts of several cells turn up twice, and the one with the first place counts.
				if part.size() > 1 && (rest.size() == 1 || part.has(places.first()) && house.isCrossedAt(rest)) {
					links = append(links, splitLink(house, digit, places, part))
				}
			}
		}
	}
	return links
}

func splitLink(house *group, digit uint8, places, part cellSet) strongLink {
	return strongLink{nodes: []node{{digit, part}, {digit, places.without(part)}}, house: house}
}

func (b *board) twoCandidates(cells cellSet) (links []strongLink) {
	for c := range cells.all() {
		links = append(links, b.setLink(cellOf(c), b.options[c]))
	}
	return links
}

func (b *board) setLink(set cellSet, digits rules.Set) strongLink {
	link := strongLink{set: set, nodes: make([]node, 0, digits.Len())}
	for digit := range digits.All() {
		link.nodes = append(link.nodes, node{digit, b.places[digit].and(set)})
	}
	return link
}

// almostLockedSets returns a link for each, with no set twice.
func almostLockedSets(b *board) (links []strongLink) {
	most := 8 // cells
	if b.rules.Size() > 9 {
		most = 3 // a house of 16 cells has 65,536 subsets
	}
	seen := map[cellSet]bool{}
	var grow func(set, rest cellSet, digits rules.Set)
	grow = func(set, rest cellSet, digits rules.Set) {
		if n := set.size(); n > 0 && digits.Len() == n+1 && !seen[set] {
			seen[set], links = true, append(links, b.setLink(set, digits))
		}
		for !rest.empty() && digits.Len() <= min(most, set.size()+rest.size())+1 {
			c := rest.first()
			rest = rest.without(cellOf(c))
			grow(set.or(cellOf(c)), rest, digits|b.options[c])
		}
	}
	for _, g := range b.groups {
		grow(cellSet{}, b.blanks.and(g.cells), 0)
	}
	return links
}
