package sudokuscan_test

import (
	"bytes"
	"context"
	"encoding/json"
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
	"github.com/sudokuscan/sudokuscan/solver"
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

func scanImage(tb testing.TB, scanner *sudokuscan.Scanner, img *image.RGBA) *sudokuscan.Result {
	tb.Helper()
	result, err := scanner.Scan(tb.Context(), fileOf(tb, img))
	if err != nil {
		tb.Fatal(err)
	}
	return result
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
		result, err := scanner.Scan(t.Context(), data)
		if err != nil || len(result.Puzzles) != len(sample.Grids) {
			t.Fatalf("%s: got %v, %v; want %d puzzles", sample.Path, result, err, len(sample.Grids))
		}
		for i, p := range result.Puzzles {
			if p.Status != sudokuscan.Solved || p.Read != sample.Grids[i] || p.Givens != sample.Givens[i] {
				t.Errorf("%s, puzzle %d: %s\nread   %v\nwant   %v\ngivens %v\nwant   %v",
					sample.Path, i+1, p.Status, p.Read, sample.Grids[i], p.Givens, sample.Givens[i])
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
		p, truth := scanImage(t, scanner, pic.Image).Puzzles[0], pic.Puzzles[0]
		if p.Status != sudokuscan.Solved || p.Solution != truth.Solution {
			t.Errorf("turned by %v°: %s %v, want %v", turn, p.Status, p.Solution, truth.Solution)
		}
		first := truth.Grid[0][0]
		if math.Hypot(float64(p.Corners[0][0])-first.X, float64(p.Corners[0][1])-first.Y) > recipe.CellSize/4 {
			t.Errorf("turned by %v°: the corners start at %v, but r1c1 is at %v", turn, p.Corners[0], first)
		}
	}
}

func TestWhatIsNoSudokuIsNamed(t *testing.T) {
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
			_, err := scanner.Scan(t.Context(), fileOf(t, synth.Decoy(seed, test.kind, test.cells)))
			var refusal *sudokuscan.Error
			if !errors.As(err, &refusal) || refusal.Code != sudokuscan.NoGrid || !strings.Contains(refusal.Message, test.want) {
				t.Errorf("decoy %d of %d cells, seed %d: got %v, want no_grid naming %q", test.kind, test.cells, seed, err, test.want)
			}
		}
	}
}

func TestACutOffGridSaysSo(t *testing.T) {
	pic := new(synth.Maker).Make(4, tidy)
	grid := pic.Puzzles[0].Grid
	cut := image.NewRGBA(image.Rect(0, 0, pic.Image.Rect.Dx(), int(grid.At(4.5, 7.1).Y)))
	copy(cut.Pix, pic.Image.Pix)
	p := scanImage(t, newScanner(t), cut).Puzzles[0]
	if p.Status != sudokuscan.Ambiguous || !strings.Contains(p.Advice, "partly outside") || !slices.Contains(p.Uncertain, solver.Cell(76)) {
		t.Errorf("got %s, uncertain %v, advice %q", p.Status, p.Uncertain, p.Advice)
	}
	for c, digit := range p.Givens {
		if digit != 0 && digit != pic.Puzzles[0].Givens[c] {
			t.Errorf("invented a %d in %v", digit, solver.Cell(c))
		}
	}
}

func TestANeighbourThatIsCutOffIsLeftOut(t *testing.T) {
	recipe := tidy
	recipe.Grids = 2
	pic := new(synth.Maker).Make(6, recipe)
	cut := image.NewRGBA(image.Rect(0, 0, int(pic.Puzzles[1].Grid.At(7.2, 4.5).X), pic.Image.Rect.Dy()))
	draw.Draw(cut, cut.Rect, pic.Image, image.Point{}, draw.Src)
	puzzles := scanImage(t, newScanner(t), cut).Puzzles
	if len(puzzles) != 1 || puzzles[0].Solution != pic.Puzzles[0].Solution {
		t.Errorf("got %d puzzles, the first with the solution %v", len(puzzles), puzzles[0].Solution)
	}
}

func TestATinyAnswerGridIsNotPassedOffAsTheSolution(t *testing.T) {
	answer, _ := sudokuscan.Solve(t.Context(), synth.NewPuzzle(1, tidy).Solution, solver.Grid{})
	grid, _ := answer.Print(t.Context(), sudokuscan.ShowNothing)
	page := image.NewRGBA(image.Rect(0, 0, 1400, 1400))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, page.Rect.Add(image.Pt(900, 900)), vision.Shrink(grid, 330), image.Point{}, draw.Src)
	if _, err := newScanner(t).Scan(t.Context(), fileOf(t, page)); err == nil || !strings.Contains(err.Error(), "answer to an earlier puzzle") {
		t.Errorf("got %v", err)
	}
}

func TestJSONHasListsAndNoSolutionWhenUnsolvable(t *testing.T) {
	p, err := sudokuscan.Solve(t.Context(), solver.Grid{5, 5}, solver.Grid{})
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(p)
	for want, present := range map[string]bool{
		`"status":"unsolvable"`: true, `"mistakes":[]`: true, `"clashes":["r1c1","r1c2"]`: true,
		`"solution"`: false, `"cells"`: false, `"corners"`: false,
	} {
		if bytes.Contains(text, []byte(want)) != present {
			t.Errorf("%s: present should be %v in %s", want, present, text)
		}
	}
}

func TestReviseKeepsThePlaceAndFindsMistakes(t *testing.T) {
	pic := new(synth.Maker).Make(1, tidy)
	p, truth := scanImage(t, newScanner(t), pic.Image).Puzzles[0], pic.Puzzles[0]
	open := solver.Cell(slices.Index(truth.Givens[:], 0))
	var entries solver.Grid
	entries[open] = truth.Solution[open]%9 + 1
	revised, err := p.Revise(t.Context(), truth.Givens, entries)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(revised.Mistakes, []solver.Cell{open}) || revised.Cells[open].Kind != sudokuscan.Entry || revised.Outline(open) != p.Outline(open) {
		t.Errorf("mistakes %v, cell %+v at %v; want only %v, an entry at %v", revised.Mistakes, revised.Cells[open], revised.Outline(open), open, p.Outline(open))
	}
}

func TestAClosedScannerRefuses(t *testing.T) {
	scanner := newScanner(t)
	if err := scanner.Close(); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile("testdata/images/newspaper.jpg")
	if _, err := scanner.Scan(context.Background(), data); err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("got %v", err)
	}
}
