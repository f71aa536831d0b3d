// Package raster paints a scene as pixels: on plain paper, or on the picture of a grid. There every outline is mapped
// through the grid's crossings, so it shares the page's perspective and bends, and is mirrored if the grid is.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// A Canvas is where scenes are painted.
type Canvas struct {
	img  *image.RGBA
	mesh geometry.Mesh

	cells  []cellPaper // row by row; none on plain paper
	paper  color.RGBA  // the usual one
	answer scene.Ink   // whose hue the answers take
}

// On returns the canvas for a grid in img. It notes each cell's paper and writing, which decide the colours.
func On(img *image.RGBA, mesh geometry.Mesh) *Canvas {
	c := &Canvas{img: img, mesh: mesh}
	for cell := range mesh.Size() * mesh.Size() {
		c.cells = append(c.cells, c.inspect(scene.Corner(image.Pt(cell%mesh.Size(), cell/mesh.Size()))))
	}
	c.paper, c.answer = c.usualPaper(), c.unusedHue()
	return c
}

// flat returns a canvas of plain paper, on which a step of one cell to the right is a step in pixels.
func flat(img *image.RGBA, paper color.RGBA, origin, right scene.Point) *Canvas {
	down := scene.Pt(-right.Y, right.X)
	mesh := geometry.Mesh{{origin, origin.Plus(right)}, {origin.Plus(down), origin.Plus(right).Plus(down)}}
	return &Canvas{img: img, mesh: mesh, paper: paper, answer: scene.Answer}
}

// Print paints a figure on white paper that is so many pixels wide.
func Print(f scene.Figure, width int) *image.RGBA {
	cell := float64(width) / f.Width
	img := image.NewRGBA(image.Rect(0, 0, width, int(math.Round(cell*f.Height))))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	flat(img, white, f.Corner.Times(-cell), scene.Pt(cell, 0)).Paint(f.Scene)
	return img
}

// CellPixels returns the side of an average cell.
func (c *Canvas) CellPixels() float64 { return c.mesh.CellSize() }

// Paint paints a scene.
func (c *Canvas) Paint(s scene.Scene) { c.paint(s, nil) }

// PaintWithin paints only what falls in some cells.
func (c *Canvas) PaintWithin(cells []image.Point, s scene.Scene) {
	c.paint(s, c.coverage(scene.Cells(cells)))
}
