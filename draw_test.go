package sudokuscan_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

// changedCells returns the cells whose middles differ between two pictures.
func changedCells(before, after *image.RGBA, truth *synth.Game) (cells []rules.Cell) {
	for cell := range truth.Rules.Len() {
		c := truth.Rules.Cell(cell)
		changed := false
		for i := range 400 {
			at := truth.Mesh.At(float64(c.Col)+0.15+0.035*float64(i%20), float64(c.Row)+0.15+0.035*float64(i/20))
			changed = changed || before.RGBAAt(int(at.X), int(at.Y)) != after.RGBAAt(int(at.X), int(at.Y))
		}
		if changed {
			cells = append(cells, c)
		}
	}
	return cells
}

func TestDrawingsShowOnlyWhatWasAskedFor(t *testing.T) {
	recipe := tidy
	recipe.Turn = 20
	pic := new(synth.Maker).Make(1, recipe)
	scanner := newScanner(t)
	result, truth := readImage(t, scanner, pic.Image), &pic.Games[0]
	drawn := func(show sudokuscan.Show) *image.RGBA {
		img, err := result.Draw(t.Context(), sudokuscan.Drawing{Show: show})
		if err != nil || img.Rect != pic.Image.Rect {
			t.Fatalf("drawing %d: %v", show, err)
		}
		return img
	}
	plain, solved := drawn(sudokuscan.ShowNothing), drawn(sudokuscan.ShowSolution)

	var open []rules.Cell
	for c, digit := range truth.Givens {
		if digit == 0 {
			open = append(open, rules.Classic().Cell(c))
		}
	}
	if got := changedCells(plain, solved, truth); !slices.Equal(got, open) {
		t.Errorf("the solution changed %v, want %v", got, open)
	}
	if again := readImage(t, scanner, solved).Games[0]; !slices.Equal(again.Read(), truth.Solution) {
		t.Errorf("the drawn picture reads %v, want %v", again.Read(), truth.Solution)
	}
	if got := changedCells(plain, drawn(sudokuscan.ShowMistakes), truth); len(got) > 0 {
		t.Errorf("without mistakes, a check changed %v", got)
	}
	hint, _ := result.Games[0].Hint(t.Context())
	want := slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(hint.Cells, hint.Because, hint.Deductions[0].Diagram.Shaded)), rules.Cell.Compare))
	if got := changedCells(plain, drawn(sudokuscan.ShowHint), truth); !slices.Equal(got, want) {
		t.Errorf("the hint changed %v, want %v", got, want)
	}
}

func TestACaptionOnATightCropGetsAStripOfItsOwn(t *testing.T) {
	pic := new(synth.Maker).Make(1, synth.Recipe{Medium: synth.LightScreen, CellSize: 50, Margin: 0.1})
	result := readImage(t, newScanner(t), pic.Image)
	plain, err := result.Draw(t.Context(), sudokuscan.Drawing{Show: sudokuscan.ShowNothing})
	if err != nil {
		t.Fatal(err)
	}
	for _, show := range []sudokuscan.Show{sudokuscan.ShowHint, sudokuscan.ShowMistakes} {
		img, err := result.Draw(t.Context(), sudokuscan.Drawing{Show: show, MayGrow: true})
		if err != nil {
			t.Fatal(err)
		}
		strip := image.Rect(0, pic.Image.Rect.Dy(), img.Rect.Dx(), img.Rect.Dy())
		if words := extent(img, strip, func(c color.RGBA) bool { return c.G < 100 }); words.Empty() {
			t.Errorf("show %d: no words below the picture, which is now %v", show, img.Rect)
		}
		if changed := changedCells(plain, img, &pic.Games[0]); show == sudokuscan.ShowMistakes && len(changed) > 0 {
			t.Errorf("the all-clear covers %v", changed)
		}
	}
}

func TestDrawKeepsWithinMaxSide(t *testing.T) {
	result := readImage(t, newScanner(t), new(synth.Maker).Make(1, tidy).Image)
	img, err := result.Draw(t.Context(), sudokuscan.Drawing{MaxSide: 200})
	if err != nil || max(img.Rect.Dx(), img.Rect.Dy()) != 200 {
		t.Errorf("got %v, %v", img.Rect, err)
	}
}

func TestAPrintedPuzzleReadsBack(t *testing.T) {
	truth := new(synth.Maker).Make(1, tidy).Games[0]
	typed, _ := sudokuscan.Game{Rules: truth.Rules, Givens: truth.Givens}.Solve(t.Context())
	img, err := typed.Print(t.Context(), sudokuscan.ShowSolution)
	if err != nil {
		t.Fatal(err)
	}
	if p := readImage(t, newScanner(t), img).Games[0]; !slices.Equal(p.Read(), truth.Solution) || !slices.Equal(p.Givens, truth.Givens) {
		t.Errorf("read %v with the clues %v", p.Read(), p.Givens)
	}
}

func TestAMirroredPictureGetsAMirroredAnswer(t *testing.T) {
	pic, scanner := new(synth.Maker).Make(1, tidy), newScanner(t)
	img, err := readImage(t, scanner, flipped(pic.Image)).Draw(t.Context(), sudokuscan.Drawing{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := readImage(t, scanner, flipped(img)).Games[0].Read(), pic.Games[0].Solution; !slices.Equal(got, want) {
		t.Errorf("flipped back, the drawn picture reads %v, want %v", got, want)
	}
}
