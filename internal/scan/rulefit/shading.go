package rulefit

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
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
	return append([]option{unassuming()}, combine([]option{without(assumptionCost)}, meanings)...)
}

// ShowsShading reports whether some cells are shaded.
func (g GridSigns) ShowsShading() bool {
	cells, _ := g.shaded()
	return cells != nil
}

// shaded returns the cells that are, and the regions that they make, if they make any.
func (g GridSigns) shaded() (cells []int, regions [][]int) {
	const fewest = 4
	if g.Marks == nil || g.IsKiller() && !g.isSparse() && g.Asked == nil { // its colours are those of its cages
		return nil, nil
	}
	for i, share := range []float64{0.4, 0.25, 0.6} { // another counts only if it shows more regions
		patches := g.darkPatches(share)
		if whole := slices.DeleteFunc(slices.Clone(patches), func(patch []int) bool { return len(patch) != g.Size }); i == 0 || len(whole) > len(regions) {
			cells, regions = slices.Sorted(slices.Values(slices.Concat(patches...))), whole
		}
	}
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

// darkPatches parts the cells where their tone changes by some share of the greatest changes, and returns the patches that are
// darker than their surroundings. Light changes little from one cell to the next, so only neighbours are compared.
func (g GridSigns) darkPatches(share float64) [][]int {
	f := g.regionFence()
	steps := convert(f.inner, func(s side) float64 { return toneGap(g.Marks[s.cells[0]].Fill, g.Marks[s.cells[1]].Fill) })
	edge := max(share*slices.Sorted(slices.Values(steps))[len(steps)-g.Size], noise)
	return slices.DeleteFunc(f.pieces(convert(steps, func(step float64) bool { return step > edge })), func(patch []int) bool {
		_, outline := f.around(patch)
		darker := convert(outline, func(i int) float64 {
			inside := f.inner[i].cells[0]
			if !slices.Contains(patch, inside) {
				inside = f.inner[i].cells[1]
			}
			return g.shadeOf(inside) - g.shadeOf(f.inner[i].beyond(inside))
		})
		return stats.Median(darker) <= edge/2 || !slices.ContainsFunc(patch, g.isUnmarked)
	})
}

// shadeOf grows with a cell's darkness and with its colour.
func (g GridSigns) shadeOf(c int) float64 {
	fill := g.Marks[c].Fill
	return evidence.PaperLevel - fill[0] + math.Abs(fill[1]-evidence.PaperLevel) + math.Abs(fill[2]-evidence.PaperLevel)
}

func (g GridSigns) isUnmarked(c int) bool {
	return g.Marks[c].Badge[evidence.NoBadge] == slices.Max(g.Marks[c].Badge[:])
}
