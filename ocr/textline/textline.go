// Package textline sets cut-out cells side by side, as the line of print that
// Tesseract reads. It stands apart from package ocr so that vision.TextLine can
// use it without linking Tesseract.
package textline

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
)

// The size of a cell's place in a line.
const glyphWidth, glyphHeight = 24, 28

// Of sets cells in places of equal width, each centred on its ink and
// stretched to black on white. It keeps the grey levels, because a threshold
// closes blurred digits up into 8s and 9s.
//
// The line is parted by one white row at half height. Tesseract sets its black
// and white points from that row, and leaves the levels alone if it is even.
func Of(cells []*evidence.Cutout) *image.Gray {
	const border = 3 // pixels of a cut-out that show only the cell's lines
	inside := image.Rect(0, 0, evidence.Side, evidence.Side).Inset(border)
	line := image.NewGray(image.Rect(0, 0, glyphWidth*len(cells), glyphHeight))
	for i, cell := range cells {
		fullyDark := cell.Darkest()
		corner := centreOfInk(cell, fullyDark).Sub(image.Pt(glyphWidth/2, glyphHeight/2))
		for y := range glyphHeight {
			for x := range glyphWidth {
				from := corner.Add(image.Pt(x, y))
				if y > glyphHeight/2 {
					from.Y--
				}
				ink := 0.0
				if y != glyphHeight/2 && from.In(inside) {
					ink = cell.Darkness(from.X, from.Y) / fullyDark
				}
				line.Pix[y*line.Stride+i*glyphWidth+x] = uint8(255 - min(255*ink, 255))
			}
		}
	}
	return line
}

func centreOfInk(cell *evidence.Cutout, fullyDark float64) image.Point {
	const inset = evidence.Rim + 1
	sumX, sumY, weight := evidence.Side/2.0, evidence.Side/2.0, 1.0
	for y := inset; y < evidence.Side-inset; y++ {
		for x := inset; x < evidence.Side-inset; x++ {
			if w := cell.Darkness(x, y) - fullyDark/3; w > 0 {
				sumX, sumY, weight = sumX+(float64(x)+0.5)*w, sumY+(float64(y)+0.5)*w, weight+w
			}
		}
	}
	return image.Pt(int(math.Round(sumX/weight)), int(math.Round(sumY/weight)))
}
