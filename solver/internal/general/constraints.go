package general

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// stated returns a constraint for each group of the rules.
func stated(r *rules.Rules) []constraint {
	constraints := make([]constraint, len(r.Groups()))
	for i, g := range r.Groups() {
		if g.Kind == rules.Cage {
			constraints[i] = newCage(g.Cells, g.Sum, r.Size())
		} else {
			constraints[i] = house(g.Cells)
		}
	}
	return constraints
}

// implied returns constraints that hold in every solution of the rules.
func implied(r *rules.Rules) []constraint {
	rows, columns := cellSets(r, rules.Row), cellSets(r, rules.Column)
	others := cellSets(r, rules.Box, rules.Region, rules.Diagonal, rules.Window)
	houses, strips := slices.Concat(rows, columns, others), slices.Concat(runs(rows), runs(columns))
	return slices.Concat(
		leftovers(r.Size(), strips, cellSets(r, rules.Window)),
		leftovers(r.Size(), strips, cellSets(r, rules.Region)),
		impliedSums(r, slices.Concat(strips, others)),
		lockedCandidates(houses),
		seatings(houses),
	)
}

// cellSets returns the groups of some kinds.
func cellSets(r *rules.Rules, kinds ...rules.Kind) (sets []cellSet) {
	for _, g := range r.Groups() {
		if slices.Contains(kinds, g.Kind) {
			sets = append(sets, setOf(g.Cells))
		}
	}
	return sets
}

// runs returns the union of each run of neighbouring lines that do not overlap.
// Such a strip holds every digit equally often.
func runs(lines []cellSet) (strips []cellSet) {
	for first := range lines {
		var strip cellSet
		for _, line := range lines[first:] {
			if strip.and(line).len() > 0 {
				break
			}
			strip = strip.or(line)
			strips = append(strips, strip)
		}
	}
	return strips
}
