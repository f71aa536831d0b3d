package vision

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// An origin is where a cell was cut from, and how its tones were changed.
type origin struct {
	picture *Picture
	frame   geometry.Quad
	curve   toneCurve
}

// CloseUp cuts a box of the cell out again.
func (c *Cell) CloseUp(box evidence.Box) (closeUp evidence.CloseUp) {
	const margin = float64(evidence.CloseUpSide) / evidence.CloseUpDigit
	c.cutAgain(evidence.Box{X: box.X, Y: box.Y, Width: margin * box.Width, Height: margin * box.Height}, closeUp[:], evidence.CloseUpSide)
	if c.origin.picture != nil {
		c.origin.curve.apply(closeUp[:])
	}
	return closeUp
}

// cutAgain fills side×side pixels with a box of the cell, from as fine a copy of the
// picture as that needs. A Cell that no Picture has cut is enlarged from its own pixels.
func (c *Cell) cutAgain(box evidence.Box, pix []uint8, side int) {
	source, frame := level{c.Image(), 1}, geometry.QuadOfBox(image.Rect(0, 0, Side, Side))
	if from := c.origin; from.picture != nil {
		cellSize := geometry.Distance(from.frame[0], from.frame[3]) / cutSpan
		source, frame = from.picture.levelFor(cellSize, float64(side)/box.Height), from.frame
	}
	corner := func(right, down float64) geometry.Point {
		return frame.At(0.5+(box.X+right*box.Width/2)/cutSpan, 0.5+(box.Y+down*box.Height/2)/cutSpan)
	}
	source.cut(geometry.Quad{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, pix, side)
}
