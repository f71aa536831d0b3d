package picture

import (
	"encoding/binary"
	"image"
	"os"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
)

// Places in a BMP's header.
const (
	bmpPixelsAt      = 10
	bmpCompressionAt = 30
	bmpColorsUsedAt  = 46
)

// The files of the BMP Suite show one picture, so each is a check on the others.
func TestBMPSuite(t *testing.T) {
	shrunk := func(name string) []uint8 {
		data, err := os.ReadFile(corpus.Path(t, "corpus/bmp/"+name))
		if err != nil {
			t.Fatal(err)
		}
		p := mustDecode(t, data, 16*8) // small enough to even out a palette's dithering
		if p.Full != image.Pt(127, 64) {
			t.Fatalf("%s is %v", name, p.Full)
		}
		return p.Image.Pix
	}
	want := shrunk("rgb24pal.bmp")
	for _, name := range []string{"pal8os2.bmp", "rgb32bf.bmp"} {
		if !slices.EqualFunc(shrunk(name), want, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }) {
			t.Errorf("%s shows another picture", name)
		}
	}
}

func TestBMPWithZeroForEveryFourthByteIsOpaque(t *testing.T) {
	for name, compression := range map[string]byte{"unused": 0, "declared as alpha": 3} {
		t.Run(name, func(t *testing.T) {
			data := fixture(t, "card-transparent.bmp")
			data[bmpCompressionAt] = compression
			for pixel := range slices.Chunk(skip(data, binary.LittleEndian.Uint32(data[bmpPixelsAt:])), 4) {
				pixel[3] = 0
			}
			checkQuarters(t, mustDecode(t, data, 0).Image, cardColors)
		})
	}
}

func TestBMPKeepsRealTransparency(t *testing.T) {
	data := fixture(t, "card-transparent.bmp")
	for pixel := range slices.Chunk(skip(data, binary.LittleEndian.Uint32(data[bmpPixelsAt:])), 4) {
		if pixel[3] == 0 {
			clear(pixel) // black, were it opaque
		}
	}
	checkQuarters(t, mustDecode(t, data, 0).Image, cardColors)
}

func TestBMPRefusals(t *testing.T) {
	fewColors := fixture(t, "card-runs.bmp")
	binary.LittleEndian.PutUint32(fewColors[bmpColorsUsedAt:], 2)
	checkRefusal(t, fewColors, Corrupt, "palette")

	wrappedJPEG := fixture(t, "card-runs.bmp")
	wrappedJPEG[bmpCompressionAt] = 4
	checkRefusal(t, wrappedJPEG, Unsupported, "compression")

	checkRefusal(t, declaring(t, "card-runs.bmp", 60000, 60000), TooLarge, "64 megapixels")
}
