package general

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An area is made of whole houses, so its sum is known. Take away the cages that
// lie mostly in it. The cells of the area that are left are its innies, and the
// cells of those cages that stick out are its outies.

// A balance says that the digits of plus, less those of minus, make total.
type balance struct {
	plus, minus cellSet
	total       int
}

// impliedSums returns what the innies and outies of some areas must add up to.
func (b *board) impliedSums(areas []cellSet) (constraints []constraint) {
	cages, caged := slices.DeleteFunc(slices.Clone(b.Groups), func(g rules.Group) bool { return !hasSum(g) }), b.cellSets(hasSum)
	if len(cages) == 0 {
		return nil
	}
	seen := []balance{{b.setOf(nil), b.setOf(nil), 0}} // the empty balance says nothing
	for _, area := range areas {
		total := area.len() / b.Size * sumUpTo(b.Size)
		cover := b.cover(area, caged, func(i int) { total -= cages[i].Sum })
		next := balance{area.without(cover), cover.without(area), total}
		if next.plus.len() < next.minus.len() {
			next = balance{next.minus, next.plus, -next.total}
		}
		if !slices.ContainsFunc(seen, next.equals) {
			seen, constraints = append(seen, next), append(constraints, b.constraintOf(next)...)
		}
	}
	return constraints
}

func (a balance) equals(other balance) bool {
	return a.total == other.total && slices.Equal(a.plus, other.plus) && slices.Equal(a.minus, other.minus)
}

// constraintOf returns the strongest constraint that says the same as a balance, if any is worth having.
func (b *board) constraintOf(a balance) []constraint {
	switch {
	case a.minus.len() == 0 && a.plus.len() < b.Size && b.allPeers(a.plus):
		return []constraint{newCage(a.plus.list(), a.total, b.Size)}
	case fitsEquation(a.plus.len()+a.minus.len(), b.Size):
		return []constraint{newEquation(a.plus.list(), a.minus.list(), a.total, b.Size)}
	}
	return nil
}

// allPeers reports whether each of some cells sees all the others.
func (b *board) allPeers(cells cellSet) bool {
	for cell := range cells.all {
		if cells.shared(b.peers[cell]) < cells.len()-1 {
			return false
		}
	}
	return true
}
