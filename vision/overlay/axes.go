package overlay

import (
	"image"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file numbers the rows and columns, each on a tab. All lengths are in cells.

const (
	tabGap    = 0.05 // between the grid and the tabs
	tabLetter = 0.65 // as a share of the tab's depth
	// How far a tab reaches out from the grid, and the same in pixels for a small picture.
	deepestTab, shallowestTab             = 0.38, 0.16
	deepestTabPixels, shallowestTabPixels = 15, 10
	widestTab                             = 0.9 // so that neighbours never touch
)

// tabDepths returns the range of a tab's depth.
func (c *Canvas) tabDepths() (shallowest, deepest float64) {
	pixel := 1 / c.mesh.CellSize()
	return min(max(shallowestTab, shallowestTabPixels*pixel), widestTab), min(max(deepestTab, deepestTabPixels*pixel), widestTab)
}

// An axis is the rows or the columns.
type axis int

const (
	rowAxis axis = iota
	columnAxis
)

func (c *Canvas) numberRowsAndColumns() {
	for _, a := range []axis{rowAxis, columnAxis} {
		start, depth := c.roomForTabs(a)
		var all image.Rectangle
		for i := range c.mesh.Size() {
			tab := a.tab(i, start, depth)
			all = all.Union(c.bounds(0, tab))
			centre := offset(tab[0], tab[2], 0.5, 0)
			c.fill(0, shape{tab}, labelInk, 1, nil)
			c.fill(0, lettering(strconv.Itoa(i+1), centre, tabLetter*depth), white, 1, nil)
		}
		if start+depth < 0 || start > float64(c.mesh.Size()) {
			c.lettered = append(c.lettered, all)
		}
	}
}

// roomForTabs returns where the tabs start, measured in from the top or the left, and how deep they are.
// They stand before the grid, or else after it. Where there is no room they lie on its edge.
func (c *Canvas) roomForTabs(a axis) (start, depth float64) {
	const step = 0.02
	size := c.mesh.Size()
	fits := func(start, depth float64) bool {
		all := c.bounds(0, slices.Concat(a.tab(0, start, depth), a.tab(size-1, start, depth)))
		return all.In(c.img.Rect) && !slices.ContainsFunc(c.others, func(other *Canvas) bool { return other.outline().Overlaps(all) })
	}
	shallowest, deepest := c.tabDepths()
	for depth := deepest; depth >= shallowest; depth -= step {
		for _, start := range []float64{-tabGap - depth, float64(size) + tabGap} {
			if fits(start, depth) {
				return start, depth
			}
		}
	}
	for start := -shallowest; start < 0; start += step {
		if fits(start, shallowest) {
			return start, shallowest
		}
	}
	return 0, shallowest
}

// tab returns the square tab of a row or column.
func (a axis) tab(index int, start, depth float64) []geometry.Point {
	along := float64(index) + (1-depth)/2
	if a == columnAxis {
		return box(along, start, depth, depth)
	}
	return box(start, along, depth, depth)
}
