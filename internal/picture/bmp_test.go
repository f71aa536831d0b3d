package picture

import (
	"image"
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
