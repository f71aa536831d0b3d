package vision

import (
	"image"
	"math"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// Relief returns the picture as the finder sees it, with even ground added up to a size.
func (p *Picture) Relief(size image.Point) *image.Gray {
	if len(p.levels) == 0 {
		return image.NewGray(image.Rectangle{Max: size})
	}
	return p.levels[0].relief(p.colour.Rect, size)
}

// relief shows how much lighter or darker each pixel of an area is than its surroundings. Light and
// shadow drop out, and on its logarithmic scale a faint line is nearly as plain as a bold one.
func (l level) relief(area image.Rectangle, size image.Point) *image.Gray {
	const surroundings = 15 // pixels
	mean, relief := image.NewGray(image.Rectangle{Max: area.Size()}), image.NewGray(image.Rectangle{Max: size})
	whole, dst := view(l.Rect, gocv.MatTypeCV8U, l.Pix), view(mean.Rect, gocv.MatTypeCV8U, mean.Pix)
	defer whole.Close()
	defer dst.Close()
	src := whole.Region(area)
	defer src.Close()
	gocv.Blur(src, &dst, image.Pt(surroundings, surroundings))
	for i := range relief.Pix {
		relief.Pix[i] = evidence.PaperLevel
	}
	for y := range area.Dy() {
		row, means := relief.Pix[y*relief.Stride:], mean.Pix[y*mean.Stride:]
		for x, v := range l.Pix[l.PixOffset(area.Min.X, area.Min.Y+y):][:area.Dx()] {
			row[x] = reliefTones[math.MaxUint8+int(v)-int(means[x])]
		}
	}
	return relief
}

// reliefTones holds the tone for each difference in grey levels, from -255 on.
var reliefTones = func() (tones [2*math.MaxUint8 + 1]uint8) {
	const noise, gain = 3, 16
	for i := range tones {
		tones[i] = uint8(evidence.PaperLevel + 0.5 + gain*math.Asinh(float64(i-math.MaxUint8)/noise))
	}
	return tones
}()
