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
	cells      []vision.Cell
	look       Look
	classified Classified
}

func cutAt(tb testing.TB, reader *Reader, pic synth.Picture, mesh geometry.Mesh) cutGrid {
	tb.Helper()
	picture := vision.NewPicture(pic.Image)
	look, err1 := reader.Look(picture.Plan(mesh, evidence.PlanCell))
	cells := picture.Cells(mesh)
	classified, err2 := reader.Classify(cells, look)
	if err := errors.Join(err1, err2); err != nil {
		tb.Fatal(err)
	}
	return cutGrid{pic.Games[0], cells, look, classified}
}

func cut(tb testing.TB, reader *Reader, seed uint64, recipe synth.Recipe) cutGrid {
	tb.Helper()
	pic := new(synth.Maker).Make(seed, recipe)
	return cutAt(tb, reader, pic, pic.Games[0].Mesh)
}

var clean = synth.Recipe{CellSize: 50, Margin: 1, Wear: 0.1}

func TestTesseractReadsPrint(t *testing.T) {
	reader := newReader(t)
	truth := cut(t, reader, 1, clean)
	evidence, err := reader.Recognise(truth.cells, truth.look, truth.classified)
	if err != nil {
		t.Fatal(err)
	}
	for c, e := range evidence {
		sum := 0.0
		for _, p := range e.Likelihood {
			sum += p
		}
		want := truth.Givens[c]
		if e.Best() != want || math.Abs(sum-1) > 1e-9 || want != 0 && (e.Tesseract != want || e.Handwritten > 0.5) {
			t.Errorf("cell %d holds %d, got %+v", c, want, e)
		}
	}
}

func TestTesseractKeepsEqualNeighboursApart(t *testing.T) {
	reader := newReader(t)
	truth := cut(t, reader, 1, clean)
	c := slices.IndexFunc(truth.Givens, func(digit uint8) bool { return digit != 0 })
	answers, err := reader.tesseract.read(slices.Repeat([]*evidence.CloseUp{new(truth.cells[c].CloseUp(evidence.Box{Width: 0.6, Height: 0.6}))}, 81))
	wrong := slices.ContainsFunc(answers, func(a answer) bool { return a.digit != truth.Givens[c] || a.probability < 0.9 })
	if err != nil || len(answers) != 81 || wrong {
		t.Errorf("want 81 sure answers of %d, got %v, %v", truth.Givens[c], answers, err)
	}
}

func TestTesseractHasTheSayOnPrintAndTheGlyphReaderOnHandwriting(t *testing.T) {
	three := evidence.Glyph{Kind: [evidence.GlyphKinds]float64{evidence.LargeDigit: 0.999}, Shape: [digits]float64{2: 0.9, 7: 0.1}}
	for hand, want := range map[float64]uint8{-5: 8, 5: 3} {
		three.Handwritten = hand
		opinions := cellOpinions{
			cell: &vision.Cell{}, classifier: opinion{presence: 9, hand: hand}, closeUp: &evidence.CloseUp{}, tesseract: answer{8, 0.99},
			isRead: true, glyphs: []evidence.Glyph{three},
		}
		if e := opinions.combined(); e.Best() != want {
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
		evidence, err := reader.Recognise(truth.cells, truth.look, truth.classified)
		if err != nil {
			b.Fatal(err)
		}
		for c, digit := range truth.Read() {
			e := &evidence[c]
			expected += 1 - e.Likelihood[e.Best()]
			if e.Best() != digit {
				errors++
			}
			if digit != 0 && !truth.cells[c].Bare {
				loss, digits = loss-math.Log(e.Likelihood[digit]), digits+1
			}
		}
	}
	b.ReportMetric(expected, "predicted-errors")
	b.ReportMetric(errors, "errors")
	b.ReportMetric(loss/digits, "log-loss")
}

func TestTheGlyphReaderFindsWhatAPlayerWrote(t *testing.T) {
	const within, share = 0.08, 0.8 // cells, and of each kind
	reader := newReader(t)
	var drawn, found [evidence.GlyphKinds]float64
	for seed := range uint64(12) {
		truth := cut(t, reader, seed, synth.Recipe{CellSize: 64, Margin: 1, Entries: 0.5, Marks: 0.6, Variety: 1})
		for c, glyphs := range truth.Glyphs {
			read, err := reader.readGlyphs(&truth.cells[c])
			if err != nil {
				t.Fatal(err)
			}
			for _, want := range glyphs {
				x, y := want.Box.X-float64(c%9)-0.5, want.Box.Y-float64(c/9)-0.5
				if drawn[want.Kind]++; slices.ContainsFunc(read, func(g evidence.Glyph) bool {
					return math.Hypot(g.X-x, g.Y-y) < max(within, want.Box.Height/3) && g.Kind[want.Kind] > 0.5 && (want.Digit == 0 || g.Shape[want.Digit-1] > 0.5)
				}) {
					found[want.Kind]++
				}
			}
		}
	}
	for _, kind := range []evidence.GlyphKind{evidence.LargeDigit, evidence.Note, evidence.StruckOut} {
		if drawn[kind] == 0 || found[kind] < share*drawn[kind] {
			t.Errorf("found %v of %v glyphs of kind %d", found[kind], drawn[kind], kind)
		}
	}
}

func TestAnUntouchedPuzzleHardlyNeedsTheGlyphReader(t *testing.T) {
	reader := newReader(t)
	truth := cut(t, reader, 1, clean)
	cells, err := reader.Recognise(truth.cells, truth.look, truth.classified)
	if read := slices.DeleteFunc(cells, func(e evidence.Cell) bool { return e.Glyphs == nil }); err != nil || len(read) > 2 {
		t.Errorf("it read %d cells: %v", len(read), err)
	}
}
