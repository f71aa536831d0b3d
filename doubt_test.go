package sudokuscan_test

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// flat is a screenshot, in which one cell can be pasted over another.
var flat = synth.Recipe{Medium: synth.LightScreen, CellSize: 50, Margin: 1}

// paste lays the middle of one cell over another, with an opacity from 0 to 255.
func paste(pic synth.Picture, from, to int, opacity uint8) {
	middle := func(c int) image.Rectangle {
		q := pic.Games[0].Mesh.Square(float64(c%9)+0.12, float64(c/9)+0.12, 0.76)
		return image.Rect(int(q[0].X), int(q[0].Y), int(q[2].X), int(q[2].Y))
	}
	draw.DrawMask(pic.Image, middle(to), pic.Image, middle(from).Min, image.NewUniform(color.Alpha{opacity}), image.Point{}, draw.Over)
}

// groundOf returns the colour behind a cell's digit.
func groundOf(pic synth.Picture, c int) color.Color {
	corner := pic.Games[0].Mesh.At(float64(c%9)+0.12, float64(c/9)+0.12)
	return pic.Image.At(int(corner.X), int(corner.Y))
}

// swappable returns a clue that makes another valid puzzle if it is replaced by a second one.
func swappable(t *testing.T, clues rules.Digits) (replaced, by int, ok bool) {
	t.Helper()
	givens := solver.Grid(clues)
	for replaced := range givens {
		for by := range givens {
			other := givens
			if other[replaced] = givens[by]; givens[replaced] == 0 || givens[by] == 0 || other == givens {
				continue
			}
			if _, outcome, _ := solver.Solve(t.Context(), other); outcome == solver.One {
				return replaced, by, true
			}
		}
	}
	return 0, 0, false
}

func TestSweepASmudgedClueIsDoubtedOrReadRightly(t *testing.T) {
	scanner, doubted := newScanner(t), 0
	for seed := range uint64(16) {
		pic := new(synth.Maker).Make(seed, flat)
		replaced, by, ok := swappable(t, pic.Games[0].Givens)
		if !ok {
			continue
		}
		paste(pic, by, replaced, 145)
		switch p := readImage(t, scanner, pic.Image).Games[0]; {
		case p.Status != sudokuscan.Solved && slices.Contains(p.Uncertain, rules.Classic().Cell(replaced)):
			doubted++
		case p.Status != sudokuscan.Solved || !slices.Equal(p.Solution, pic.Games[0].Solution):
			t.Errorf("seed %d: %s with uncertain %v, though %v is smudged", seed, p.Status, p.Uncertain, rules.Classic().Cell(replaced))
		}
	}
	if doubted < 4 {
		t.Errorf("only %d were doubted", doubted)
	}
}

func TestAClearDigitThatFitsNowhereIsNeverErased(t *testing.T) {
	scanner := newScanner(t)
	for seed := range uint64(8) {
		pic := new(synth.Maker).Make(seed, flat)
		truth := pic.Games[0]
		open := slices.Index(truth.Givens, 0)
		source := slices.IndexFunc(truth.Givens, func(digit uint8) bool { return digit != 0 && digit != truth.Solution[open] })
		isSeamless := groundOf(pic, source) == groundOf(pic, open)
		paste(pic, source, open, 255)
		p := readImage(t, scanner, pic.Image).Games[0]
		named := slices.Contains(slices.Concat(p.Mistakes, p.Uncertain), rules.Classic().Cell(open))
		if p.Read()[open] != truth.Givens[source] || p.Status == sudokuscan.Solved && (!named || !slices.Equal(p.Solution, truth.Solution)) {
			t.Errorf("seed %d: %s, with %d in %v, mistakes %v and uncertain %v", seed, p.Status, p.Read()[open], rules.Classic().Cell(open), p.Mistakes, p.Uncertain)
		}
		if isSeamless && strings.Contains(p.Advice.Text, "hard to read") {
			t.Errorf("seed %d: a crisp screenshot gets the advice %q", seed, p.Advice.Text)
		}
	}
}

func TestAPuzzleCopiedByHandIsSolved(t *testing.T) {
	scanner, solved := newScanner(t), 0
	const pictures = 10
	for seed := range uint64(pictures) {
		pic := new(synth.Maker).Make(seed, synth.Recipe{CellSize: 60, Margin: 1, Wear: 0.1, Copied: true})
		if p := readImage(t, scanner, pic.Image).Games[0]; p.Status == sudokuscan.Solved {
			if solved++; !slices.Equal(p.Solution, pic.Games[0].Solution) {
				t.Errorf("seed %d is solved wrongly", seed)
			}
		}
	}
	if solved < pictures*6/10 {
		t.Errorf("solved %d of %d", solved, pictures)
	}
}

func TestAGridWhoseDigitsOftenRepeatIsNoSudoku(t *testing.T) {
	pic := new(synth.Maker).Make(1, flat)
	givens := pic.Games[0].Givens
	source := slices.IndexFunc(givens, func(digit uint8) bool { return digit != 0 })
	for c := 0; c < len(givens); c += 7 {
		paste(pic, source, c, 255)
	}
	if _, err := newScanner(t).ReadImage(t.Context(), pic.Image); !hasCode(err, sudokuscan.NoGrid) || !strings.Contains(err.Error(), "table") {
		t.Errorf("got %v", err)
	}
}
