package vision

import (
	"image"
	"math"
)

// The size of a cell's place in a line of text.
const glyphWidth, glyphHeight = 24, 28

// TextLine sets cells side by side like a line of print, each centred on its
// ink and stretched to black on white, in places of equal width. It keeps the
// grey levels, because a threshold closes blurred digits up into 8s and 9s.
//
// The line is parted by one white row at half height. Tesseract sets its black
// and white points from that row, and leaves the levels alone if it is even.
func TextLine(cells []*Cell) *image.Gray {
	line := image.NewGray(image.Rect(0, 0, glyphWidth*len(cells), glyphHeight))
	for i, cell := range cells {
		fullyDark := cell.darkest()
		corner := cell.centreOfInk(fullyDark).Sub(image.Pt(glyphWidth/2, glyphHeight/2))
		for y := range glyphHeight {
			for x := range glyphWidth {
				from := corner.Add(image.Pt(x, y))
				if y > glyphHeight/2 {
					from.Y--
				}
				ink := 0.0
				if y != glyphHeight/2 && from.In(image.Rect(3, 3, Side-3, Side-3)) { // the rest is the cell's border
					ink = cell.darkness(from.X, from.Y) / fullyDark
				}
				line.Pix[y*line.Stride+i*glyphWidth+x] = uint8(255 - within(255*ink, 255))
			}
		}
	}
	return line
}

func (c *Cell) centreOfInk(fullyDark float64) image.Point {
	sum, weight := Point{Side / 2, Side / 2}, 1.0
	for y := rim + 1; y < Side-rim-1; y++ {
		for x := rim + 1; x < Side-rim-1; x++ {
			if w := c.darkness(x, y) - fullyDark/3; w > 0 {
				sum, weight = sum.plus(Point{float64(x) + 0.5, float64(y) + 0.5}.times(w)), weight+w
			}
		}
	}
	return image.Pt(int(math.Round(sum.X/weight)), int(math.Round(sum.Y/weight)))
}
