package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestInkOnTransparencyStaysVisible(t *testing.T) {
	coal := color.RGBA{0, 0, 0, 255}
	for _, c := range []struct{ ink, backdrop color.RGBA }{{coal, paper}, {blue, paper}, {paper, coal}} {
		lines := image.NewNRGBA(image.Rect(0, 0, 90, 90))
		for i := range 90 * 9 {
			lines.Set(i%90, i/90*10, c.ink)
		}
		img := mustDecode(t, pngOf(t, lines), 0).Image
		if ink, backdrop := img.RGBAAt(5, 0), img.RGBAAt(5, 5); ink != c.ink || backdrop != c.backdrop {
			t.Errorf("got %v on %v, want %v on %v", ink, backdrop, c.ink, c.backdrop)
		}
	}
}

func TestThinLightInkStaysVisibleWhenShrunk(t *testing.T) {
	lines := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 8 {
		lines.Set(i%64, i/64*8, paper)
	}
	img := mustDecode(t, pngOf(t, lines), 16*16).Image
	if ink, backdrop := img.RGBAAt(5, 0).R, img.RGBAAt(5, 1).R; ink != 64 || backdrop != 0 {
		t.Errorf("got %d on %d, want a quarter of white on black", ink, backdrop)
	}
}

func TestHalfTransparentInkIsBlended(t *testing.T) {
	dot := &image.NRGBA{Pix: []uint8{0, 0, 0, 0x80}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	if got := mustDecode(t, pngOf(t, dot), 0).Image.Pix; !slices.Equal(got, []uint8{127, 127, 127, 255}) {
		t.Errorf("got %v, want mid grey", got)
	}
}

func TestShrinkingAveragesAndKeepsTheEdge(t *testing.T) {
	src := &image.Gray{Pix: []uint8{0, 100, 7, 100, 200, 9, 30, 50, 255}, Stride: 3, Rect: image.Rect(0, 0, 3, 3)}
	img := mustDecode(t, pngOf(t, src), 4).Image
	if got := []uint8{img.Pix[0], img.Pix[4], img.Pix[8], img.Pix[12]}; !slices.Equal(got, []uint8{100, 8, 40, 255}) {
		t.Errorf("got %v", got)
	}
}

func TestReductionIsTheLargestThatLeavesEnough(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		size := image.Pt(1+random.IntN(1<<random.IntN(16)), 1+random.IntN(1<<random.IntN(16)))
		want := 2 + random.Int64N(1<<random.IntN(28))
		factor := reduction(size, int(want))
		if area(divide(size, factor)) < min(want, area(size)) || area(divide(size, 2*factor)) >= want {
			t.Fatalf("%v is divided by %d for %d pixels", size, factor, want)
		}
	}
}
