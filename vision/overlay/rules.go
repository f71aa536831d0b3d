package overlay

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file draws what shows a puzzle's rules. All lengths are in cells.

// neighbour returns the cell so many columns and rows from another, or -1 outside the grid.
func (c *Canvas) neighbour(cell, across, down int) int {
	size := c.mesh.Size()
	col, row := cell%size+across, cell/size+down
	if min(col, row) < 0 || max(col, row) >= size {
		return -1
	}
	return row*size + col
}

// Borders draws the lines between the cells: heavy ones around each region, and thin ones within it.
func (c *Canvas) Borders(regionOf func(cell int) int, ink Ink) {
	const heavy, thin = 0.055, 0.016
	for cell := range c.cells {
		width := func(across, down int) float64 {
			if other := c.neighbour(cell, across, down); other < 0 || regionOf(other) != regionOf(cell) {
				return heavy
			}
			return thin
		}
		left, top, right, bottom := width(-1, 0), width(0, -1), width(1, 0), width(0, 1)
		// Each line runs on by half its width, which closes the corners.
		c.paint(cell, shape{
			box(-left/2, -left/2, left, 1+left), box(1-right/2, -right/2, right, 1+right),
			box(-top/2, -top/2, 1+top, top), box(-bottom/2, 1-bottom/2, 1+bottom, bottom),
		}, ink, 1)
	}
}

// Shade greys a cell.
func (c *Canvas) Shade(cell int) { c.paint(cell, shape{box(0, 0, 1, 1)}, Pencil, 0.2) }

// Diagonals draws a faint line from each corner of the grid to the opposite one.
func (c *Canvas) Diagonals() {
	const half = 0.018 // of its width
	end := float64(c.mesh.Size())
	falling := []geometry.Point{{X: half}, {X: end, Y: end - half}, {X: end - half, Y: end}, {Y: half}}
	rising := []geometry.Point{{X: end, Y: half}, {X: half, Y: end}, {Y: end - half}, {X: end - half}}
	c.paint(0, shape{falling, rising}, Pencil, 0.45)
}

// The measures of a cage.
const (
	cageInset, cageWidth = 0.075, 0.016
	dashesPerCell        = 7
	sumHeight            = 0.16
	sumInset             = 0.06
)

// Cage draws one cell's part of a dashed outline that runs just inside a cage.
// The cage's first cell gets a label at its top left.
func (c *Canvas) Cage(cell int, cage []int, label string) {
	dashes := c.cageDashes(cell, cage)
	if cell == cage[0] {
		labelEnd := geometry.Point{X: sumInset + (float64(len(label))*digitPitch+0.2)*sumHeight, Y: sumInset + 1.2*sumHeight}
		dashes = slices.DeleteFunc(dashes, func(dash []geometry.Point) bool { return dash[0].X < labelEnd.X && dash[0].Y < labelEnd.Y })
		centre := geometry.Point{X: sumInset + float64(len(label))*digitPitch*sumHeight/2, Y: sumInset + sumHeight/2}
		dashes = append(dashes, row(label, centre, sumHeight)...)
	}
	c.paint(cell, dashes, Clue, 1)
}

// cageDashes returns the part of a cage's outline that lies along one cell's sides.
func (c *Canvas) cageDashes(cell int, cage []int) (dashes shape) {
	caged := func(across, down int) bool { return slices.Contains(cage, c.neighbour(cell, across, down)) }
	for _, out := range [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		if caged(out[0], out[1]) {
			continue
		}
		alongX, alongY := out[1]*out[1], out[0]*out[0]
		// overhang is how far the line runs past the cell's corner, in one direction along it.
		overhang := func(sign int) float64 {
			switch {
			case !caged(sign*alongX, sign*alongY):
				return -cageInset // the outline turns inwards
			case caged(sign*alongX+out[0], sign*alongY+out[1]):
				return cageInset // or outwards
			}
			return 0
		}
		offset := 0.5 + float64(out[0]+out[1])*(0.5-cageInset) - cageWidth/2
		for _, dash := range dashesBetween(-overhang(-1), 1+overhang(1)) {
			if alongX == 1 {
				dashes = append(dashes, box(dash[0], offset, dash[1]-dash[0], cageWidth))
			} else {
				dashes = append(dashes, box(offset, dash[0], cageWidth, dash[1]-dash[0]))
			}
		}
	}
	return dashes
}

// dashesBetween returns where each dash of a line starts and ends. The line has
// half a dash at either end, so that two lines join in a whole one.
func dashesBetween(from, to float64) (dashes [][2]float64) {
	const inked = 0.6 // of the line's length
	count := math.Round((to - from) * dashesPerCell)
	period := (to - from) / count
	for i := 0.0; i <= count; i++ {
		centre := from + i*period
		dashes = append(dashes, [2]float64{max(centre-inked*period/2, from), min(centre+inked*period/2, to)})
	}
	return dashes
}
