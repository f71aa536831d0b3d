package settle

import (
	"cmp"
	"math"
	"slices"
)

// This file finds the groups of digits that may be an app's clues. Apps set
// them apart by colour, or else by weight or by shading their cells.

const (
	// The least differences between the two styles of an app.
	inkGap    = 24   // in colour
	weightGap = 0.13 // in the logarithm of the strokes' width
	paperGap  = 8    // in colour
	// mostMarked cells of one style are a selection or a warning, and no group of digits.
	mostMarked = 2
	// mostStray cells of one style may belong to the clues all the same.
	mostStray = 3
)

func (g grid) sameInk(a, b int) bool {
	return colourGap(g.cells[a].Ink.Colour, g.cells[b].Ink.Colour) < inkGap
}

func (g grid) samePaper(a, b int) bool {
	return colourGap(g.cells[a].Ink.Paper, g.cells[b].Ink.Paper) < paperGap
}

// plainness is high for the colour that clues have: the greyer one, and else the stronger one.
func (g grid) plainness(c int) float64 {
	ink := &g.cells[c].Ink
	saturation := slices.Max(ink.Colour[:]) - slices.Min(ink.Colour[:])
	return colourGap(ink.Colour, ink.Paper) - 2*saturation
}

func (g grid) cluesByColour(digits []int) [][]int {
	return g.clueGroups(clusters(digits, g.sameInk), g.plainness)
}

func (g grid) cluesByWeight(digits []int) [][]int {
	const hairline = 0.01 // cells, which keeps the logarithm finite
	weight := func(c int) float64 { return math.Log(g.cells[c].Ink.Stroke + hairline) }
	return g.clueGroups(clusters(digits, func(a, b int) bool { return math.Abs(weight(a)-weight(b)) < weightGap }), weight)
}

// cluesByShade goes by the shades that no blank cell has. That of a box or of a
// selected row is shared with blank cells, and that of clues is not.
func (g grid) cluesByShade(digits []int) [][]int {
	blanks := g.all(func(c int) bool { return g.cells[c].Best() == 0 })
	if len(blanks) == 0 {
		return nil
	}
	shaded := where(digits, func(c int) bool {
		return !slices.ContainsFunc(blanks, func(blank int) bool { return g.samePaper(c, blank) })
	})
	shades := clusters(shaded, g.samePaper)
	if withoutOdd(shades) == nil {
		return nil
	}
	return append([][]int{withoutOdd(shades)}, g.clueGroups(shades, g.plainness)...)
}

// oddOnes returns the few digits that an app seems to mark as wrong, by their ink or by their paper.
func (g grid) oddOnes(digits []int) []int {
	inks, papers := withoutOdd(clusters(digits, g.sameInk)), withoutOdd(clusters(digits, g.samePaper))
	return where(digits, func(c int) bool { return !slices.Contains(inks, c) || !slices.Contains(papers, c) })
}

// withoutOdd joins the clusters, but for the odd cell or two that an app marks as selected or wrong.
func withoutOdd(clusters [][]int) (joined []int) {
	for _, cluster := range clusters {
		if len(cluster) > mostMarked {
			joined = append(joined, cluster...)
		}
	}
	return joined
}

// clueGroups returns the clusters that are large enough to be the clues, by falling preference.
func (g grid) clueGroups(clusters [][]int, preference func(int) float64) (groups [][]int) {
	if len(clusters) < 2 {
		return nil
	}
	// An app that lights up every 5 lights up clues and entries alike, and so does its cursor.
	var lit, few []int
	for _, cluster := range clusters {
		mixed := slices.ContainsFunc(cluster, func(c int) bool { return g.cells[c].Best() != g.cells[cluster[0]].Best() })
		if len(cluster) > 1 && !mixed {
			lit = append(lit, cluster...)
		}
		if len(cluster) <= mostStray {
			few = append(few, cluster...)
		}
	}
	large := slices.DeleteFunc(slices.Clone(clusters), func(cluster []int) bool {
		return len(cluster)+len(lit) < g.fewestClues() || len(cluster) <= g.rules.Size()
	})
	mean := func(cluster []int) (sum float64) {
		for _, c := range cluster {
			sum += preference(c)
		}
		return sum / float64(len(cluster))
	}
	slices.SortStableFunc(large, func(a, b []int) int { return cmp.Compare(mean(b), mean(a)) })
	for _, cluster := range large {
		groups = append(groups, slices.Concat(cluster, lit), cluster, slices.Concat(cluster, few))
	}
	return groups
}

// clusters puts cells together that are linked by a chain of alike ones. Light
// that changes across a photo therefore parts nothing.
func clusters(cells []int, alike func(a, b int) bool) (all [][]int) {
	for rest := cells; len(rest) > 0; {
		cluster := []int{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(cluster); i++ {
			member := cluster[i]
			cluster = append(cluster, where(rest, func(c int) bool { return alike(member, c) })...)
			rest = where(rest, func(c int) bool { return !alike(member, c) })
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
