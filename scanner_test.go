package sudokuscan_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

func newScanner(tb testing.TB) *sudokuscan.Scanner {
	tb.Helper()
	scanner, err := sudokuscan.New(sudokuscan.Config{Workers: 1, Timeout: time.Minute})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := scanner.Close(); err != nil {
			tb.Error(err)
		}
	})
	return scanner
}

func fileOf(tb testing.TB, img *image.RGBA) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := picture.Encode(&file, img, picture.JPEG); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func readImage(tb testing.TB, scanner *sudokuscan.Scanner, img *image.RGBA) *sudokuscan.Reading {
	tb.Helper()
	reading, err := scanner.Read(tb.Context(), fileOf(tb, img))
	if err != nil {
		tb.Fatal(err)
	}
	return reading
}

// tidy is a recipe that any reader should manage.
var tidy = synth.Recipe{CellSize: 50, Margin: 1.5, Wear: 0.2}

func TestSamplePictures(t *testing.T) {
	scanner := newScanner(t)
	samples, err := eval.Samples("testdata/images")
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range samples {
		data, _ := os.ReadFile(sample.Path)
		reading, err := scanner.Read(t.Context(), data)
		if err != nil || len(reading.Games) != len(sample.Grids) {
			t.Fatalf("%s: got %v, %v; want %d puzzles", sample.Path, reading, err, len(sample.Grids))
		}
		for i, p := range reading.Games {
			if p.Status != sudokuscan.Solved || !slices.Equal(p.Read(), sample.Grids[i]) || !slices.Equal(p.Givens, sample.Givens[i]) {
				t.Errorf("%s, puzzle %d: %s\nread   %v\nwant   %v\ngivens %v\nwant   %v",
					sample.Path, i+1, p.Status, p.Read(), sample.Grids[i], p.Givens, sample.Givens[i])
			}
		}
	}
}

func TestTheDigitsDecideWhichWayIsUp(t *testing.T) {
	scanner := newScanner(t)
	for _, turn := range []float64{38, 90, 135, 180, 270} {
		recipe := tidy
		recipe.Turn = turn
		pic := new(synth.Maker).Make(uint64(turn), recipe)
		p, truth := readImage(t, scanner, pic.Image).Games[0], pic.Games[0]
		if p.Status != sudokuscan.Solved || !slices.Equal(p.Solution, truth.Solution) {
			t.Errorf("turned by %v°: %s %v, want %v", turn, p.Status, p.Solution, truth.Solution)
		}
		first := truth.Mesh[0][0]
		if math.Hypot(float64(p.Place.Corners()[0][0])-first.X, float64(p.Place.Corners()[0][1])-first.Y) > recipe.CellSize/4 {
			t.Errorf("turned by %v°: the corners start at %v, but r1c1 is at %v", turn, p.Place.Corners()[0], first)
		}
	}
}

func TestSweepWhatIsNoSudokuIsNamed(t *testing.T) {
	scanner := newScanner(t)
	for _, test := range []struct {
		kind  synth.DecoyKind
		cells int
		want  string
	}{
		{synth.Prose, 9, "no Sudoku found"},
		{synth.Crossword, 9, "crossword"},
		{synth.Crossword, 15, "crossword"},
		{synth.Chessboard, 8, "chessboard"},
		{synth.Table, 9, "table"},
		{synth.Table, 10, "table"},
		{synth.OtherSudoku, 4, "4×4"},
		{synth.OtherSudoku, 6, "6×6"},
		{synth.OtherSudoku, 10, "10×10"},
		{synth.OtherSudoku, 12, "12×12"},
		{synth.OtherSudoku, 16, "16×16"},
	} {
		for seed := range uint64(2) {
			var options []sudokuscan.ScanOption
			if test.kind == synth.OtherSudoku {
				options = append(options, sudokuscan.WithRules(rules.Classic()))
			}
			_, err := scanner.Read(t.Context(), fileOf(t, synth.Decoy(seed, test.kind, test.cells)), options...)
			var refusal *sudokuscan.Error
			if !errors.As(err, &refusal) || refusal.Code != sudokuscan.NoGrid || !strings.Contains(refusal.Message, test.want) {
				t.Errorf("decoy %d of %d cells, seed %d: got %v, want no_grid naming %q", test.kind, test.cells, seed, err, test.want)
			}
		}
	}
}

func TestACutOffGridSaysSo(t *testing.T) {
	pic := new(synth.Maker).Make(4, tidy)
	grid := pic.Games[0].Mesh
	cut := image.NewRGBA(image.Rect(0, 0, pic.Image.Rect.Dx(), int(grid.At(4.5, 7.1).Y)))
	copy(cut.Pix, pic.Image.Pix)
	p := readImage(t, newScanner(t), cut).Games[0]
	if p.Status != sudokuscan.Ambiguous || !strings.Contains(p.Advice.Text, "partly outside") || !slices.Contains(p.Uncertain, rules.Classic().Cell(76)) {
		t.Errorf("got %s, uncertain %v, advice %q", p.Status, p.Uncertain, p.Advice.Text)
	}
	for c, digit := range p.Givens {
		if digit != 0 && digit != pic.Games[0].Givens[c] {
			t.Errorf("invented a %d in %v", digit, rules.Classic().Cell(c))
		}
	}
}

func TestANeighbourThatIsCutOffIsLeftOut(t *testing.T) {
	recipe := tidy
	recipe.Grids = 2
	pic := new(synth.Maker).Make(6, recipe)
	cut := image.NewRGBA(image.Rect(0, 0, int(pic.Games[1].Mesh.At(7.2, 4.5).X), pic.Image.Rect.Dy()))
	draw.Draw(cut, cut.Rect, pic.Image, image.Point{}, draw.Src)
	puzzles := readImage(t, newScanner(t), cut).Games
	if len(puzzles) != 1 || !slices.Equal(puzzles[0].Solution, pic.Games[0].Solution) {
		t.Errorf("got %d puzzles, the first with the solution %v", len(puzzles), puzzles[0].Solution)
	}
}

func TestATinyAnswerGridIsNotPassedOffAsTheSolution(t *testing.T) {
	answer := sudokuscan.Game{Rules: rules.Classic(), Givens: synth.NewGame(1, tidy).Solution}
	grid, _ := answer.Print(t.Context(), sudokuscan.ShowNothing)
	page := image.NewRGBA(image.Rect(0, 0, 1400, 1400))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, page.Rect.Add(image.Pt(900, 900)), vision.Shrink(grid, 330), image.Point{}, draw.Src)
	if _, err := newScanner(t).Read(t.Context(), fileOf(t, page)); err == nil || !strings.Contains(err.Error(), "answer to an earlier puzzle") {
		t.Errorf("got %v", err)
	}
}

func TestAClosedScannerRefuses(t *testing.T) {
	scanner := newScanner(t)
	if err := scanner.Close(); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile("testdata/images/newspaper.jpg")
	if _, err := scanner.Read(context.Background(), data); err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("got %v", err)
	}
}
