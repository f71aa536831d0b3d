package synth

import (
	"bytes"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/solver"
)

func TestTheSeedDecidesThePicture(t *testing.T) {
	recipe := Recipe{CellSize: 24, Margin: 1, Entries: 0.5, Marks: 0.5, Wear: 0.5, Damage: Thumb}
	first, again, other := new(Maker).Make(1, recipe), new(Maker).Make(1, recipe), new(Maker).Make(2, recipe)
	if !bytes.Equal(first.Image.Pix, again.Image.Pix) || bytes.Equal(first.Image.Pix, other.Image.Pix) {
		t.Error("want the same picture from the same seed only")
	}
}

func TestPuzzlesHaveOneSolutionAndOneMistake(t *testing.T) {
	for seed := range uint64(30) {
		p := NewGame(seed, Recipe{Entries: 0.5, Mistake: true})
		if solution, outcome := search(p.Rules, p.Givens); outcome != solver.One || !slices.Equal(solution, p.Solution) {
			t.Errorf("seed %d: %v does not have the one solution %v", seed, p.Givens, p.Solution)
		}
		wrong := 0
		for c, digit := range p.Read() {
			if digit != 0 && digit != p.Solution[c] {
				wrong++
			}
		}
		if wrong != 1 {
			t.Errorf("seed %d: %d wrong digits", seed, wrong)
		}
	}
}
