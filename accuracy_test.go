package sudokuscan_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

func scoreOf(t *testing.T, folder string, alter func([]byte) []byte) *eval.Counts {
	t.Helper()
	if testing.Short() {
		t.Skip("reads a whole folder of photos")
	}
	var log strings.Builder
	counts, err := eval.Folder(t.Context(), newScanner(t), corpus.Path(t, "corpus/"+folder), alter, &log)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%v\n%s", counts, log.String())
	return counts
}

func TestSweepRealPictures(t *testing.T) {
	for folder, want := range map[string]eval.Counts{
		"newspaper/val":   {Right: 40, Exact: 40, Clear: 40},
		"handwritten/val": {Right: 80, Exact: 80, Clear: 80, Marks: eval.MarkCounts{Exact: 76, Noted: 78, Doubted: 5}},
		"filled":          {Right: 50, Exact: 48, Clear: 34, Givens: 47},
		"wild":            {Right: 95, Exact: 96, Clear: 92, Marks: eval.MarkCounts{Exact: 645, Noted: 653, Doubted: 21}},
		"field":           {Right: 122, Exact: 129, Clear: 113, Givens: 25, Marks: eval.MarkCounts{Exact: 407, Noted: 408, Doubted: 3}},
	} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			n := scoreOf(t, folder, nil)
			if n.Wrong+n.Missed+n.Blamed > 0 {
				t.Error("want none wrong, missed or blamed")
			}
			if n.Right < want.Right || n.Exact < want.Exact || n.Clear < want.Clear || n.Givens < want.Givens {
				t.Errorf("want at least %d right, %d exact, %d clear, %d with their clues told apart", want.Right, want.Exact, want.Clear, want.Givens)
			}
			if got, want := n.Marks, want.Marks; got.Exact < want.Exact || got.Noted > want.Noted || got.Doubted > want.Doubted || got.Lacking > 0 {
				t.Errorf("want the marks exact in at least %d cells of at most %d, at most %d doubted, and none lacking", want.Exact, want.Noted, want.Doubted)
			}
		})
	}
}

func TestSweepRealPicturesWithoutASudokuAreRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("reads a whole folder of photos")
	}
	scanner := newScanner(t)
	files, _ := filepath.Glob(filepath.Join(corpus.Path(t, "corpus/none"), "*.[jp][pn]*g"))
	if len(files) == 0 {
		t.Fatal("no pictures")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err == nil {
			_, err = scanner.Read(t.Context(), data)
		}
		if !hasCode(err, sudokuscan.NoGrid) {
			t.Errorf("%s gives %v", file, err)
		}
	}
}

func turned(degrees float64) func(*image.RGBA) *image.RGBA {
	return func(img *image.RGBA) *image.RGBA {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
		newW, newH := math.Round(w*math.Abs(cos)+h*math.Abs(sin)), math.Round(w*math.Abs(sin)+h*math.Abs(cos))
		out := image.NewRGBA(image.Rect(0, 0, int(newW), int(newH)))
		draw.Draw(out, out.Rect, image.NewUniform(color.Gray{128}), image.Point{}, draw.Src)
		transform := f64.Aff3{cos, -sin, (newW - w*cos + h*sin) / 2, sin, cos, (newH - w*sin - h*cos) / 2}
		draw.ApproxBiLinear.Transform(out, transform, img, img.Rect, draw.Src, nil)
		return out
	}
}

func inverted(img *image.RGBA) *image.RGBA {
	for i, v := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] = 255 - v
		}
	}
	return img
}

func TestSweepRealPicturesTurnedAndInverted(t *testing.T) {
	for name, change := range map[string]func(*image.RGBA) *image.RGBA{
		"90": turned(90), "180": turned(180), "38": turned(38), "inverted": inverted, "mirrored": flipped,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := scoreOf(t, "newspaper/val", func(file []byte) []byte {
				img, err := synth.Decode(file)
				if err != nil {
					t.Fatal(err)
				}
				return fileOf(t, change(img))
			})
			if n.Wrong > 0 || n.Exact < n.Grids || n.Right < n.Grids-2 {
				t.Error("want all read exactly, none wrong, and at most two unsure")
			}
		})
	}
}

// anyPicture makes a photo or a screenshot of any kind.
func anyPicture(i int, adjust func(*synth.Recipe, *rand.Rand)) synth.Picture {
	random := rand.New(rand.NewPCG(1<<40, uint64(i)))
	recipe := synth.Recipe{
		Medium:   []synth.Medium{synth.Paper, synth.Paper, synth.Paper, synth.LightScreen, synth.DarkScreen}[random.IntN(5)],
		CellSize: 30 + 30*random.Float64(), Margin: 0.5 + 1.5*random.Float64(),
		Entries: max(random.Float64()-0.3, 0), Marks: max(random.Float64()-0.6, 0), Wear: 0.6 * random.Float64(),
	}
	adjust(&recipe, random)
	return new(synth.Maker).Make(random.Uint64(), recipe)
}

// scanDamaged fails on any wrong solution that is called solved, and counts the outcomes.
func scanDamaged(tb testing.TB, pictures int) map[string]int {
	tb.Helper()
	scanner, outcomes := newScanner(tb), map[string]int{}
	for i := range pictures {
		pic := anyPicture(i, func(r *synth.Recipe, _ *rand.Rand) {
			r.Damage = []synth.Damage{synth.Blur, synth.Glare, synth.Thumb, synth.Crop}[i%4]
		})
		result, err := scanner.Read(tb.Context(), fileOf(tb, pic.Image))
		if err != nil {
			outcomes["refused"]++
			continue
		}
		for _, p := range result.Games {
			outcomes[string(p.Status)]++
			if p.Status == sudokuscan.Solved && !slices.Equal(p.Solution, pic.Games[0].Solution) {
				tb.Errorf("picture %d is called solved with a wrong solution\nread %v\nwant %v", i, p.Read(), pic.Games[0].Read())
			}
			if p.Status == sudokuscan.Unsure && len(p.Uncertain) == 0 || p.Status != sudokuscan.Solved && p.Advice.Text == "" {
				tb.Errorf("picture %d is %s, with uncertain %v and advice %q", i, p.Status, p.Uncertain, p.Advice.Text)
			}
		}
	}
	return outcomes
}

// scanMistakes returns the share of pictures in which just the one wrong entry is reported.
func scanMistakes(tb testing.TB, first, pictures int, poor bool) float64 {
	tb.Helper()
	scanner, named := newScanner(tb), 0
	for i := first; i < first+pictures; i++ {
		pic := anyPicture(i, func(r *synth.Recipe, random *rand.Rand) {
			r.Mistake, r.Entries = true, random.Float64()
			if !poor {
				r.CellSize, r.Wear = r.CellSize+20, r.Wear/2
			}
		})
		truth := pic.Games[0]
		var want []rules.Cell
		for c, digit := range truth.Entries {
			if digit != 0 && digit != truth.Solution[c] {
				want = append(want, rules.Classic().Cell(c))
			}
		}
		result, err := scanner.Read(tb.Context(), fileOf(tb, pic.Image))
		if err != nil {
			tb.Logf("picture %d: %v", i, err)
			continue
		}
		switch p := result.Games[0]; {
		case p.Status == sudokuscan.Solved && !slices.Equal(p.Solution, truth.Solution):
			tb.Errorf("picture %d is called solved with a wrong solution", i)
		case slices.Equal(p.Solution, truth.Solution) && slices.Equal(p.Mistakes, want):
			named++
		default:
			tb.Logf("picture %d: %s with mistakes %v and doubts %v, want %v", i, p.Status, p.Mistakes, p.Uncertain, want)
		}
	}
	return float64(named) / float64(pictures)
}

func TestSweepDamagedPicturesAreNeverSolvedWrongly(t *testing.T) {
	if outcomes := scanDamaged(t, 24); outcomes["solved"] == 0 || outcomes["solved"] == 24 {
		t.Errorf("the damage should run from slight to fatal, but the outcomes are %v", outcomes)
	}
}

func TestAWrongEntryIsAMistakeAndNoMisread(t *testing.T) {
	if share := scanMistakes(t, 0, 20, true); share < 0.8 {
		t.Errorf("named the mistake in %.0f%%", 100*share)
	}
}

func BenchmarkDamagedPictures(b *testing.B) {
	for outcome, n := range scanDamaged(b, 1000) {
		b.ReportMetric(float64(n), outcome)
	}
}

func BenchmarkPlantedMistakes(b *testing.B) {
	const first = 30_000 // the pictures before it have guided the tuning
	b.Run("fair", func(b *testing.B) { b.ReportMetric(100*scanMistakes(b, first, 600, false), "%named") })
	b.Run("poor", func(b *testing.B) { b.ReportMetric(100*scanMistakes(b, first, 600, true), "%named") })
}

func TestSweepRealCornersLieWhereTheyAreLabelled(t *testing.T) {
	const within = 0.25 // cells
	scanner := newScanner(t)
	for _, folder := range []string{"newspaper/val", "handwritten/val"} {
		files := corpusPictures(t, folder)
		table, err := os.ReadFile(corpus.Path(t, "corpus/"+folder+"/corners.tsv"))
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			var name string
			var q geometry.Quad
			_, err1 := fmt.Sscan(row, &name, &q[0].X, &q[0].Y, &q[1].X, &q[1].Y, &q[2].X, &q[2].Y, &q[3].X, &q[3].Y)
			reading, err2 := scanner.Read(t.Context(), files[corpus.Path(t, "corpus/"+folder+"/"+name)])
			if err := errors.Join(err1, err2); err != nil {
				t.Fatal(name, err)
			}
			if found := reading.Games[0].Place.Mesh; !found.IsWithin(within, geometry.FlatMesh(q, 1)) {
				t.Errorf("%s has the corners %.0f, want %.0f", name, found.Outline(), q)
			}
		}
	}
}
