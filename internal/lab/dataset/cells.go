package main

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/vision"
)

// mostGlyphs is how many a record has room for. Each takes its kind, its digit, its hand and its box, which is zero if it is not known.
const mostGlyphs, glyphBytes = 14, 7

// addCells keeps a grid's cells for the cell classifier and for the glyph reader.
func (d *dataset) addCells(img *image.RGBA, g grid) {
	mesh := d.misplaced(g.Mesh, 0.07*d.chance.Float64())
	cells := vision.NewPicture(img).Cells(mesh)
	for c := range cells {
		class, main := g.contents(c)
		if !cells[c].Bare {
			d.write("cells.bin", cells[c].Pix[:], []byte{class, g.hand(main), answer(main.Box.Height > 0)}, bytesOf(g.boxIn(mesh, c, main.Box)))
		}
		// Print and paper are plentiful, and the glyph reader sees them only when they are hard.
		share := 1.0
		switch {
		case class == 0 && cells[c].Bare:
			share = 0.06
		case class == 0, main.Kind == evidence.LargeDigit && g.hand(main) == no:
			share = 0.3
		}
		if d.chance.Float64() < share {
			d.addGlyphs(&cells[c], mesh, c, &g)
		}
	}
}

func (d *dataset) addGlyphs(cell *vision.Cell, mesh geometry.Mesh, c int, g *grid) {
	var glyphs [mostGlyphs * glyphBytes]byte
	for i, glyph := range g.Glyphs[c] {
		copy(glyphs[i*glyphBytes:], slices.Concat([]byte{uint8(glyph.Kind), glyph.Digit, g.hand(glyph)}, bytesOf(g.boxIn(mesh, c, glyph.Box))))
	}
	d.write("glyphs.bin", new(cell.FineCutout())[:], glyphs[:])
}

// addPrint keeps close-ups for Tesseract: the print, and enough of the rest for it to learn to doubt that.
func (d *dataset) addPrint(img *image.RGBA, g grid) {
	mesh := d.misplaced(g.Mesh, 0.08)
	cells := vision.NewPicture(img).Cells(mesh)
	digitBoxes := make([]evidence.DigitBox, len(cells))
	for c := range cells {
		digitBoxes[c] = d.digitBoxOf(&cells[c], mesh, c, &g)
	}
	for c, framing := range evidence.Framings(digitBoxes) {
		class, main := g.contents(c)
		share := 0.06
		if main.Kind == evidence.LargeDigit {
			share = [...]float64{no: 1, yes: 0.15, unknown: 0.15}[g.hand(main)]
		}
		if !cells[c].Bare && d.chance.Float64() < share {
			d.write("print.bin", textline.Of([]*evidence.CloseUp{new(cells[c].CloseUp(framing))}).Pix, []byte{class, g.hand(main)})
		}
	}
}

// digitBoxOf imitates the cell classifier, with its errors.
func (d *dataset) digitBoxOf(cell *vision.Cell, mesh geometry.Mesh, c int, g *grid) evidence.DigitBox {
	about := func(spread float64) float64 { return spread * d.chance.NormFloat64() }
	_, main := g.contents(c)
	box, isDigit := g.boxIn(mesh, c, main.Box), main.Kind == evidence.LargeDigit
	switch {
	case box.Height > 0:
	case isDigit:
		box = inkBox(cell)
	default:
		box = evidence.Box{X: about(0.07), Y: about(0.07), Width: 0.3, Height: 0.25 + 0.4*d.chance.Float64()}
	}
	box = evidence.Box{X: box.X + about(0.018), Y: box.Y + about(0.018), Width: box.Width * math.Exp(about(0.08)), Height: box.Height * math.Exp(about(0.06))}
	return evidence.DigitBox{Present: float64(answer(isDigit)), Handwritten: float64(answer(main.Written)), Box: box}
}
