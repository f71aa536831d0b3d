package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	cardSize   = image.Pt(128, 96)
	red        = color.RGBA{255, 0, 0, 255}
	green      = color.RGBA{0, 255, 0, 255}
	blue       = color.RGBA{0, 0, 255, 255}
	paper      = color.RGBA{255, 255, 255, 255}
	cardColors = quarters{red, green, blue, paper}
)

// quarters are the colours of a picture's top left, top right, bottom left and bottom right.
type quarters [4]color.RGBA

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// cards returns the names of the files that show the card.
func cards(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob("testdata/card*")
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no cards: %v", err)
	}
	for i, path := range paths {
		paths[i] = filepath.Base(path)
	}
	return paths
}

func firstPage(ctx context.Context, data []byte, wantPixels int) (Page, error) {
	d, err := Open(ctx, data, 10)
	if err != nil {
		return Page{}, err
	}
	defer d.Close()
	return d.Decode(ctx, 0, wantPixels)
}

func mustDecode(t *testing.T, data []byte, wantPixels int) Page {
	t.Helper()
	p, err := firstPage(t.Context(), data, wantPixels)
	if err != nil {
		t.Fatal(err)
	}
	checkLayout(t, p.Image)
	return p
}

func checkLayout(t *testing.T, img *image.RGBA) {
	t.Helper()
	if img.Rect.Empty() || img.Rect.Min != (image.Point{}) || img.Stride != 4*img.Rect.Dx() || !img.Opaque() {
		t.Fatalf("bounds %v, stride %d, opaque %t", img.Rect, img.Stride, img.Opaque())
	}
}

func checkQuarters(t *testing.T, img *image.RGBA, want quarters) {
	t.Helper()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 10 }
	for i, w := range want {
		got := img.RGBAAt(img.Rect.Dx()*(1+i%2*2)/4, img.Rect.Dy()*(1+i/2*2)/4)
		if !near(got.R, w.R) || !near(got.G, w.G) || !near(got.B, w.B) {
			t.Errorf("quarter %d is %v, want %v", i, got, w)
		}
	}
}

func checkRefusal(t *testing.T, data []byte, kind Kind, words string) {
	t.Helper()
	_, err := firstPage(t.Context(), data, 0)
	if e, ok := errors.AsType[*Error](err); !ok || e.Kind != kind || !strings.Contains(e.Message, words) {
		t.Errorf("got %#v, want kind %d with %q", err, kind, words)
	}
}

func pngOf(t *testing.T, img image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func encoded(t *testing.T, img *image.RGBA, e Encoding) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := Encode(&out, img, e); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func noise(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
	return img
}

func TestEveryFormatShowsTheCard(t *testing.T) {
	for _, name := range cards(t) {
		t.Run(name, func(t *testing.T) {
			data := fixture(t, name)
			if !Recognised(take(data, 512)) {
				t.Error("not recognised from its head")
			}
			for wantPixels, size := range map[int]image.Point{0: cardSize, 32*24 + 1: {64, 48}, 32 * 24: {32, 24}, 40: {8, 6}} {
				p := mustDecode(t, data, wantPixels)
				if p.Full != cardSize || p.Image.Rect.Max != size {
					t.Fatalf("for %d pixels got %v of %v, want %v of %v", wantPixels, p.Image.Rect.Max, p.Full, size, cardSize)
				}
				checkQuarters(t, p.Image, cardColors)
			}
		})
	}
}

func TestGreyJPEG(t *testing.T) {
	grey := func(y uint8) color.RGBA { return color.RGBA{y, y, y, 255} }
	checkQuarters(t, mustDecode(t, fixture(t, "grey.jpg"), 0).Image, quarters{grey(76), grey(150), grey(29), paper})
}

func TestBlackInkDarkensA16BitCMYKTIFF(t *testing.T) {
	darkRed := color.RGBA{127, 0, 0, 255}
	checkQuarters(t, mustDecode(t, fixture(t, "dark-red-cmyk.tiff"), 0).Image, quarters{darkRed, darkRed, darkRed, darkRed})
}

func TestTrailingDataIsIgnored(t *testing.T) {
	const video = "\x00\x00\x10\x00mpvd, the start of a motion photo's video \xff\xd8\xff"
	for _, name := range cards(t) {
		t.Run(name, func(t *testing.T) {
			checkQuarters(t, mustDecode(t, append(fixture(t, name), video...), 0).Image, cardColors)
		})
	}
}

func TestCutOffFilesAreNamed(t *testing.T) {
	for _, name := range append(cards(t), "pages.pdf") {
		t.Run(name, func(t *testing.T) {
			data := fixture(t, name)
			lengths := []int{24, len(data) * 2 / 5}
			// What follows the first frame or the first directory is not needed.
			if ext := filepath.Ext(name); ext != ".gif" && ext != ".tiff" {
				lengths = append(lengths, len(data)-8)
			}
			if name == "card-turned.tiff" {
				lengths = append(lengths, len(data)*9/10)
			}
			for _, length := range lengths {
				checkRefusal(t, data[:length], Corrupt, "cut off")
			}
		})
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	for words, head := range map[string]string{
		"JPEG XL":       "\xff\x0a\xfa\x7f",
		"JPEG 2000":     "\x00\x00\x00\x0cjP  \r\n\x87\n",
		"Netpbm":        "P6\n640 480\n255\n",
		"BigTIFF":       "II+\x00\x08\x00",
		"SVG":           "<?xml version=\"1.0\"?>\n<svg>",
		"video":         "\x00\x00\x00\x14ftypqt  \x00\x00\x00\x00qt  ",
		"not a picture": "Dear reader,",
	} {
		checkRefusal(t, []byte(head), Unsupported, words)
	}
	checkRefusal(t, nil, Corrupt, "empty")
}

func TestPuzzleTextIsNotRecognised(t *testing.T) {
	for _, text := range []string{"", "53..7....", "BM's puzzles of the week\n", "P5\n53..7", "GIF", "\xff\xfe5\x003\x00", "\xfe\xff\x005\x003", "# see <svg>"} {
		if Recognised([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
		}
	}
}

func TestPageOutOfRange(t *testing.T) {
	d, err := Open(t.Context(), fixture(t, "card.png"), 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []int{-1, 1} {
		if _, err := d.Decode(t.Context(), page, 0); err == nil {
			t.Errorf("page %d was decoded", page)
		}
	}
}

func TestDecodersStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"card.png", "card-animated.gif", "card-4-bit.bmp", "card.webp", "card-jpeg.tiff", "card.heic", "pages.pdf"} {
		d, err := Open(t.Context(), fixture(t, name), 10)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := d.format.decode(ctx, job{header: d.header, data: d.data}); err == nil {
			t.Errorf("the decoder of %s ran to its end", name)
		}
		if _, err := d.Decode(ctx, 0, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", name, err)
		}
	}
}

func TestEncodeRoundTrip(t *testing.T) {
	card := mustDecode(t, fixture(t, "card.png"), 0).Image
	for _, e := range []Encoding{JPEG, PNG} {
		checkQuarters(t, mustDecode(t, encoded(t, card, e), 0).Image, cardColors)

		right := card.SubImage(image.Rect(64, 0, 128, 96)).(*image.RGBA)
		checkQuarters(t, mustDecode(t, encoded(t, right, e), 0).Image, quarters{green, green, paper, paper})

		// Noise overflows the JPEG encoder's first buffer.
		if got := mustDecode(t, encoded(t, noise(400, 300), e), 0).Full; got != image.Pt(400, 300) {
			t.Errorf("noise came back as %v", got)
		}
		if Encode(&bytes.Buffer{}, image.NewRGBA(image.Rectangle{}), e) == nil {
			t.Error("an empty picture was encoded")
		}
	}
	if Encode(&bytes.Buffer{}, noise(maxSide+1, 1), JPEG) == nil {
		t.Error("a JPEG wider than the format allows was encoded")
	}
}
