package rulefit

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// shading returns the meanings of the shaded cells. It has none at first, since apps and papers shade cells for many reasons.
func (g GridSigns) shading() []option {
	cells, regions := g.shaded()
	if cells == nil {
		return []option{without(0)}
	}
	meanings := g.cellMeanings(cells, regions)
	if slices.ContainsFunc(rules.PartShading.Meanings(), g.asks) {
		return meanings
	}
	return append([]option{unassuming(rules.PartShading)}, combine([]option{without(assumptionCost)}, meanings)...)
}

// ShowsShading reports whether some cells are shaded.
func (g GridSigns) ShowsShading() bool {
	cells, _ := g.shaded()
	return cells != nil
}

// ShowsExtraRegions reports whether the shaded cells make up some.
func (g GridSigns) ShowsExtraRegions() bool {
	_, regions := g.shaded()
	return regions != nil
}

// shaded returns the cells that are, and the regions that they make, if they make any.
func (g GridSigns) shaded() (cells []int, regions [][]int) {
	const fewest = 4
	if g.Marks == nil || g.IsKiller() && !g.isSparse() && g.Asked == nil { // its colours are those of its cages
		return nil, nil
	}
	regions = slices.DeleteFunc(g.darkPatches(), g.isBox)
	cells = slices.Sorted(slices.Values(slices.Concat(regions...)))
	regions = slices.DeleteFunc(regions, func(patch []int) bool { return len(patch) != g.Size })
	switch {
	case len(cells) < fewest:
		return nil, nil
	case len(cells) == g.Size: // a region need not hang together
		return cells, [][]int{cells}
	case 2*len(regions)*g.Size < len(cells):
		return cells, nil
	}
	return cells, regions
}

// isBox reports whether a patch is one of the grid's, as where every other box is shaded. On a jigsaw it is an extra region.
func (g GridSigns) isBox(patch []int) bool {
	return len(patch) == g.Size && slices.ContainsFunc(boxShapes(g.Size), func(r *rules.Rules) bool {
		return !g.ShowsOtherRegionsThan(r) && !slices.ContainsFunc(patch, func(c int) bool { return r.Region(c) != r.Region(patch[0]) })
	})
}

// darkPatches returns the cells that are darker than the paper, in patches of one tone.
func (g GridSigns) darkPatches() [][]int {
	const leastStep, otherTone, paperShare = 0.35, 0.75, 4 // shares of the greatest steps; one cell in so many is surely unshaded
	f := g.regionFence()
	steps := convert(f.inner, g.toneStep)
	greatest := slices.Sorted(slices.Values(convert(steps, math.Abs)))[len(steps)-g.Size]
	least := max(leastStep*greatest, noise)
	depths := f.summed(convert(steps, func(step float64) float64 {
		if math.Abs(step) < least { // light changes a little from one cell to the next
			return 0
		}
		return step
	}))
	paper := slices.Sorted(slices.Values(depths))[len(depths)/paperShare]
	isDark, isEdge := convert(depths, func(depth float64) bool { return depth > paper+max(greatest/2, noise) }), make([]bool, len(steps))
	f.matchNeighbours(isDark, steps, max(greatest, noise))
	for i, s := range f.inner {
		isEdge[i] = isDark[s.cells[0]] != isDark[s.cells[1]] || math.Abs(steps[i]) > otherTone*greatest
	}
	return slices.DeleteFunc(f.pieces(isEdge), func(patch []int) bool { return !isDark[patch[0]] || !slices.ContainsFunc(patch, g.isUnmarked) })
}

// matchNeighbours lets each cell be what its steps from those beside it make it, since uneven light adds up across a grid.
func (f borderSides) matchNeighbours(isDark []bool, steps []float64, fullStep float64) {
	const rounds = 4
	for range rounds {
		for c, sides := range f.ofCell {
			votes := 0.0
			for _, i := range sides {
				darkness := f.stepInto(c, i, steps) / fullStep
				if isDark[f.inner[i].beyond(c)] {
					darkness++
				}
				votes += min(max(darkness, 0), 1)
			}
			isDark[c] = 2*votes > float64(len(sides))
		}
	}
}

// stepInto returns the step across one of a cell's sides, from the cell beyond.
func (f borderSides) stepInto(c, side int, steps []float64) float64 {
	if f.inner[side].cells[0] == c {
		return -steps[side]
	}
	return steps[side]
}

// summed returns the level of each cell that best fits the steps across all sides, so that one wrong step does little harm.
func (f borderSides) summed(steps []float64) []float64 {
	const rounds = 100
	levels := make([]float64, len(f.ofCell))
	for range rounds {
		for c, sides := range f.ofCell {
			sum := 0.0
			for _, i := range sides {
				sum += levels[f.inner[i].beyond(c)] + f.stepInto(c, i, steps)
			}
			levels[c] = sum / float64(len(sides))
		}
	}
	return levels
}

// toneStep is by how much the second cell of a side is the more shaded. The change between
// whole cells may be a shadow's, and that just beside their line may be its ink's.
func (g GridSigns) toneStep(s side) float64 {
	first, second := &g.Marks[s.cells[0]], &g.Marks[s.cells[1]]
	ofFirst, ofSecond := s.names()
	gap := min(toneGap(first.Fill, second.Fill), toneGap(first.Fills[ofFirst], second.Fills[ofSecond]))
	return math.Copysign(gap, g.shadeOf(s.cells[1])-g.shadeOf(s.cells[0]))
}

// shadeOf grows with a cell's darkness and with its colour.
func (g GridSigns) shadeOf(c int) float64 {
	const colourShare = 0.25 // since on tinted paper it is unclear which cells have none
	fill := g.Marks[c].Fill
	return colourShare*(math.Abs(fill[1]-evidence.PaperLevel)+math.Abs(fill[2]-evidence.PaperLevel)) - fill[0]
}

func (g GridSigns) isUnmarked(c int) bool {
	return g.Marks[c].Badge[evidence.NoBadge] == slices.Max(g.Marks[c].Badge[:])
}
