package overlay

import (
	"image"

	"github.com/sudokuscan/sudokuscan/vision"
)

// This file is the 9×9 view of the package.

// New is [On] for a 9×9 grid.
func New(img *image.RGBA, grid vision.Grid) *Canvas { return On(img, grid.Mesh()) }

// Lines draws the grid's own lines, with boxes of 3×3 cells.
func (c *Canvas) Lines(ink Ink) {
	size := c.mesh.Size()
	c.Borders(func(cell int) int { return cell/size/3*size + cell%size/3 }, ink)
}

// Bracket marks a cell's four corners. [Canvas.Query] is the mark for a doubt.
func (c *Canvas) Bracket(cell int, ink Ink) {
	c.paint(cell, frame([][2]float64{{0, 0.3}, {0.7, 1}}), ink, 1)
}
