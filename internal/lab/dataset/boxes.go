package main

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// boxIn returns a box that is measured from the grid's corner as cell c of another mesh has it. The zero box stays so.
func (g *grid) boxIn(mesh geometry.Mesh, c int, box evidence.Box) evidence.Box {
	if box.Height == 0 {
		return evidence.Box{}
	}
	x, y := float64(c%mesh.Size())+0.5, float64(c/mesh.Size())+0.5
	centre := mesh.At(x, y)
	middle, right, below := g.Mesh.At(box.X, box.Y).Minus(centre), mesh.At(x+0.5, y).Minus(centre), mesh.At(x, y+0.5).Minus(centre)
	box.X, box.Y = middle.Cross(below)/right.Cross(below)/2, right.Cross(middle)/right.Cross(below)/2
	return box
}

// inkBox stands in for the box of a digit in a real photo, where none is labelled.
func inkBox(cell *vision.Cell) evidence.Box {
	const inset, edge = evidence.Rim, 0.5 // of the darkest ink
	pix := (*evidence.Cutout)(&cell.Pix)
	var ink image.Rectangle
	for y, least := inset, edge*pix.Darkest(); y < evidence.Side-inset; y++ {
		for x := inset + 1; x < evidence.Side-inset-1; x++ {
			if pix.Darkness(x, y) > least {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	const pixel = evidence.Span / evidence.Side
	middle := ink.Min.Add(ink.Max).Sub(image.Pt(evidence.Side, evidence.Side))
	return evidence.Box{X: float64(middle.X) * pixel / 2, Y: float64(middle.Y) * pixel / 2, Width: float64(ink.Dx()) * pixel, Height: float64(ink.Dy()) * pixel}
}
