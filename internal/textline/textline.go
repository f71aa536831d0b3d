// Package textline sets close-ups side by side, as the line of print that
// Tesseract reads. The training data and the debug pictures use it too.
package textline

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// The size of a digit's place in a line. Tesseract's time goes by the pixel.
const glyphWidth, glyphHeight = 16, 20

// Of sets the middles of close-ups in places of equal width, each stretched to
// black on white. It keeps the grey levels, because a threshold closes blurred
// digits up into 8s and 9s.
//
// The line is parted by one white row at half height. Tesseract sets its black
// and white points from that row, and leaves the levels alone if it is even.
func Of(closeUps []*evidence.CloseUp) *image.Gray {
	const left, top = (evidence.CloseUpSide - glyphWidth) / 2, (evidence.CloseUpSide - glyphHeight + 1) / 2
	line := image.NewGray(image.Rect(0, 0, glyphWidth*len(closeUps), glyphHeight))
	for i, closeUp := range closeUps {
		fullyDark := darkest(closeUp)
		from := closeUp[top*evidence.CloseUpSide+left:]
		for y := range glyphHeight {
			row := line.Pix[y*line.Stride+i*glyphWidth:][:glyphWidth]
			for x := range row {
				row[x] = 255
				if y != glyphHeight/2 {
					row[x] -= uint8(255 * min(max(evidence.PaperLevel-int(from[x]), 0), fullyDark) / fullyDark)
				}
			}
			if y != glyphHeight/2 {
				from = from[evidence.CloseUpSide:]
			}
		}
	}
	return line
}

// darkest returns how much darker than paper the middle of a close-up gets, and at least 1.
func darkest(closeUp *evidence.CloseUp) int {
	const side, across, down = evidence.CloseUpSide, 7, 4 // the insets keep clear of the cell's lines
	lowest := uint8(evidence.PaperLevel - 1)
	for y := down; y < side-down; y++ {
		for _, v := range closeUp[y*side+across : (y+1)*side-across] {
			lowest = min(lowest, v)
		}
	}
	return evidence.PaperLevel - int(lowest)
}
