package rulefit

import (
	"cmp"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// marks returns the ways to read the thermos, dots and the like. The last option takes them all for decoration.
func (g GridSigns) marks() (options []option) {
	const unexplainedCost, decorationCost, trace = 4, 9, 1.5 // log odds
	seen := g.drawing(g.spots, nil).weight()
	if seen == 0 {
		return []option{without(0)}
	}
	odds := convert(g.spots, func(s spot) float64 { return -s.lead })
	decisions := soundDecisions(odds, len(odds), mostSound+1, func([]bool) ([]int, int) { return nil, 0 })
	faintest := g.faintest()
	for _, d := range decisions {
		drawn := g.drawing(g.spots, d.yes)
		read := option{fill: drawn.fill, cost: d.cost + unexplainedCost*float64(len(drawn.unexplained)+drawn.loops)}
		if !drawn.showsForeignRule() {
			read.unclear = drawn.unexplained
		}
		for _, i := range d.repaired {
			s := g.spots[i]
			if read.repairs = append(read.repairs, s.Part); s.best == 0 && s.lead > trace {
				read.unclear = append(slices.Clip(read.unclear), s.Part) // it may lie under glare or a thumb, or not at all
			}
		}
		if len(decisions) == mostSound && decisions[mostSound-1].cost < d.cost+mustBeTried {
			read.unclear = slices.Concat(read.unclear, faintest)
		}
		options = append(options, combine(combine([]option{read}, g.dotMeanings(drawn)), combine(g.lineMeanings(drawn), g.strangeMeanings(drawn)))...)
	}
	options = cheapest(options)
	for i := len(options) - 1; i >= 0; i-- { // whatever is drawn must mean something, so the likeliest meaning is no surprise
		options[i].cost -= options[0].cost
	}
	decoration := without(min(seen, decorationCost))
	if seen > decorationCost {
		decoration.unclear, decoration.ifSeveral = []Part{{Kind: rules.PartSigns, Cells: []int{0}}}, hopeless
	}
	return append(options[:min(len(options), mostGuesses-1)], decoration)
}

// faintest returns the few spots that are most in doubt.
func (g GridSigns) faintest() []Part {
	const few = 4
	byLead := slices.SortedStableFunc(slices.Values(g.spots), func(a, b spot) int { return cmp.Compare(a.lead, b.lead) })
	return convert(byLead[:few], func(s spot) Part { return s.Part })
}

// ShowsMarks reports whether the grid has any, known or not.
func (g GridSigns) ShowsMarks() bool { return g.drawing(g.spots, nil).weight() > surest }

// UnderMarks returns the cells whose middles have a line or a shape, some more than once.
func (g GridSigns) UnderMarks() (cells []int) {
	for _, s := range g.spots {
		if s.best != 0 && s.Kind != rules.PartSide {
			cells = append(cells, s.Cells...)
		}
	}
	return cells
}

// ShowsForeignRule reports whether several cells have the signs of a rule that is not known. Until
// its marks have been read that is any dot or line, and it stays so if they explain nothing.
func (g GridSigns) ShowsForeignRule() bool {
	const fewest, plainly = 3, 1
	if d := g.drawing(g.spots, nil); d.weight() > 0 {
		return d.showsForeignRule()
	}
	return g.count(func(s *evidence.Signs) bool { return s.Foreign > plainly }) >= fewest
}

func (d *drawing) showsForeignRule() bool {
	const fewest, oneIn = 3, 8
	return len(d.unexplained)+len(d.strange) >= max(fewest, len(d.shown)/oneIn)
}

// MayHaveMarks reports whether they are worth reading, however well the digits do without them.
func (g GridSigns) MayHaveMarks() bool {
	const fewest = 3
	return g.count(func(s *evidence.Signs) bool { return s.Foreign > 0 }) >= fewest ||
		slices.ContainsFunc(g.Asked, func(kind rules.Kind) bool { return kind.Statement() != "" && kind.Form() != rules.Everywhere })
}

// ShowsOutsideClues reports whether numbers stand around the grid, as in a sandwich Sudoku.
func (g GridSigns) ShowsOutsideClues() bool { return 2*g.OutsideClues >= g.Size }
