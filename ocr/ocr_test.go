package ocr

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

func newReader(tb testing.TB) *Reader {
	tb.Helper()
	r, err := NewReader()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = r.Close() })
	return r
}

// A cutGrid is a made grid as the readers get it.
type cutGrid struct {
	synth.Game
	look       Look
	classified Classified
}

func cutAt(tb testing.TB, reader *Reader, pic synth.Picture, mesh geometry.Mesh) cutGrid {
	tb.Helper()
	picture := vision.NewPicture(pic.Image)
	look, err1 := reader.Look(picture.Plan(mesh))
	classified, err2 := reader.Classify(picture.Cells(mesh))
	if err := errors.Join(err1, err2); err != nil {
		tb.Fatal(err)
	}
	return cutGrid{pic.Games[0], look, classified}
}

func cut(tb testing.TB, reader *Reader, seed uint64, recipe synth.Recipe) cutGrid {
	tb.Helper()
	pic := new(synth.Maker).Make(seed, recipe)
	return cutAt(tb, reader, pic, pic.Games[0].Mesh)
}

var clean = synth.Recipe{CellSize: 50, Margin: 1, Wear: 0.1}

func TestBothReadersReadPrint(t *testing.T) {
	reader := newReader(t)
	truth := cut(t, reader, 1, clean)
	evidence, err := reader.Recognise(truth.look, truth.classified)
	if err != nil {
		t.Fatal(err)
	}
	for c, e := range evidence {
		sum := 0.0
		for _, p := range e.Likelihood {
			sum += p
		}
		want := truth.Givens[c]
		if e.Best() != want || math.Abs(sum-1) > 1e-9 || want != 0 && (e.Network != want || e.Tesseract != want || e.Handwritten > 0.5) {
			t.Errorf("cell %d holds %d, got %+v", c, want, e)
		}
	}
}

func TestTesseractKeepsEqualNeighboursApart(t *testing.T) {
	reader := newReader(t)
	truth := cut(t, reader, 1, clean)
	c := slices.IndexFunc(truth.Givens, func(digit uint8) bool { return digit != 0 })
	answers, err := reader.tesseract.read(slices.Repeat([]*evidence.CloseUp{new(truth.classified.cells[c].CloseUp(evidence.Box{Width: 0.6, Height: 0.6}))}, 81))
	wrong := slices.ContainsFunc(answers, func(a answer) bool { return a.digit != truth.Givens[c] || a.probability < 0.9 })
	if err != nil || len(answers) != 81 || wrong {
		t.Errorf("want 81 sure answers of %d, got %v, %v", truth.Givens[c], answers, err)
	}
}

func TestTesseractHasTheSayOnPrintAndTheNetworkOnHandwriting(t *testing.T) {
	three := opinion{blank: -20, marks: -20, digit: [digits]float64{-9, -9, 0, -9, -9, -9, -9, -3, -9}}
	for hand, want := range map[float64]uint8{-5: 8, 5: 3} {
		var e evidence.Cell
		three.hand = hand
		if (&cellOpinions{classifier: three, network: &three, tesseract: answer{8, 0.99}}).fill(&e); e.Best() != want {
			t.Errorf("with log odds of %v for handwriting, got %.3f, want %d", hand, e.Likelihood, want)
		}
	}
}

func TestEveryPoseIsUndone(t *testing.T) {
	reader, pic := newReader(t), new(synth.Maker).Make(1, clean)
	upright := pic.Games[0].Mesh
	for _, facing := range []geometry.Mesh{upright, upright.Mirrored()} {
		for quarters := range 4 {
			mesh := facing.Turned(quarters)
			g := cutAt(t, reader, pic, mesh)
			if pose, err := reader.PoseOf(g.look, g.classified, nil); err != nil || pose.Undo(mesh).Outline() != upright.Outline() {
				t.Errorf("from %v, %+v does not lead back", mesh.Outline(), pose)
			}
		}
	}
}

// BenchmarkCalibration compares the errors that the probabilities predict with
// those that happen, on made pictures in fonts that neither model has seen.
func BenchmarkCalibration(b *testing.B) {
	reader := newReader(b)
	var expected, errors, loss, digits float64
	for seed := range uint64(400) {
		recipe := synth.Recipe{CellSize: 20 + float64(seed%30), Margin: 0.5, Entries: 0.5, Marks: 0.3, Wear: 0.9, Variety: 1}
		truth := cut(b, reader, 1<<40+seed, recipe)
		evidence, err := reader.Recognise(truth.look, truth.classified)
		if err != nil {
			b.Fatal(err)
		}
		for c, digit := range truth.Read() {
			e := &evidence[c]
			expected += 1 - e.Likelihood[e.Best()]
			if e.Best() != digit {
				errors++
			}
			if digit != 0 && !truth.classified.cells[c].Bare {
				loss, digits = loss-math.Log(e.Likelihood[digit]), digits+1
			}
		}
	}
	b.ReportMetric(expected, "predicted-errors")
	b.ReportMetric(errors, "errors")
	b.ReportMetric(loss/digits, "log-loss")
}

func TestTheMarkReaderFindsEachMark(t *testing.T) {
	const within = 0.05 // cells
	reader := newReader(t)
	truth := cut(t, reader, 1, synth.Recipe{Medium: synth.LightScreen, CellSize: 64, Margin: 1, Marks: 1, Notes: synth.VariedNotes})
	c := slices.IndexFunc(truth.Small, func(small []synth.SmallDigit) bool { return len(small) > 1 })
	found, err := reader.ReadMarks([]*vision.Cell{&truth.classified.cells[c]})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range truth.Small[c] {
		x, y := want.Box.X-float64(c%9)-0.5, want.Box.Y-float64(c/9)-0.5
		if !slices.ContainsFunc(found[0], func(m evidence.Mark) bool {
			return math.Hypot(m.X-x, m.Y-y) < within && m.Present*m.Shape[want.Digit-1] > 0.9
		}) {
			t.Errorf("no %d at %.2f, %.2f among %.2f", want.Digit, x, y, found[0])
		}
	}
}
