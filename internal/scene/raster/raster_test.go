package raster_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
)

// page returns a grid of 60-pixel cells that fills its picture.
func page(paper color.Color) (*image.RGBA, geometry.Mesh) {
	img := image.NewRGBA(image.Rect(0, 0, 540, 540))
	fill(img, img.Rect, paper)
	grid, _ := geometry.NewMesh(geometry.Quad{{}, {X: 540}, {X: 540, Y: 540}, {Y: 540}}, 9)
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

// write paints a digit in a cell of a grid.
func write(img *image.RGBA, grid geometry.Mesh, cell image.Point, ink scene.Ink, symbol string, height float64) {
	raster.On(img, grid).Paint(scene.Digit(ink, symbol, height).In(scene.Corner(cell)))
}

func isBlue(c color.RGBA) bool { return int(c.B) > int(c.R)+100 }

func TestADigitIsCentredAndSized(t *testing.T) {
	for _, paper := range []color.Color{color.White, color.Black} {
		img, grid := page(paper)
		write(img, grid, image.Pt(1, 1), scene.Answer, "8", 0.5)
		bounds, _ := pixels(img, isBlue)
		if middle := bounds.Min.Add(bounds.Max).Div(2); !middle.In(image.Rect(89, 89, 92, 92)) || bounds.Dy() < 28 || bounds.Dy() > 32 {
			t.Errorf("on %v the digit covers %v, want 30 pixels high around (90,90)", paper, bounds)
		}
	}
}

func is(want color.RGBA) func(color.RGBA) bool { return func(c color.RGBA) bool { return c == want } }

var black = color.RGBA{A: 255}

func wcagRatio(a, b color.RGBA) float64 {
	light := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.05 + 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	return max(light(a)/light(b), light(b)/light(a))
}

func TestADigitIsReadableOnAnyTile(t *testing.T) {
	const strokeX, strokeY = 30, 30 // the stem of a 1 in the first cell
	for _, theme := range []color.Color{color.White, color.Black} {
		img, grid := page(theme)
		for i := range 6 * 6 * 6 {
			tile := color.RGBA{uint8(i % 6 * 51), uint8(i / 6 % 6 * 51), uint8(i / 36 * 51), 255}
			for _, ink := range []scene.Ink{scene.Answer, scene.Guess, scene.Wrong} {
				fill(img, image.Rect(0, 0, 60, 60), tile)
				write(img, grid, image.Point{}, ink, "1", 0.6)
				if ratio := wcagRatio(img.RGBAAt(strokeX, strokeY), tile); ratio < 2.95 {
					t.Errorf("ink %s on %v in a grid of %v has a contrast of %.2f, want 3", ink, tile, theme, ratio)
				}
			}
		}
	}
}

func TestNotesAreVeiledAndDoNotMoveADigit(t *testing.T) {
	clean, grid := page(color.White)
	write(clean, grid, image.Point{}, scene.Answer, "8", 0.5)
	want, _ := pixels(clean, isBlue)

	img, _ := page(color.White)
	note, sum, cage := image.Rect(14, 26, 46, 34), image.Rect(4, 4, 14, 12), image.Rect(56, 0, 57, 60)
	for _, writing := range []image.Rectangle{note, sum, cage} {
		fill(img, writing, black)
	}
	canvas := raster.On(img, grid)
	if !canvas.IsCrowded(image.Point{}) {
		t.Error("the note is not in the way")
	}
	canvas.Paint(append(scene.Veil(), scene.Digit(scene.Answer, "8", 0.5)...))
	if got, _ := pixels(img, isBlue); got != want {
		t.Errorf("among notes the digit covers %v, want %v", got, want)
	}
	if veiled := img.RGBAAt(16, 30); veiled.R < 200 || veiled.R == 255 {
		t.Errorf("the note is %v, want it faint", veiled)
	}
	if _, n := pixels(img, func(c color.RGBA) bool { return c.B < 100 }); n != 10*8+60 {
		t.Errorf("%d dark pixels are left, want those of the sum and the cage", n)
	}
}

func TestNotesOutOfTheWayStayWhole(t *testing.T) {
	img, grid := page(color.White)
	note := image.Rect(6, 6, 15, 15)
	fill(img, note, black)
	canvas := raster.On(img, grid)
	canvas.Paint(append(scene.Highlight(), scene.Digit(scene.Answer, "8", 0.5)...))
	if _, n := pixels(img, is(black)); canvas.IsCrowded(image.Point{}) || n != note.Dx()*note.Dy() {
		t.Errorf("%d pixels are left of the note at %v", n, note)
	}
}

func TestTheLegendGoesWhereThereIsRoom(t *testing.T) {
	for top, want := range map[float64]image.Rectangle{0: image.Rect(0, 540, 540, 570), 30: image.Rect(0, 0, 540, 30), 15: {}} {
		img := image.NewRGBA(image.Rect(0, 0, 540, 572))
		fill(img, img.Rect, color.White)
		grid, _ := geometry.NewMesh(geometry.Quad{{Y: top}, {X: 540, Y: top}, {X: 540, Y: top + 540}, {Y: top + 540}}, 9)
		raster.Margins(img, []geometry.Mesh{grid})[0].Legend("hard to read")
		if got, _ := pixels(img, is(black)); !got.In(want) || got.Empty() != want.Empty() {
			t.Errorf("with the grid at y=%v the legend covers %v, want it within %v", top, got, want)
		}
	}
}

func TestAnswersDifferFromABluePen(t *testing.T) {
	img, grid := page(color.White)
	for col := range 9 {
		fill(img, image.Rect(25, 15, 35, 45).Add(image.Pt(60*col, 0)), color.RGBA{30, 60, 190, 255})
	}
	_, before := pixels(img, isBlue)
	write(img, grid, image.Pt(4, 4), scene.Answer, "8", 0.6)
	_, after := pixels(img, isBlue)
	if _, green := pixels(img, func(c color.RGBA) bool { return int(c.G) > int(c.R)+100 }); after != before || green == 0 {
		t.Errorf("%d more blue pixels and %d green ones", after-before, green)
	}
}
