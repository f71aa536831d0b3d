package settle

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// The least differences between the two styles of an app.
const (
	inkGap    = 24   // in colour
	weightGap = 0.13 // in the logarithm of the strokes' width
	paperGap  = 8    // in colour
)

// styleGroups returns the groups of digits that may be an app's clues. Apps set
// them apart by colour, or else by weight or by shading their cells. It also returns
// the digits that are left without those that an app seems to mark as wrong.
func styleGroups(cells *[81]Cell, digits []solver.Cell) (coloured, groups, unmarked [][]solver.Cell) {
	// Clues are the plainer colour, and else the stronger one.
	plainness := func(c solver.Cell) float64 {
		ink := &cells[c].Ink
		return colourGap(ink.Colour, ink.Paper) - 2*(slices.Max(ink.Colour[:])-slices.Min(ink.Colour[:]))
	}
	byInk := clusters(digits, func(a, b solver.Cell) bool { return colourGap(cells[a].Ink.Colour, cells[b].Ink.Colour) < inkGap })
	coloured = clueGroups(cells, byInk, plainness)

	weight := func(c solver.Cell) float64 { return math.Log(cells[c].Ink.Stroke + 0.01) }
	byWeight := clusters(digits, func(a, b solver.Cell) bool { return math.Abs(weight(a)-weight(b)) < weightGap })
	groups = append(groups, clueGroups(cells, byWeight, weight)...)

	// The shade of a box or of a selected row is shared with blank cells. That of clues is not.
	samePaper := func(a, b solver.Cell) bool { return colourGap(cells[a].Ink.Paper, cells[b].Ink.Paper) < paperGap }
	shaded := where(digits, func(c solver.Cell) bool {
		for blank := range solver.Cell(81) {
			if cells[blank].Best() == 0 && samePaper(c, blank) {
				return false
			}
		}
		return true
	})
	if len(digits) < len(cells) {
		shades := clusters(shaded, samePaper)
		groups = append(append(groups, withoutOdd(shades)), clueGroups(cells, shades, plainness)...)
	}
	return coloured, groups, [][]solver.Cell{withoutOdd(byInk), withoutOdd(clusters(digits, samePaper))}
}

// withoutOdd joins the clusters, but for the odd cell or two that an app marks as selected or wrong.
func withoutOdd(clusters [][]solver.Cell) (joined []solver.Cell) {
	for _, cluster := range clusters {
		if len(cluster) > 2 {
			joined = append(joined, cluster...)
		}
	}
	return joined
}

// clueGroups returns the clusters that are large enough to be the clues, by falling preference.
func clueGroups(cells *[81]Cell, clusters [][]solver.Cell, preference func(solver.Cell) float64) (groups [][]solver.Cell) {
	if len(clusters) < 2 {
		return nil
	}
	// An app that lights up every 5 lights up clues and entries alike, and so does its cursor.
	var lit, few []solver.Cell
	for _, cluster := range clusters {
		mixed := slices.ContainsFunc(cluster, func(c solver.Cell) bool { return cells[c].Best() != cells[cluster[0]].Best() })
		if len(cluster) > 1 && !mixed {
			lit = append(lit, cluster...)
		}
		if len(cluster) <= 3 {
			few = append(few, cluster...)
		}
	}
	large := slices.DeleteFunc(slices.Clone(clusters), func(cluster []solver.Cell) bool { return len(cluster)+len(lit) < fewestClues || len(cluster) <= 9 })
	mean := func(cluster []solver.Cell) (sum float64) {
		for _, c := range cluster {
			sum += preference(c)
		}
		return sum / float64(len(cluster))
	}
	slices.SortStableFunc(large, func(a, b []solver.Cell) int { return cmp.Compare(mean(b), mean(a)) })
	for _, cluster := range large {
		groups = append(groups, slices.Concat(cluster, lit), cluster, slices.Concat(cluster, few))
	}
	return groups
}

// clusters puts cells together that are linked by a chain of alike ones. Light
// that changes across a photo therefore parts nothing.
func clusters(cells []solver.Cell, alike func(a, b solver.Cell) bool) (all [][]solver.Cell) {
	for rest := cells; len(rest) > 0; {
		cluster := []solver.Cell{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(cluster); i++ {
			member := cluster[i]
			cluster = append(cluster, where(rest, func(c solver.Cell) bool { return alike(member, c) })...)
			rest = where(rest, func(c solver.Cell) bool { return !alike(member, c) })
		}
		all = append(all, cluster)
	}
	return all
}

// colourGap counts hue more than brightness, which varies with the width of a stroke.
func colourGap(a, b [3]float64) float64 {
	red, green, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	brightness := (red + 2*green + blue) / 4
	return math.Sqrt(0.5*brightness*brightness + (red-brightness)*(red-brightness) + (blue-brightness)*(blue-brightness))
}
