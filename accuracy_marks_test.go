package sudokuscan_test

import (
	"math/rand/v2"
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

func gameIn(tb testing.TB, scanner *sudokuscan.Scanner, pic synth.Picture) sudokuscan.Game {
	tb.Helper()
	reading, err := scanner.ReadImage(tb.Context(), pic.Image)
	if err != nil {
		return sudokuscan.Game{}
	}
	return reading.Games[0]
}

// readNoted counts the marks in made pictures of one kind, leaving out those in which no grid is found.
func readNoted(tb testing.TB, recipe synth.Recipe, first, pictures int) (n eval.MarkCounts) {
	tb.Helper()
	scanner := newScanner(tb)
	recipe.Notes, recipe.Margin, recipe.Entries, recipe.Marks = synth.VariedNotes, 1, 0.2, 0.8
	for i := first; i < first+pictures; i++ {
		pic := new(synth.Maker).Make(rand.New(rand.NewPCG(1<<41, uint64(i))).Uint64(), recipe)
		labels := make([]string, len(pic.Puzzles[0].Small))
		for c := range labels {
			labels[c] = pic.Puzzles[0].Noted(c).String()
		}
		if game := gameIn(tb, scanner, pic); game.Rules != nil {
			n.Add(labels, game)
		}
	}
	return n
}

func BenchmarkPencilMarks(b *testing.B) {
	const first = 0
	for name, recipe := range notedKinds {
		b.Run(name, func(b *testing.B) {
			recipe.Variety = 1
			n := readNoted(b, recipe, first, 100)
			for unit, cells := range map[string]int{"%exact": n.Exact, "%doubted": n.Doubted, "%lacking": n.Lacking} {
				b.ReportMetric(100*float64(cells)/float64(n.Noted), unit)
			}
			b.ReportMetric(float64(n.Noted), "cells")
		})
	}
}
