package scan

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
)

// All returns the Sudokus and then the other grids, as the pictures of the steps number them.
func (p Page) All() []*GridReading { return slices.Concat(p.Sudokus, p.Others) }

// showSteps hands a picture of each step to j.Debug.
func (j Job) showSteps(v view, page Page) {
	if j.Debug == nil {
		return
	}
	show := func(step string, img image.Image) { j.Debug(v.index, step, img) }
	show("1-decoded", v.Image)
	show("2-lines", v.picture.Relief(v.Image.Rect.Size()))

	lattices := image.NewRGBA(v.Image.Rect)
	copy(lattices.Pix, v.Image.Pix)
	for i, g := range slices.Backward(page.All()) {
		ink := scene.Wrong
		if i < len(page.Sudokus) {
			ink = scene.Answer
		}
		raster.On(lattices, g.Mesh.Scaled(v.Scale())).Paint(g.lines(ink))
	}
	show("3-grids", lattices)

	for i, g := range page.All() {
		show(fmt.Sprintf("4-cells-%d", i+1), g.contactSheet())
		if digits := g.tesseractsCells(); len(digits) > 0 {
			show(fmt.Sprintf("5-tesseract-%d", i+1), textline.Of(digits))
		}
	}
}

// lines draws the grid's cells, and its boxes or regions if it has rules.
func (g *GridReading) lines(ink scene.Ink) (lines scene.Scene) {
	const thin = 0.016
	for c := range g.cells {
		lines = append(lines, scene.Stroke(ink, thin, scene.Cells([]image.Point{{g.square(c) % g.Mesh.Size(), g.square(c) / g.Mesh.Size()}})...))
	}
	if g.Rules != nil {
		lines = append(lines, g.Rules.Shapes(slices.Concat(g.Rules.OfKind(rules.Box), g.Rules.OfKind(rules.Region)))...)
	}
	for i := range lines {
		lines[i].Ink = ink
	}
	return lines
}

// contactSheet lays the cut-out cells out as the grid is.
func (g *GridReading) contactSheet() *image.Gray {
	const pitch = evidence.Side + 1
	size := g.Mesh.Size()
	sheet := image.NewGray(image.Rect(0, 0, size*pitch, size*pitch))
	for c := range g.cells {
		cell := g.cells[c].Image()
		draw.Draw(sheet, cell.Rect.Add(image.Pt(g.square(c)%size, g.square(c)/size).Mul(pitch)), cell, image.Point{}, draw.Src)
	}
	return sheet
}

func (g *GridReading) tesseractsCells() (closeUps []*evidence.CloseUp) {
	for c := range g.cells {
		if g.Evidence[c].Tesseract != 0 {
			closeUps = append(closeUps, g.Evidence[c].CloseUp)
		}
	}
	return closeUps
}
