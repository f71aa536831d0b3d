// Package overlay draws digits, marks and diagrams onto the picture of a grid. Every
// outline is laid out in cells and then mapped through the grid's crossings, so
// it shares the page's perspective and bends, and is mirrored if the grid is.
// Cells count from 0, row by row.
package overlay

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A Canvas is one grid in a picture.
type Canvas struct{ *canvas } // behind a pointer, so that Canvases can be compared

type canvas struct {
	img    *image.RGBA
	mesh   geometry.Mesh
	cells  []survey
	answer shades
	dark   bool // the usual paper takes light ink

	needed   []bool            // by cell: a caption should not hide it
	lettered []image.Rectangle // what has been written around the grid
	others   []*Canvas         // the picture's other grids
}

// On returns the canvas for a grid in img. It notes each cell's paper and
// writing, which decide the colours and what is veiled.
func On(img *image.RGBA, mesh geometry.Mesh) *Canvas {
	c := &Canvas{&canvas{img: img, mesh: mesh, cells: make([]survey, mesh.Size()*mesh.Size())}}
	c.needed = make([]bool, len(c.cells))
	for cell := range c.cells {
		c.cells[cell] = c.survey(cell)
	}
	c.answer, c.dark = c.standOut(), luminance(c.usualPaper()) < darkGrid
	return c
}

// Share tells the grids of one picture of each other, so that the numbers and the caption of one keep off the rest.
func Share(canvases ...*Canvas) {
	for i, c := range canvases {
		c.others = slices.Concat(canvases[:i], canvases[i+1:])
	}
}

// Write puts a digit of the given height, in cells, into the middle of a cell,
// and veils any pencil marks in its way. A question mark after it is set small.
func (c *Canvas) Write(cell int, text string, height float64, ink Ink) {
	if c.cells[cell].crowded() {
		c.veil(cell)
	}
	c.paint(cell, lettering(text, middle, height), ink, 1)
}

// WriteBeside puts a small digit on a disc at the top right of a cell that holds one already.
func (c *Canvas) WriteBeside(cell int, text string, ink Ink) {
	disc := c.colour(ink, cell)
	c.fill(cell, shape{circle(badgeCentre, badgeRadius)}, disc, 1, nil)
	c.fill(cell, lettering(text, badgeCentre, badgeLetter), blackOrWhiteOn(disc), 1, nil)
}
