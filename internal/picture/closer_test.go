package picture

import (
	"image"
	"testing"
)

func TestLargeHEICIsDecodedOnceAndNeverHeldWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("decodes 48 megapixels")
	}
	data := fixture(t, "photo-8064x6048.heic")
	d, err := Open(t.Context(), data, 1)
	if err != nil {
		t.Fatal(err)
	}
	decode := func(wantPixels int, want image.Point) {
		p, err := d.Decode(t.Context(), 0, wantPixels)
		if err != nil {
			t.Fatal(err)
		}
		checkLayout(t, p.Image)
		if p.Full != image.Pt(8064, 6048) || p.Image.Rect.Max != want {
			t.Errorf("got %v of %v, want %v", p.Image.Rect.Max, p.Full, want)
		}
	}
	if used := allocatedBy(func() { decode(FirstPixels, image.Pt(1008, 756)) }); used > 24<<20 {
		t.Errorf("allocated %d bytes", used)
	}
	clear(data) // a second decoding would now fail
	decode(CloserPixels, image.Pt(2016, 1512))
}
