package rulefit

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// The rule detector sees a few cells at a time, and so cannot tell two like colours from one.
// Over the whole grid they can be told apart, since a jigsaw's regions have one size.

const (
	// filledOdds are the log odds of a side, for or against, where the fills make a jigsaw.
	filledOdds = 4
	// The contrast across its borders is at least standingOut times that within its regions, and
	// noise more. In a small grid, pieces of one size can come about by chance.
	standingOut, noise = 2, 4
)

// WithFills returns the grid with the borders that its cells' colours make, if they make a jigsaw.
func (g GridSigns) WithFills(plan evidence.Plan) GridSigns {
	region := g.regionsByFill(plan)
	if region == nil || !g.isJigsaw(region) {
		return g
	}
	g.Signs = slices.Clone(g.Signs)
	for _, s := range g.regionFence().inner {
		a, b, odds := s.cells[0], s.cells[1], float64(filledOdds)
		if region[a] == region[b] {
			odds = -odds
		}
		ofA, ofB := evidence.Bottom, evidence.Top
		if b == a+1 {
			ofA, ofB = evidence.Right, evidence.Left
		}
		g.Signs[a].Region[ofA], g.Signs[b].Region[ofB] = odds, odds
	}
	return g
}

// regionsByFill names each cell's region by one of its cells, or returns nil if the fills show none.
func (g GridSigns) regionsByFill(plan evidence.Plan) []int {
	fills := make([][evidence.PlanPlanes]float64, len(g.Signs))
	for c := range fills {
		fills[c] = plan.Fill(c)
	}
	contrast := func(s side) (sum float64) {
		for plane, tone := range fills[s.cells[0]] {
			sum += math.Abs(tone - fills[s.cells[1]][plane])
		}
		return sum
	}
	sides := g.regionFence().inner
	slices.SortStableFunc(sides, func(a, b side) int { return cmp.Compare(contrast(a), contrast(b)) })
	region := g.joinAcross(sides)
	if region == nil {
		return nil
	}
	contrasts := map[bool][]float64{} // by whether a side is a border
	for _, s := range sides {
		isBorder := region[s.cells[0]] != region[s.cells[1]]
		contrasts[isBorder] = append(contrasts[isBorder], contrast(s))
	}
	if stats.Median(contrasts[true]) < standingOut*stats.Median(contrasts[false])+noise {
		return nil
	}
	return region
}

// joinAcross joins the cells at each side in turn, until there are as many pieces as rows. It returns nil unless they have one size.
func (g GridSigns) joinAcross(sides []side) []int {
	region, pieces := make([]int, len(g.Signs)), len(g.Signs)
	for c := range region {
		region[c] = c
	}
	for _, s := range sides {
		kept, joined, cells := region[s.cells[0]], region[s.cells[1]], 0
		if kept == joined {
			continue
		}
		for c := range region {
			if region[c] == joined || region[c] == kept {
				region[c], cells = kept, cells+1
			}
		}
		if cells > g.Size {
			break
		}
		if pieces--; pieces == g.Size {
			return region
		}
	}
	return nil
}

// isJigsaw reports whether some regions are other than rectangles, which may be shaded boxes or striped rows.
func (g GridSigns) isJigsaw(region []int) bool {
	for c := range len(region) - g.Size {
		if c%g.Size == g.Size-1 {
			continue
		}
		square := []int{region[c], region[c+1], region[c+g.Size], region[c+g.Size+1]}
		if slices.Sort(square); square[0] != square[3] && (square[0] == square[2] || square[1] == square[3]) {
			return true // three of the four make an inner corner
		}
	}
	return false
}
