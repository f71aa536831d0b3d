package picture

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/color/palette"
	"slices"
	"testing"
)

func TestExpandRuns(t *testing.T) {
	img := image.NewPaletted(image.Rect(0, 0, 4, 3), palette.Plan9)
	runs := []byte{
		0, 3, 1, 2, 3, 0, // three single colours, and padding
		9, 4, // a run that overshoots the row
		0, 0, // the end of the row
		0, 2, 2, 1, // two to the right and one up
		1, 5,
		0, 1, // the end of the picture
	}
	want := []uint8{0, 0, 5, 0, 0, 0, 0, 0, 1, 2, 3, 4}
	if err := expandRuns(img, runs); err != nil || !slices.Equal(img.Pix, want) {
		t.Errorf("got %v, %v, want %v", img.Pix, err, want)
	}
}

func TestRunsOfAColourPastThePalette(t *testing.T) {
	const colorsUsedAt = 46
	data := fixture(t, "card-runs.bmp")
	// Keep two colours, and move the runs up to follow them.
	const paletteEnd = 54 + 2*4
	data = slices.Concat(data[:paletteEnd], skip(data, binary.LittleEndian.Uint32(data[bmpPixelsAt:])))
	binary.LittleEndian.PutUint32(data[bmpPixelsAt:], paletteEnd)
	binary.LittleEndian.PutUint32(data[colorsUsedAt:], 2)
	if got := mustDecode(t, data, 0).Image.RGBAAt(127, 95); got != (color.RGBA{A: 255}) {
		t.Errorf("the missing white is %v, want black", got)
	}
}
