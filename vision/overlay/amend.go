package overlay

import (
	"image/color"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file amends what a page shows, as correction tape and a sticker would.
// All lengths are in cells.

// A label fits inside a ring, and has the same colours on any paper.
const labelRadius, labelEdge, labelLetter = 0.34, 0.02, 0.46

var labelPaper, labelInk = color.RGBA{238, 241, 246, 255}, color.RGBA{62, 72, 92, 255}

// Cover hides what is written in a cell under its paper's colour, and spares its lines.
func (c *Canvas) Cover(cell int) {
	const radius, softEdge = 0.41, 0.025
	c.fill(cell, shape{roundedSquare(radius + softEdge)}, c.cells[cell].paper, 0.5, nil)
	c.fill(cell, shape{roundedSquare(radius)}, c.cells[cell].paper, 1, nil)
}

// Erase covers a cell right up to its lines, where pencil marks may lie.
func (c *Canvas) Erase(cell int) {
	const inset, softEdge = 0.05, 0.015
	c.fill(cell, shape{insetSquare(inset - softEdge)}, c.cells[cell].paper, 0.6, nil)
	c.fill(cell, shape{insetSquare(inset)}, c.cells[cell].paper, 1, nil)
	c.cells[cell].taken = [spots][spots]bool{}
}

// Label puts a digit on a pale label in the middle of a cell, so that it passes
// neither for the page's own nor for an answer.
func (c *Canvas) Label(cell int, text string) {
	c.fill(cell, shape{roundedSquare(labelRadius)}, labelInk, 1, nil)
	c.fill(cell, shape{roundedSquare(labelRadius - labelEdge)}, labelPaper, 1, nil)
	c.fill(cell, lettering(text, middle, labelLetter), labelInk, 1, nil)
}

// roundedSquare is a superellipse, x⁴ + y⁴ = radius⁴, around the middle of a cell.
func roundedSquare(radius float64) []geometry.Point {
	bulge := func(v float64) float64 { return radius * math.Copysign(math.Sqrt(math.Abs(v)), v) }
	polygon := circle(geometry.Point{}, 1)
	for i, p := range polygon {
		polygon[i] = geometry.Point{X: middle.X + bulge(p.X), Y: middle.Y + bulge(p.Y)}
	}
	return polygon
}
