package sudokuscan_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// A failed assertion in OpenCV aborts the process, so in these tests merely
// coming back from Scan is half of the check.

// A rig is a scanner under test, with one sound photo and the grid that it shows.
type rig struct {
	scanner *sudokuscan.Scanner
	jpeg    []byte
	photo   *image.RGBA
	read    string
}

func newRig(tb testing.TB, config sudokuscan.Config) rig {
	tb.Helper()
	matsBefore := openMats()
	if config.Timeout == 0 {
		config.Timeout = time.Hour // a slow machine must not fail a test
	}
	scanner, err := sudokuscan.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := scanner.Close(); err != nil {
			tb.Error(err)
		}
		if leaked := openMats() - matsBefore; leaked > 0 {
			tb.Errorf("%d matrices were never closed", leaked)
		}
	})
	r := rig{scanner: scanner, jpeg: photoFile(tb, "jpg"), read: strings.Join(strings.Fields(string(photoFile(tb, "txt"))), "")}
	document, err := picture.Open(tb.Context(), r.jpeg, 1)
	if err != nil {
		tb.Fatal(err)
	}
	page, err := document.Decode(tb.Context(), 0, 0)
	if err != nil {
		tb.Fatal(err)
	}
	r.photo = page.Image
	return r
}

// openMats counts OpenCV's matrices. gocv keeps the count only under the build tag matprofile.
func openMats() int {
	if profile := pprof.Lookup("gocv.io/x/gocv.Mat"); profile != nil {
		return profile.Count()
	}
	return 0
}

func photoFile(tb testing.TB, extension string) []byte {
	tb.Helper()
	data, err := os.ReadFile("internal/picture/testdata/photo." + extension)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func written(write func(io.Writer) error) []byte {
	var out bytes.Buffer
	if err := write(&out); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// asBMP is the quickest lossless way to hand pixels to Read.
func asBMP(img image.Image) []byte {
	return written(func(w io.Writer) error { return bmp.Encode(w, img) })
}

// survive scans and draws a file. It fails unless the outcome is a sound result or an error with one of the codes.
func (r rig) survive(tb testing.TB, data []byte, codes []sudokuscan.Code, options ...sudokuscan.ScanOption) []sudokuscan.Game {
	tb.Helper()
	result, err := r.scanner.Read(tb.Context(), data, options...)
	if err != nil {
		if failure, ok := errors.AsType[*sudokuscan.Error](err); !ok || !slices.Contains(codes, failure.Code) || failure.Message == "" {
			tb.Errorf("got %#v, want a result or one of %v", err, codes)
		}
		return nil
	}
	if _, err := json.Marshal(result.Games); err != nil || len(result.Games) == 0 {
		tb.Errorf("%d puzzles, and their JSON: %v", len(result.Games), err) // a NaN fails here
		return nil
	}
	if _, err := result.Draw(tb.Context(), sudokuscan.Drawing{Page: result.Games[0].Page}); err != nil {
		tb.Errorf("drawing: %v", err)
	}
	return result.Games
}

func (r rig) checkReads(tb testing.TB, data []byte, options ...sudokuscan.ScanOption) {
	tb.Helper()
	puzzles := r.survive(tb, data, nil, options...)
	if len(puzzles) != 1 {
		tb.Errorf("found %d puzzles, want 1", len(puzzles))
	} else if p := puzzles[0]; p.Status != sudokuscan.Solved || p.Read().String() != r.read {
		tb.Errorf("read %v as %s, want %s", p.Read(), p.Status, r.read)
	}
}

// checkNotFooled fails if a puzzle is called solved that is not the photo's.
func (r rig) checkNotFooled(tb testing.TB, puzzles []sudokuscan.Game) {
	tb.Helper()
	for _, p := range puzzles {
		for c, digit := range []byte(r.read) {
			if p.Status == sudokuscan.Solved && digit != '.' && p.Solution[c] != digit-'0' {
				tb.Errorf("%v is called solved, but the photo shows %s", p.Read(), r.read)
				break
			}
		}
	}
}

// asPDF puts the photo on a page, as a scanner does. Poppler rebuilds the missing index.
func (r rig) asPDF() []byte {
	return fmt.Appendf(nil, `%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</XObject<</Photo 5 0 R>>>>>> endobj
4 0 obj <</Length 33>> stream
400 0 0 400 100 300 cm /Photo Do
endstream endobj
5 0 obj <</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>> stream
%s
endstream endobj
trailer <</Root 1 0 R>>
%%%%EOF
`, r.photo.Rect.Dx(), r.photo.Rect.Dy(), len(r.jpeg), r.jpeg)
}

func (r rig) inEveryFormat(tb testing.TB) map[string][]byte {
	tb.Helper()
	// The photo as ink of varying opacity, on nothing.
	ink := image.NewNRGBA(r.photo.Rect)
	for i := 0; i < len(ink.Pix); i += 4 {
		ink.Pix[i+3] = 255 - r.photo.Pix[i+1]
	}
	return map[string][]byte{
		"JPEG":            r.jpeg,
		"PNG":             written(func(w io.Writer) error { return png.Encode(w, r.photo) }),
		"transparent PNG": written(func(w io.Writer) error { return png.Encode(w, ink) }),
		"GIF":             written(func(w io.Writer) error { return gif.Encode(w, r.photo, nil) }),
		"BMP":             asBMP(r.photo),
		"TIFF":            written(func(w io.Writer) error { return tiff.Encode(w, r.photo, nil) }),
		"WebP":            photoFile(tb, "webp"),
		"HEIC":            photoFile(tb, "heic"),
		"AVIF":            photoFile(tb, "avif"),
		"PDF":             r.asPDF(),
	}
}

func TestOnePhotoReadsTheSameInEveryFormat(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	for name, data := range r.inEveryFormat(t) {
		t.Run(name, func(t *testing.T) { r.checkReads(t, data) })
	}
}

// A pattern gives the grey level of each pixel.
type pattern func(x, y int) uint8

func (p pattern) paint(size image.Point) *image.Gray {
	img := image.NewGray(image.Rectangle{Max: size})
	for i := range img.Pix {
		img.Pix[i] = p(i%size.X, i/size.X)
	}
	return img
}

func inked(ink bool) uint8 {
	if ink {
		return 0
	}
	return 255
}

// patterns returns pictures without a puzzle that are hard on a grid finder.
func patterns(random *rand.Rand, size image.Point) map[string]pattern {
	level, step := uint8(random.Uint32()), 1+random.IntN(12)
	onLine := func(at, length int) bool { return at*9%max(length-1, 1) < 9 }
	return map[string]pattern{
		"flat":         func(_, _ int) uint8 { return level },
		"noise":        func(_, _ int) uint8 { return uint8(random.Uint32()) },
		"specks":       func(_, _ int) uint8 { return inked(random.IntN(50) == 0) },
		"checkerboard": func(x, y int) uint8 { return inked((x/step+y/step)%2 == 0) },
		"stripes":      func(x, _ int) uint8 { return inked(x/step%2 == 0) },
		"graph paper":  func(x, y int) uint8 { return inked(x%(4*step) == 0 || y%(4*step) == 0) },
		"boxes": func(x, y int) uint8 {
			side := 4 + step
			x, y = x%(side+3), y%(side+3)
			return inked(max(x, y) <= side && (x%side == 0 || y%side == 0))
		},
		"nested frames":      func(x, y int) uint8 { return inked(min(x, y, size.X-1-x, size.Y-1-y)%(2*step) == 0) },
		"grid on the border": func(x, y int) uint8 { return inked(onLine(x, size.X) || onLine(y, size.Y)) },
	}
}

var noGrid = []sudokuscan.Code{sudokuscan.NoGrid}

func TestSweepDegeneratePictures(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	sizes := []image.Point{{1, 1}, {2, 3}, {700, 1}, {1, 700}, {9, 9}, {28, 28}, {100, 100}, {65500, 2}, {3, 40000}, {2000, 40}}
	if !testing.Short() {
		sizes = append(sizes, image.Pt(500, 500), image.Pt(1200, 900), image.Pt(33000, 40))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range sizes {
		all := patterns(random, size)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			data := asBMP(all[name].paint(size))
			if size.X > 46340 { // which a BMP may not be
				data = written(func(w io.Writer) error { return png.Encode(w, all[name].paint(size)) })
			}
			t.Run(fmt.Sprint(name, size), func(t *testing.T) { r.checkNotFooled(t, r.survive(t, data, noGrid)) })
		}
	}
}

// mangled returns a part of the photo, with a blot on it, on a canvas that may cut it off.
func (r rig) mangled(random *rand.Rand) []byte {
	size := r.photo.Rect.Size()
	anywhere := func() image.Point { return image.Pt(random.IntN(size.X), random.IntN(size.Y)) }
	canvas := image.NewRGBA(image.Rectangle{Max: size.Sub(anywhere().Div(2))})
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(canvas, canvas.Rect, r.photo, anywhere().Div(3), draw.Src)
	blot := image.Rectangle{Max: anywhere().Div(2)}.Add(anywhere())
	draw.Draw(canvas, blot, image.NewUniform(color.Gray{Y: uint8(random.Uint32())}), image.Point{}, draw.Src)
	return asBMP(canvas)
}

func rounds(full int) int {
	if testing.Short() {
		return full / 12
	}
	return full
}

func TestSweepGridsThatRunOffThePicture(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	for seed := range rounds(50) {
		data := r.mangled(rand.New(rand.NewPCG(2, uint64(seed))))
		t.Run(fmt.Sprint(seed), func(t *testing.T) { r.checkNotFooled(t, r.survive(t, data, noGrid)) })
	}
}

var badCorners = []sudokuscan.Code{sudokuscan.BadPuzzle, sudokuscan.NoGrid}

func randomCorners(random *rand.Rand, size image.Point) (corners sudokuscan.Corners) {
	for i := range corners {
		for axis, length := range []int{size.X, size.Y} {
			edges := []int{0, 1, -1, length - 1, length, length + 1, 2 * length, math.MaxInt32, math.MinInt, math.MaxInt}
			corners[i][axis] = random.IntN(length)
			if random.IntN(5) == 0 {
				corners[i][axis] = edges[random.IntN(len(edges))]
			}
		}
	}
	return corners
}

func TestAnyCornersFromTheUser(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	size := r.photo.Rect.Size()
	all := []sudokuscan.Corners{
		{},
		{{0, 0}, {100, 100}, {200, 200}, {300, 300}},
		{{0, 0}, {300, 0}, {300, 1}, {0, 1}},
		{{0, 0}, {300, 0}, {150, 20}, {150, 300}},
		{{0, 0}, {300, 0}, {300, 300}, {150, 151}},
		{{5, 5}, {6, 5}, {6, 6}, {5, 6}},
		{{0, 0}, {size.X, 0}, {size.X, size.Y}, {0, size.Y}},
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range rounds(50) {
		all = append(all, randomCorners(random, size))
	}
	dot := asBMP(image.NewGray(image.Rect(0, 0, 1, 1)))
	for _, corners := range all {
		t.Run(fmt.Sprint(corners), func(t *testing.T) {
			r.checkNotFooled(t, r.survive(t, r.jpeg, badCorners, sudokuscan.WithCorners(corners)))
			r.checkNotFooled(t, r.survive(t, dot, badCorners, sudokuscan.WithCorners(corners)))
		})
	}
}

func TestCrossedCornersAreUncrossed(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	found := r.survive(t, r.jpeg, nil)
	if len(found) != 1 {
		t.Fatalf("found %d puzzles, want 1", len(found))
	}
	c := found[0].Place.Corners()
	r.checkReads(t, r.jpeg, sudokuscan.WithCorners(sudokuscan.Corners{c[2], c[0], c[1], c[3]}))
}

func TestScansThatAreCutShortLeaveTheScannerWhole(t *testing.T) {
	r := newRig(t, sudokuscan.Config{Workers: 1})
	for limit := time.Microsecond; limit < 100*time.Millisecond; limit = limit * 3 / 2 {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		_, err := r.scanner.Read(ctx, r.jpeg)
		cancel()
		if failure, ok := errors.AsType[*sudokuscan.Error](err); err != nil && (!ok || failure.Code != sudokuscan.Timeout) {
			t.Errorf("with %v: got %#v, want a result or a time-out", limit, err)
		}
	}
	r.checkReads(t, r.jpeg)
}

func TestSizeLimitsHoldUnderAMemoryCap(t *testing.T) {
	const capped = "SUDOKUSCAN_TEST_CAPPED"
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs Linux's cap, which the race detector's own memory would exceed")
	}
	if os.Getenv(capped) == "" {
		cmd := exec.Command("/bin/sh", "-c", `ulimit -d 1000000 && exec "$0" -test.run="^$1$"`, os.Args[0], t.Name())
		cmd.Env = append(os.Environ(), capped+"=1", "GOMAXPROCS=2", "OPENBLAS_NUM_THREADS=1")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	r := newRig(t, sudokuscan.Config{Workers: 1})
	// Each declares 65,278 pixels a side, which would take gigabytes.
	files := r.inEveryFormat(t)
	for name, at := range map[string][]int{
		"JPEG": {bytes.Index(r.jpeg, []byte("\xff\xc0")) + 5, bytes.Index(r.jpeg, []byte("\xff\xc0")) + 7},
		"PNG":  {18, 22},
		"GIF":  {6, 8},
		"BMP":  {18, 22},
		"HEIC": {bytes.Index(files["HEIC"], []byte("ispe")) + 10, bytes.Index(files["HEIC"], []byte("ispe")) + 14},
	} {
		data := bytes.Clone(files[name])
		copy(data[at[0]:], "\xfe\xfe")
		copy(data[at[1]:], "\xfe\xfe")
		if r.survive(t, data, []sudokuscan.Code{sudokuscan.TooLarge}) != nil {
			t.Errorf("the %s was read", name)
		}
	}
	r.checkReads(t, r.jpeg)
}

// mixture returns a function that scans the nth of an endless, seeded series of good and bad pictures.
func (r rig) mixture(tb testing.TB) func(n int) {
	tb.Helper()
	formats := r.inEveryFormat(tb)
	names := slices.Sorted(maps.Keys(formats))
	badFile := []sudokuscan.Code{
		sudokuscan.CorruptInput, sudokuscan.UnsupportedFormat, sudokuscan.TooLarge, sudokuscan.NoGrid,
	}
	return func(n int) {
		random := rand.New(rand.NewPCG(4, uint64(n)))
		file := formats[names[random.IntN(len(names))]]
		switch n % 8 {
		case 0:
			r.checkReads(tb, file)
		case 1:
			r.survive(tb, file[:random.IntN(len(file))], badFile)
		case 2:
			file = bytes.Clone(file)
			file[random.IntN(min(len(file), 1000))] ^= 1 << random.IntN(8)
			r.survive(tb, file, badFile)
		case 3:
			r.checkNotFooled(tb, r.survive(tb, r.mangled(random), noGrid))
		case 4:
			r.survive(tb, r.jpeg, badCorners, sudokuscan.WithCorners(randomCorners(random, r.photo.Rect.Size())))
		case 5, 6:
			size := image.Pt(1+random.IntN(1<<(1+random.IntN(10))), 1+random.IntN(1<<(1+random.IntN(10))))
			all := patterns(random, size)
			name := slices.Sorted(maps.Keys(all))[random.IntN(len(all))]
			r.checkNotFooled(tb, r.survive(tb, asBMP(all[name].paint(size)), noGrid))
		default:
			r.checkReads(tb, r.jpeg)
		}
	}
}

func TestGoodAndBadPicturesAtOnce(t *testing.T) {
	scan := newRig(t, sudokuscan.Config{Workers: 3}).mixture(t)
	var scans sync.WaitGroup
	for n := range max(rounds(32), 16) {
		scans.Go(func() { scan(n) })
	}
	scans.Wait()
}

// BenchmarkSoak fails if resident memory grows after the first fifth of the pictures. Run it through "make soak".
func BenchmarkSoak(b *testing.B) {
	scan := newRig(b, sudokuscan.Config{Workers: 1}).mixture(b)
	var resident []float64
	for n := 0; b.Loop(); n++ {
		scan(n)
		if n%250 == 249 {
			resident = append(resident, residentMB(b))
		}
	}
	if len(resident) < 5 {
		b.Skip("too few pictures to judge the memory; use -benchtime 5000x")
	}
	b.Logf("resident MB after every 250 pictures: %.0f", resident)
	fifth := len(resident) / 5
	if warm, last := slices.Max(resident[:fifth]), slices.Min(resident[len(resident)-fifth:]); last > 1.1*warm {
		b.Errorf("resident memory grew from %.0f MB to %.0f MB", warm, last)
	}
}

func residentMB(b *testing.B) float64 {
	debug.FreeOSMemory()
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		b.Skip("needs Linux:", err)
	}
	var size, pages int
	if _, err := fmt.Sscan(string(statm), &size, &pages); err != nil {
		b.Fatal(err)
	}
	return float64(pages*os.Getpagesize()) / 1e6
}
