package general_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/internal/band"
	"github.com/sudokuscan/sudokuscan/solver/internal/general"
)

// compare fails unless both engines find equally many solutions, and returns how many.
func compare(t *testing.T, g band.Grid) int {
	t.Helper()
	_, want := band.Solve(t.Context(), &g)
	solution, found := general.Solve(t.Context(), rules.Classic().Primitives(), g[:])
	if found != want || found > 0 && !varianttest.Valid(rules.Classic(), g[:], solution) {
		t.Fatalf("%v: %d solutions, want %d; the first is %v", rules.Digits(g[:]), found, want, solution)
	}
	return found
}

func TestAgreesWithBandEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var seen [3]int
	for range 100 {
		proper, _ := puzzletest.Proper(random)
		for changes := range 10 {
			g := proper
			for range changes {
				g[random.IntN(len(g))] = uint8(random.IntN(10) * random.IntN(2) * random.IntN(2))
			}
			seen[compare(t, g)]++
		}
	}
	if min(seen[0], seen[1], seen[2]) < 100 {
		t.Errorf("the grids are too alike to tell much: outcomes %v", seen)
	}
}

func TestAgreesWithBandEngineOnHardPuzzles(t *testing.T) {
	for _, g := range puzzletest.List(t, "top1465") {
		compare(t, g)
	}
}
