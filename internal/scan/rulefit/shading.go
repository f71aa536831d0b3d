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

// shaded returns the cells of the patches that are darker than their surroundings, and the regions that they make, if they make any.
// Light changes little from one cell to the next, so only neighbours are compared.
func (g GridSigns) shaded() (cells []int, regions [][]int) {
	const fewest = 4
	if g.Marks == nil {
		return nil, nil
	}
	f := g.regionFence()
	steps := convert(f.inner, func(s side) float64 { return math.Abs(g.shadeOf(s.cells[0]) - g.shadeOf(s.cells[1])) })
	edge := max(slices.Sorted(slices.Values(steps))[len(steps)-g.Size]*0.4, noise)
	for _, patch := range f.pieces(convert(steps, func(step float64) bool { return step > edge })) {
		_, outline := f.around(patch)
		darker := convert(outline, func(i int) float64 {
			inside := f.inner[i].cells[0]
			if !slices.Contains(patch, inside) {
				inside = f.inner[i].cells[1]
			}
			return g.shadeOf(inside) - g.shadeOf(f.inner[i].beyond(inside))
		})
		if stats.Median(darker) <= edge || !slices.ContainsFunc(patch, g.isUnmarked) {
			continue
		}
		if cells = append(cells, patch...); len(patch) == g.Size {
			regions = append(regions, patch)
		}
	}
	switch slices.Sort(cells); {
	case len(cells) < fewest:
		return nil, nil
	case len(cells) == g.Size: // a region need not hang together
		return cells, [][]int{cells}
	case 2*len(regions)*g.Size < len(cells):
		return cells, nil
	}
	return cells, regions
}

// shadeOf grows with a cell's darkness and with its colour.
func (g GridSigns) shadeOf(c int) float64 {
	fill := g.Marks[c].Fill
	return evidence.PaperLevel - fill[0] + math.Abs(fill[1]-evidence.PaperLevel) + math.Abs(fill[2]-evidence.PaperLevel)
}

func (g GridSigns) isUnmarked(c int) bool {
	return g.Marks[c].Badge[evidence.NoBadge] == slices.Max(g.Marks[c].Badge[:])
}
