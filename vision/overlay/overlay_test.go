package overlay_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/sudokuscan/sudokuscan/vision"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// page returns a grid of 60-pixel cells that fills its picture.
func page(paper color.Color) (*image.RGBA, vision.Grid) {
	img := image.NewRGBA(image.Rect(0, 0, 540, 540))
	fill(img, img.Rect, paper)
	grid, _ := vision.NewGrid(vision.Quad{{}, {X: 540}, {X: 540, Y: 540}, {Y: 540}})
	return img, grid
}

func fill(img *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(img, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// pixels returns where the picture has the colours that pass a test, and how often.
func pixels(img *image.RGBA, test func(color.RGBA) bool) (bounds image.Rectangle, n int) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if test(img.RGBAAt(x, y)) {
				bounds, n = bounds.Union(image.Rect(x, y, x+1, y+1)), n+1
			}
		}
	}
	return bounds, n
}

func isBlue(c color.RGBA) bool { return int(c.B) > int(c.R)+100 }

func TestADigitIsCentredAndSized(t *testing.T) {
	for _, paper := range []color.Color{color.White, color.Black} {
		img, grid := page(paper)
		overlay.New(img, grid).Write(10, "8", 0.5, overlay.Answer)
		bounds, _ := pixels(img, isBlue)
		if middle := bounds.Min.Add(bounds.Max).Div(2); !middle.In(image.Rect(89, 89, 92, 92)) || bounds.Dy() < 28 || bounds.Dy() > 32 {
			t.Errorf("on %v the digit covers %v, want 30 pixels high around (90,90)", paper, bounds)
		}
	}
}

func TestPencilMarksStayWhole(t *testing.T) {
	img, grid := page(color.White)
	mark := image.Rect(14, 8, 36, 26)
	fill(img, mark, color.Black)
	canvas := overlay.New(img, grid)
	canvas.Write(0, "8", 0.6, overlay.Answer)
	digit, _ := pixels(img, isBlue)
	canvas.Highlight(0)
	_, black := pixels(img, func(c color.RGBA) bool { return c == color.RGBA{0, 0, 0, 255} })
	if black != mark.Dx()*mark.Dy() || digit.Empty() || digit.Overlaps(mark.Inset(2)) {
		t.Errorf("%d pixels are left of the mark at %v, and the digit is at %v", black, mark, digit)
	}
}

func TestAnswersDifferFromABluePen(t *testing.T) {
	img, grid := page(color.White)
	for col := range 9 {
		fill(img, image.Rect(25, 15, 35, 45).Add(image.Pt(60*col, 0)), color.RGBA{30, 60, 190, 255})
	}
	_, before := pixels(img, isBlue)
	overlay.New(img, grid).Write(40, "8", 0.6, overlay.Answer)
	_, after := pixels(img, isBlue)
	if _, green := pixels(img, func(c color.RGBA) bool { return int(c.G) > int(c.R)+100 }); after != before || green == 0 {
		t.Errorf("%d more blue pixels and %d green ones", after-before, green)
	}
}
