package logic

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A Rating says how hard a puzzle is, more finely than a [Difficulty].
type Rating struct {
	// Value is on Sukaku Explainer's scale: 1.2 to 2.3 for singles, up to 5 for
	// subsets, fish and wings, from 6.6 for chains, and from 8 for forcing.
	Value   float64
	Hardest string // the technique that has that value
}

// The scale rates some patterns lower if they give a hidden single at once, since that takes no notes.
var directTechniques = []*technique{
	{"pointing", Medium, 1.7, direct(pointing)},
	{"claiming", Medium, 1.9, direct(claiming)},
	{"hidden pair", Medium, 2.0, direct(sized(hiddenSubset, 2))},
	{"hidden triple", Hard, 2.5, direct(sized(hiddenSubset, 3))},
}

var byRating = slices.SortedStableFunc(slices.Values(slices.Concat(techniques, directTechniques)),
	func(a, b *technique) int { return cmp.Compare(a.rating, b.rating) })

// direct keeps the findings that leave a hidden single in a group of the kind in which they lie.
func direct(find func(*board) []*finding) func(*board) []*finding {
	return func(b *board) []*finding {
		return slices.DeleteFunc(find(b), func(f *finding) bool {
			after, kind := *b, f.tell(b).groups[0].Kind
			after.apply(f)
			return hiddenSingle(&after, slices.DeleteFunc(slices.Clone(b.houses), func(g *group) bool { return g.Kind != kind })) == nil
		})
	}
}

// Rating rates the hardest step that the position needs, if the step with the
// lowest rating is always taken. The position must have exactly one solution.
func (p Position) Rating(ctx context.Context) (hardest Rating, err error) {
	gs, _, err := p.grids(ctx)
	for err == nil && !gs.areFull() {
		found, value := gs.lowestRated(hardest.Value)
		if found == nil {
			return Rating{lastResort.rating, lastResort.name}, nil
		}
		if value > hardest.Value {
			hardest.Value = value
			hardest.Hardest, _ = found[0].title()
		}
		for _, f := range found {
			gs.apply(f)
		}
		err = ctx.Err()
	}
	return hardest, err
}

// lowestRated returns findings with the lowest rating, or the first that are rated no higher than enough.
func (gs grids) lowestRated(enough float64) (best []*finding, value float64) {
	value = math.Inf(1)
	for i, t := range byRating {
		if t.rating >= value || value <= enough {
			break
		}
		found := gs.easiest(byRating[i : i+1])
		if found != nil && found[0].value() < value {
			value = found[0].value()
			best = slices.DeleteFunc(found, func(f *finding) bool { return f.value() > max(value, enough) })
		}
	}
	return best, value
}

// value rates a finding. A chain gains a tenth each time its length grows by about two fifths.
func (f *finding) value() float64 {
	tenths := math.Round(10 * f.rating)
	for length := 2.0; float64(f.length) > length; length *= math.Sqrt2 {
		tenths++
	}
	return tenths / 10
}
