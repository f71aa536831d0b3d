package rulefit

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// The look sees a few cells at a time, and so cannot tell two like colours from one.
// Over the whole grid they can be told apart, since a jigsaw's regions have one size.

const (
	// filledOdds are the log odds of a side, for or against, where the fills make a jigsaw.
	filledOdds = 4
	// The contrast across most of its borders is at least standingOut times that across most other sides, and
	// noise more, since pieces of one size can come about by chance.
	standingOut, noise = 2, 4
)

// weighByFills adds what a grid's colours say of its cages, and of its regions if they make a jigsaw.
func (g GridSigns) weighByFills(plan evidence.Plan) {
	fills, fill := make([][evidence.PlanPlanes]float64, len(g.Signs)), plan.Fill
	if g.Marks != nil || g.MayHaveMarks() && !g.IsKiller() { // in a Killer, only once marks are known to show
		fill = plan.FillInCorners
	}
	for c := range fills {
		fills[c] = fill(c)
	}
	contrast := func(s side) float64 { return toneGap(fills[s.cells[0]], fills[s.cells[1]]) }
	if g.IsKiller() {
		g.weighCagesByFill(contrast)
	}
	if region := g.regionsByFill(contrast); region != nil && g.isJigsaw(region) {
		for _, s := range g.regionFence().inner {
			odds := float64(filledOdds)
			if region[s.cells[0]] == region[s.cells[1]] {
				odds = -odds
			}
			ofA, ofB := s.names()
			g.Signs[s.cells[0]].Region[ofA], g.Signs[s.cells[1]].Region[ofB] = odds, odds
		}
	}
}

func toneGap(a, b [evidence.PlanPlanes]float64) (sum float64) {
	for plane := range a {
		sum += math.Abs(a[plane] - b[plane])
	}
	return sum
}

// weighCagesByFill adds to each side's odds how much more usual its contrast is among the grid's
// borders than among its other sides. Where the colours mean nothing, that is about even.
func (g GridSigns) weighCagesByFill(contrast func(side) float64) {
	const width, unseen, trust = 0.3, 0.004, 1.3 // in the logarithm of a contrast; a density; a factor
	sides := g.cageFence().inner
	tones := convert(sides, func(s side) float64 { return math.Log(contrast(s) + noise) })
	for i, s := range sides {
		var borders, others, allBorders, allOthers float64
		for j, other := range sides {
			apart := (tones[j] - tones[i]) / width
			if near, isBorder := math.Exp(-apart*apart/2), stats.Chance(2*other.odds); j != i {
				borders, others, allBorders, allOthers = borders+near*isBorder, others+near*(1-isBorder), allBorders+isBorder, allOthers+1-isBorder
			}
		}
		odds := trust * math.Log((borders/(allBorders+1)+unseen)/(others/(allOthers+1)+unseen))
		ofA, ofB := s.names()
		g.Signs[s.cells[0]].Cage[ofA] += odds
		g.Signs[s.cells[1]].Cage[ofB] += odds
	}
}

// regionsByFill names each cell's region by one of its cells, or returns nil if the fills show none.
func (g GridSigns) regionsByFill(contrast func(side) float64) []int {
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
	if stats.Quantile(contrasts[true], 0.25) < standingOut*stats.Quantile(contrasts[false], 0.75)+noise {
		return nil
	}
	return region
}

// joinAcross joins the cells at each side in turn, until there are as many pieces as rows. It returns nil unless they have one size.
// It passes over a side that would make a piece too large, since two regions may be nearly alike, and over a plain border.
func (g GridSigns) joinAcross(sides []side) []int {
	region, cells, pieces := make([]int, len(g.Signs)), make([]int, len(g.Signs)), len(g.Signs)
	for c := range region {
		region[c], cells[c] = c, 1
	}
	for _, s := range sides {
		kept, joined := region[s.cells[0]], region[s.cells[1]]
		if kept == joined || cells[kept]+cells[joined] > g.Size || s.odds > legible {
			continue
		}
		cells[kept] += cells[joined]
		for c := range region {
			if region[c] == joined {
				region[c] = kept
			}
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
