package rulefit

import (
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file weighs each mark by the others of its grid. The digits have no say in that.

// inContext changes the doubtful spots that make the drawing more usual by more than they lead, one at a time.
// So the round tip of a thermo is no second bulb, and among thermos a line has one.
func (g GridSigns) inContext(spots []spot) []spot {
	const mostChanges = 12
	for changes := 0; ; changes++ {
		weighed := g.weighedBySurprise(spots)
		leads := convert(weighed, func(s spot) float64 { return s.lead })
		i := slices.Index(leads, slices.Min(leads))
		if leads[i] >= 0 || changes == mostChanges {
			return weighed
		}
		spots[i] = spots[i].changed()
	}
}

// weighedBySurprise adds to each doubtful lead how much more surprising the drawing is with the runner-up.
func (g GridSigns) weighedBySurprise(spots []spot) []spot {
	weighed, isChanged, now := slices.Clone(spots), make([]bool, len(spots)), g.drawing(spots, nil).surprise()
	for i, s := range spots {
		if s.lead < surest {
			isChanged[i] = true
			weighed[i].lead = min(s.lead+g.drawing(spots, isChanged).surprise()-now, surest)
			isChanged[i] = false
		}
	}
	return weighed
}

func (s spot) changed() spot {
	s.best, s.next, s.lead = s.next, s.best, -s.lead
	return s
}

// surprise is the cost of what puzzles seldom have: many sorts of mark, most of all with just one or two of each, and an odd cell on a line.
func (d *drawing) surprise() (cost float64) {
	const ofSort, oddOnLine = 6, 4 // log odds
	const left = 0.4               // the share of that for a sort which each of its marks leaves to the next
	const plainLine, unknown rules.Kind = "line", "unknown"
	counts := map[rules.Kind]int{plainLine: len(d.lines), unknown: len(d.strange) + len(d.unexplained)}
	for _, c := range d.constraints {
		runsThrough := func(s spot) bool { return s.Kind == rules.PartLink && slices.Contains(s.Cells, c.Cells[0]) }
		if counts[c.Kind]++; c.Kind == rules.Odd && slices.ContainsFunc(d.shown, runsThrough) {
			cost += oddOnLine
		}
	}
	for _, count := range slices.Sorted(maps.Values(counts)) { // in one order, so that the sum is always the same
		cost += ofSort * (1 - math.Pow(left, float64(count)))
	}
	return cost
}
