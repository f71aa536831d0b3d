package main

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// boxIn returns a box as cell c of a mesh has it, given the point of the picture at its middle.
func boxIn(mesh geometry.Mesh, c int, middle geometry.Point, box evidence.Box) evidence.Box {
	x, y := float64(c%mesh.Size())+0.5, float64(c/mesh.Size())+0.5
	centre, right, below := mesh.At(x, y), mesh.At(x+0.5, y), mesh.At(x, y+0.5)
	cross := func(a, b geometry.Point) float64 {
		return (a.X-centre.X)*(b.Y-centre.Y) - (a.Y-centre.Y)*(b.X-centre.X)
	}
	box.X, box.Y = cross(middle, below)/cross(right, below)/2, cross(right, middle)/cross(right, below)/2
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
