// Package overlay draws digits and marks onto the picture of a grid. Every
// outline is laid out in cells and then mapped through the grid's crossings, so
// it shares the page's perspective and bends. Cells count from 0, row by row.
package overlay

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/vision"
)

// A Canvas is one grid in a picture.
type Canvas struct{ *canvas } // behind a pointer, so that Canvases can be compared

type canvas struct {
	img    *image.RGBA
	mesh   vision.Mesh
	cells  []survey
	answer shades
	// lightWriting is set when most digits are lighter than their cells.
	lightWriting bool
}

// On returns the canvas for a grid in img. It looks at what the cells already
// hold, so that nothing is drawn over it.
func On(img *image.RGBA, mesh vision.Mesh) *Canvas {
	c := &Canvas{&canvas{img: img, mesh: mesh, cells: make([]survey, mesh.Size()*mesh.Size())}}
	lighter := 0
	for cell := range c.cells {
		s := &c.cells[cell]
		*s = c.survey(cell)
		lighter += brightness(s.writing) - brightness(s.paper)
	}
	c.answer, c.lightWriting = c.standOut(), lighter > 0
	return c
}

// Write puts a digit of the given height, in cells, into a cell. It moves and
// shrinks the digit to keep clear of pencil marks. A question mark after it is set small.
func (c *Canvas) Write(cell int, text string, height float64, ink Ink) {
	at, height := c.cells[cell].room(height, 0.3)
	c.paint(cell, lettering(text, at, height), ink, 1, true)
}

// WriteBeside puts a small digit into the emptiest corner of a cell that holds one already.
func (c *Canvas) WriteBeside(cell int, text string, ink Ink) {
	const height = 0.33
	at := c.cells[cell].corner(height)
	c.paint(cell, lettering(text, at, height), ink, 1, true)
}

// Ring circles what a cell holds.
func (c *Canvas) Ring(cell int, ink Ink) {
	const corners = 40
	var outer, inner []vision.Point
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		outer = append(outer, vision.Point{X: 0.5 + 0.46*cos, Y: 0.5 + 0.46*sin})
		inner = append(inner, vision.Point{X: 0.5 + 0.41*cos, Y: 0.5 - 0.41*sin})
	}
	c.paint(cell, shape{outer, inner}, ink, 1, true)
}

// Frame outlines a cell.
func (c *Canvas) Frame(cell int, ink Ink) { c.corners(cell, 0.5, ink) }

// Bracket marks a cell's four corners.
func (c *Canvas) Bracket(cell int, ink Ink) { c.corners(cell, 0.3, ink) }

func (c *Canvas) corners(cell int, arm float64, ink Ink) {
	const inset, width = 0.02, 0.06
	var bars shape
	for _, across := range []float64{inset, 1 - inset - width} {
		for _, along := range []float64{inset, 1 - inset - arm} {
			bars = append(bars, box(across, along, width, arm), box(along, across, arm, width))
		}
	}
	c.paint(cell, bars, ink, 1, false)
}

// Highlight tints a cell's paper as a marker pen would.
func (c *Canvas) Highlight(cell int) {
	c.paint(cell, shape{box(0.03, 0.03, 0.94, 0.94)}, marker, 0.5, true)
}
