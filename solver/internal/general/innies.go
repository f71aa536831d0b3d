package general

import "github.com/sudokuscan/sudokuscan/rules"

// An area is made of whole houses, so its sum is known. Take away the cages that
// lie mostly in it. The cells of the area that are left are its innies, and the
// cells of those cages that stick out are its outies.

// A balance says that the digits of plus, less those of minus, make total.
type balance struct {
	plus, minus cellSet
	total       int
}

// impliedSums returns what the innies and outies of some areas must add up to.
func impliedSums(r *rules.Rules, areas []cellSet) (constraints []constraint) {
	cages, caged := r.OfKind(rules.Cage), cellSets(r, rules.Cage)
	if len(cages) == 0 {
		return nil
	}
	seen := map[balance]bool{{}: true} // the empty balance says nothing
	for _, area := range areas {
		var cover cellSet
		total := area.len() / r.Size() * sumUpTo(r.Size())
		for i, cage := range cages {
			if 2*caged[i].and(area).len() > len(cage.Cells) {
				cover, total = cover.or(caged[i]), total-cage.Sum
			}
		}
		b := balance{area.without(cover), cover.without(area), total}
		if b.plus.len() < b.minus.len() {
			b = balance{b.minus, b.plus, -b.total}
		}
		if !seen[b] {
			seen[b] = true
			constraints = b.appendTo(constraints, r)
		}
	}
	return constraints
}

// appendTo adds the strongest constraint that says the same as b, if any is worth having.
func (b balance) appendTo(constraints []constraint, r *rules.Rules) []constraint {
	switch {
	case b.minus.len() == 0 && b.plus.len() < r.Size() && allPeers(r, b.plus):
		return append(constraints, newCage(b.plus.list(), b.total, r.Size()))
	case fitsEquation(b.plus.len()+b.minus.len(), r.Size()):
		return append(constraints, newEquation(b.plus, b.minus, b.total, r.Size()))
	}
	return constraints
}

// allPeers reports whether each of some cells sees all the others.
func allPeers(r *rules.Rules, cells cellSet) bool {
	for cell := range cells.all {
		if cells.without(setOf(r.Peers(cell))).len() > 1 {
			return false
		}
	}
	return true
}
