package logic

import (
	"cmp"
	"context"
	"slices"
)

// A reasoning is the search for one digit. It applies all that the easiest
// technique finds, again and again, until a digit can be placed. Most of that
// leads nowhere, so it then traces which findings the digit rests on.
type reasoning struct {
	grids
	applied   []*finding
	removedBy map[removal]int // an index in applied
	needs     [][]int         // for each applied finding, the earlier ones that it rests on directly
}

// A removal is a candidate that has gone, by the index that the rules give to its cell.
type removal struct {
	index int
	digit uint8
}

// reason returns the findings that lead to a digit with the least effort, the
// last of which places it. If none does, it returns all that it found, and stuck.
func reason(ctx context.Context, gs grids) (findings []*finding, stuck bool, err error) {
	if err := ctx.Err(); err != nil {
		return nil, false, err
	}
	if found := gs.easiest(placing); found != nil {
		return found[:1], false, nil
	}
	r := reasoning{grids: slices.Clone(gs), removedBy: map[removal]int{}}
	for ctx.Err() == nil {
		found := r.easiest(removing)
		if found == nil {
			return r.applied, true, nil
		}
		r.record(found)
		if ways := r.waysToPlace(); ways != nil {
			return convert(slices.MinFunc(ways, r.compare), func(i int) *finding { return r.applied[i] }), false, nil
		}
	}
	return nil, false, ctx.Err()
}

// record applies findings that were all made on the board as it is now. It skips
// one that an earlier of them has made needless, or whose pattern it has changed.
func (r *reasoning) record(found []*finding) {
	first := len(r.applied)
	for _, f := range found {
		own := &r.grids[f.grid]
		removed, needs := own.candidates(f.removes...), r.restsOn(f)
		if removed == nil || slices.ContainsFunc(needs, func(i int) bool { return i >= first }) {
			continue
		}
		for _, c := range removed {
			r.removedBy[removal{own.indexes[c.cell], c.digit}] = len(r.applied)
		}
		r.applied, r.needs = append(r.applied, f), append(r.needs, needs)
		r.apply(f)
	}
}

// restsOn returns the applied findings that removed a candidate of f's premises.
func (r *reasoning) restsOn(f *finding) (indexes []int) {
	for gone, i := range r.removedBy {
		if c, ok := r.grids[f.grid].cellAt(gone.index); ok && cellsFor(gone.digit, f.premises).has(c) {
			indexes = appendNew(indexes, i)
		}
	}
	return indexes
}

// waysToPlace returns, for each digit that can now be placed, the findings that lead to it and then its own.
func (r *reasoning) waysToPlace() (ways [][]int) {
	for i := range placing {
		for _, f := range r.easiest(placing[i : i+1]) {
			earlier := traceBack(r.restsOn(f), func(i int) []int { return r.needs[i] })
			ways, r.applied = append(ways, append(earlier, len(r.applied))), append(r.applied, f)
		}
	}
	return ways
}

// compare prefers the way of less effort, and then the one that was found sooner.
func (r *reasoning) compare(a, b []int) int {
	return cmp.Or(r.effort(a)-r.effort(b), slices.Compare(a, b))
}

// traceBack returns some steps and all that they need, however indirectly, in ascending order.
func traceBack(steps []int, needs func(step int) []int) []int {
	for i := 0; i < len(steps); i++ {
		for _, earlier := range needs(steps[i]) {
			steps = appendNew(steps, earlier)
		}
	}
	slices.Sort(steps)
	return steps
}

// effort measures the work of following some findings, in links of a chain.
func (r *reasoning) effort(way []int) (links int) {
	const perFinding = 3 // to take in a new picture
	for _, i := range way {
		links += perFinding + r.applied[i].length
	}
	return links
}
