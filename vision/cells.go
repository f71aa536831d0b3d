package vision

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// Side is the width and height of a cut-out cell, in pixels.
const Side = evidence.Side

const (
	cutSpan = evidence.Span
	// digitSpan is the part of a cell that must be in the picture for its digit to be trusted.
	digitSpan = 0.5
)

// A Cell is one cell of a grid, cut out and straightened.
type Cell struct {
	// Pix shows the cell row by row, as dark ink on light paper whatever the
	// colours were. Faint ink is strengthened, but stays fainter than the
	// grid's usual ink: that tells pencil from print showing through the page.
	Pix [Side * Side]uint8
	// Bare is set when the cell is so even that it cannot hold anything.
	Bare bool
	// Outside is set when the picture ends before the cell's digit would.
	Outside bool
	// Ink describes whatever is in the middle of the cell.
	Ink Ink

	origin origin
}

// Image returns the cell's pixels as an image that shares them.
func (c *Cell) Image() *image.Gray {
	return &image.Gray{Pix: c.Pix[:], Stride: Side, Rect: image.Rect(0, 0, Side, Side)}
}

// Cells cuts out the cells of a grid, row by row.
func (p *Picture) Cells(m geometry.Mesh) []Cell {
	source := p.levelFor(m.CellSize(), Side/cutSpan)
	cells := make([]Cell, m.Size()*m.Size())
	tones := make([]tone, len(cells))
	for i := range cells {
		cells[i].origin = origin{picture: p, frame: m.CellSquare(i, cutSpan)}
		source.cut(cells[i].origin.frame, cells[i].Pix[:], Side)
		tones[i] = toneOf(&cells[i].Pix)
	}
	usual := usualInk(tones)
	for i := range cells {
		cell := &cells[i]
		usual.normalise(cell, tones[i])
		for _, corner := range m.CellSquare(i, digitSpan) {
			cell.Outside = cell.Outside || !p.holds(corner)
		}
		cell.Ink = p.inkOf(cell, cell.origin.frame)
	}
	return cells
}

// cut samples a frame into side×side pixels.
func (l level) cut(frame geometry.Quad, pix []uint8, side int) {
	l.cutInto(frame, pix, image.Pt(side, side), side)
}

// cutInto samples a frame into rows that lie stride apart, and are at most as wide as a FineCutout.
func (l level) cutInto(frame geometry.Quad, pix []uint8, size image.Point, stride int) {
	pixel := 1 / float64(size.X)
	for y := range size.Y {
		v := (float64(y) + 0.5) * (1 / float64(size.Y))
		at := frame.At(pixel/2, v)
		var row [evidence.FineSide]int64
		l.addSamples(row[:size.X], at, frame.At(1.5*pixel, v).Minus(at))
		for x, brightness := range row[:size.X] {
			pix[y*stride+x] = uint8((brightness + greyLevel/2) / greyLevel)
		}
	}
}
