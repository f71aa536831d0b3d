package sudokuscan_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
)

// The kinds of made picture with pencil marks.
var notedKinds = map[string]synth.Recipe{
	"screenshots":       {Medium: synth.LightScreen, CellSize: 64},
	"small screenshots": {Medium: synth.DarkScreen, CellSize: 34},
	"photos of screens": {Medium: synth.LightScreen, CellSize: 60, Wear: 0.3},
	"handwriting":       {Medium: synth.Paper, CellSize: 64, Wear: 0.2},
}

func marksOf(pic synth.Picture) (labels []string) {
	for c := range pic.Games[0].Glyphs {
		labels = append(labels, pic.Games[0].Noted(c).String())
	}
	return labels
}

// gameIn returns the zero Game if no grid is found.
func gameIn(tb testing.TB, scanner *sudokuscan.Scanner, img image.Image) sudokuscan.Game {
	tb.Helper()
	reading, err := scanner.ReadImage(tb.Context(), img)
	if err != nil {
		return sudokuscan.Game{}
	}
	return reading.Games[0]
}

// readNoted counts the marks in made pictures of one kind, leaving out those in which no grid is found.
func readNoted(tb testing.TB, recipe synth.Recipe, pictures int) (n eval.MarkCounts) {
	tb.Helper()
	scanner := newScanner(tb)
	recipe.Margin, recipe.Entries, recipe.Marks = 1, 0.2, 0.8
	for i := range pictures {
		pic := new(synth.Maker).Make(rand.New(rand.NewPCG(1<<41, uint64(i))).Uint64(), recipe)
		if game := gameIn(tb, scanner, pic.Image); game.Rules != nil {
			n.Add(marksOf(pic), game)
		}
	}
	return n
}

func TestSweepPencilMarksInMadePictures(t *testing.T) {
	leastExact := map[string]float64{"screenshots": 0.94, "small screenshots": 0.9, "photos of screens": 0.9, "handwriting": 0.95}
	for name, recipe := range notedKinds {
		n := readNoted(t, recipe, 6)
		t.Logf("%s: %v", name, n)
		if n.Noted < 100 || float64(n.Exact) < leastExact[name]*float64(n.Noted) || 100*n.Lacking > n.Noted {
			t.Errorf("%s: want %.0f%% exact and under 1%% lacking", name, 100*leastExact[name])
		}
	}
}

func TestARunOfMarksInTheMiddleIsNoLetter(t *testing.T) {
	scanner, runs := newScanner(t), 0
	for seed := range uint64(12) {
		pic := new(synth.Maker).Make(seed, synth.Recipe{Medium: synth.LightScreen, CellSize: 64, Margin: 1, Marks: 0.8})
		game := gameIn(t, scanner, pic.Image)
		if len(game.Place.Lettered) > 0 {
			t.Errorf("seed %d has letters in %v", seed, game.Place.Lettered)
		}
		runs += len(slices.DeleteFunc(marksOf(pic), func(marks string) bool { return len(marks) != 2 }))
	}
	if runs < 50 {
		t.Errorf("only %d cells have two marks", runs)
	}
}

func TestPencilMarksFollowATurnedOrMirroredGrid(t *testing.T) {
	scanner := newScanner(t)
	pic := new(synth.Maker).Make(1, synth.Recipe{Medium: synth.LightScreen, CellSize: 64, Margin: 1, Marks: 0.8})
	for name, img := range map[string]*image.RGBA{"turned": turned(90)(pic.Image), "mirrored": flipped(pic.Image)} {
		var n eval.MarkCounts
		if remarks := n.Add(marksOf(pic), gameIn(t, scanner, img)); len(remarks) > 0 || n.Noted == 0 {
			t.Errorf("%s: %v %q", name, n, remarks)
		}
	}
}

func TestPencilMarksThatThePictureCutsOffAreInDoubt(t *testing.T) {
	const cell = 64
	pic := new(synth.Maker).Make(1, synth.Recipe{Medium: synth.LightScreen, CellSize: cell, Margin: 1, Marks: 1})
	lastColumn := 9 * cell
	game := gameIn(t, newScanner(t), pic.Image.SubImage(image.Rect(0, 0, lastColumn+cell*4/5, 11*cell)))
	if game.Marks == nil {
		t.Fatal("no marks were read")
	}
	for c := 8; c < len(game.Marks); c += 9 {
		if game.Marks[c] != 0 && !slices.Contains(game.UncertainMarks, game.Rules.Cell(c)) {
			t.Errorf("%v is not in doubt", game.Rules.Cell(c))
		}
	}
}

func TestPicturesWithoutPencilMarksGetNone(t *testing.T) {
	scanner := newScanner(t)
	for i := range 12 {
		game := gameIn(t, scanner, anyPicture(i, func(r *synth.Recipe, _ *rand.Rand) { r.Marks = 0 }).Image)
		if game.Rules == nil || game.Marks != nil || game.UncertainMarks != nil {
			t.Errorf("picture %d has the clues %v, the marks %v, and doubts about %v", i, game.Givens, game.Marks, game.UncertainMarks)
		}
	}
}

func BenchmarkPencilMarks(b *testing.B) {
	for name, recipe := range notedKinds {
		b.Run(name, func(b *testing.B) {
			recipe.Variety = 1
			n := readNoted(b, recipe, 100)
			for unit, cells := range map[string]int{"%exact": n.Exact, "%doubted": n.Doubted, "%lacking": n.Lacking} {
				b.ReportMetric(100*float64(cells)/float64(n.Noted), unit)
			}
			b.ReportMetric(float64(n.Noted), "cells")
		})
	}
}
