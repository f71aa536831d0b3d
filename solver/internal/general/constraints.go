package general

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// stated returns a constraint for each primitive.
func (b *board) stated() []constraint {
	constraints := make([]constraint, 0, len(b.Groups))
	for _, m := range b.Masks {
		constraints = append(constraints, mask(m))
	}
	for _, g := range b.Groups {
		switch {
		case b.IsHouse(g):
			constraints = append(constraints, house(g.Cells))
		case hasSum(g):
			constraints = append(constraints, newCage(g.Cells, g.Sum, b.Size))
		default:
			constraints = append(constraints, distinct(g.Cells))
		}
	}
	for _, p := range b.Pairs {
		constraints = append(constraints, newPair(p, b.Size))
	}
	for _, c := range b.Choices {
		constraints = append(constraints, b.newChoice(c))
	}
	for _, e := range b.Equations {
		if fitsEquation(len(e.Plus)+len(e.Minus), b.Size) {
			constraints = append(constraints, newEquation(e.Plus, e.Minus, e.Total, b.Size))
		} else {
			constraints = append(constraints, longEquation{newEquation(e.Plus, e.Minus, e.Total, b.Size)})
		}
	}
	return constraints
}

// implied returns constraints that hold in every solution of the rules.
func (b *board) implied() []constraint {
	ofKind := func(kind rules.Kind) []cellSet { return b.cellSets(func(g rules.Group) bool { return g.Kind == kind }) }
	rows, columns := ofKind(rules.Row), ofKind(rules.Column)
	others := b.cellSets(func(g rules.Group) bool { return b.IsHouse(g) && g.Kind != rules.Row && g.Kind != rules.Column })
	houses, strips := slices.Concat(rows, columns, others), slices.Concat(b.runs(rows), b.runs(columns))
	return slices.Concat(
		b.leftovers(strips, ofKind(rules.Window)),
		b.leftovers(strips, ofKind(rules.Region)),
		b.impliedSums(slices.Concat(strips, others)),
		lockedCandidates(houses),
		seatings(houses),
	)
}

// cellSets returns the groups that pass a test.
func (b *board) cellSets(test func(rules.Group) bool) (sets []cellSet) {
	for _, g := range b.Groups {
		if test(g) {
			sets = append(sets, b.setOf(g.Cells))
		}
	}
	return sets
}

// runs returns the union of each run of neighbouring lines that do not overlap.
// Such a strip holds every digit equally often.
func (b *board) runs(lines []cellSet) (strips []cellSet) {
	for first := range lines {
		strip := b.setOf(nil)
		for _, line := range lines[first:] {
			if strip.shared(line) > 0 {
				break
			}
			strip = strip.or(line)
			strips = append(strips, strip)
		}
	}
	return strips
}

// cover returns the union of the tiles that lie mostly in an area, and calls taken with the index of each.
func (b *board) cover(area cellSet, tiles []cellSet, taken func(tile int)) cellSet {
	cover := b.setOf(nil)
	for i, tile := range tiles {
		if 2*tile.shared(area) <= tile.len() {
			continue
		}
		for w, word := range tile {
			cover[w] |= word
		}
		taken(i)
	}
	return cover
}
