package textline

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// OfTexts sets cuts of one or two characters side by side, in the same tones as [Of]
// and with its white row. A black tick in the top row shows where each place begins.
func OfTexts(cuts []*evidence.TextCut) *image.Gray {
	const width, height, tick, fullyDark = evidence.TextWidth, evidence.TextHeight, 4, 140
	line := image.NewGray(image.Rect(0, 0, width*len(cuts), height))
	for i, cut := range cuts {
		from := cut[:]
		for y := range height {
			row := line.Pix[y*line.Stride+i*width:][:width]
			for x := range row {
				switch {
				case y == 0 && x < tick:
				case y == 0 || y == height/2:
					row[x] = 255
				default:
					row[x] = 255 - uint8(255*min(max(evidence.PaperLevel-int(from[x]), 0), fullyDark)/fullyDark)
				}
			}
			if y != height/2 {
				from = from[width:]
			}
		}
	}
	return line
}
