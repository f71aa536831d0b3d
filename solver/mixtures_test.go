package solver_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// grounds are the rules on which mixtures are made, each of which has a solution.
var grounds = map[string]string{
	"4":              `{"size":4}`,
	"6 diagonals":    `{"size":6,"diagonals":true}`,
	"6 knight":       `{"size":6,"constraints":[{"kind":"knight"}]}`,
	"6 king":         `{"size":6,"constraints":[{"kind":"king"}]}`,
	"6 apart":        `{"size":6,"all_shown":["consecutive"]}`,
	"9":              `{"size":9}`,
	"9 chess":        `{"size":9,"constraints":[{"kind":"knight"},{"kind":"king"}]}`,
	"three 4":        `{"size":4,"grids":["r1c1","r3c3","r1c5"]}`,
	"two 4 askew":    `{"size":4,"grids":["r1c2","r4c1"]}`,
	"two 6 diagonal": `{"size":6,"grids":["r1c1","r5c4"],"diagonals":true}`,
}

func TestMixturesAgreeWithTheNaiveSolver(t *testing.T) {
	const limit = 12
	met := map[rules.Kind]bool{}
	for name, text := range grounds {
		var p varianttest.Puzzle
		if err := json.Unmarshal([]byte(text), &p.Description); err != nil {
			t.Fatal(err)
		}
		random, ground, outcomes := rand.New(rand.NewPCG(24, uint64(len(text)))), p.Rules(t), map[solver.Outcome]int{}
		full, _, _ := solver.Search(t.Context(), ground, make(rules.Digits, ground.Len()))
		for range 50 {
			r, givens := varianttest.Random(t, random, varianttest.Mixed(t, random, ground, full), full)
			want := varianttest.Count(r, givens, limit)
			solution, outcome, _ := solver.Search(t.Context(), r, givens)
			count, _ := solver.Count(t.Context(), r, givens, limit)
			if int(outcome) != min(want, 2) || count != want || want > 0 && !varianttest.Valid(r, givens, solution) {
				t.Fatalf("%s: %+v %v has %d solutions, but gives %d, and first %v", name, r.Describe(), givens, want, count, solution)
			}
			if outcomes[outcome]++; outcome == solver.Several && r.Len() < rules.ClassicCells {
				checkOpen(t, r, givens, solution)
			}
			for _, c := range r.Extras() {
				met[c.Kind] = true
			}
		}
		if outcomes[solver.None] < 2 || outcomes[solver.One] < 2 {
			t.Errorf("%s: the puzzles are too alike to tell much: %v", name, outcomes)
		}
	}
	for _, kind := range rules.ListedKinds() {
		if !met[kind] {
			t.Errorf("no puzzle has a %s", kind)
		}
	}
}

func checkOpen(t *testing.T, r *rules.Rules, givens, solution rules.Digits) {
	var want []int
	for cell := range givens {
		tried, fitting := slices.Clone(givens), 0
		for tried[cell] = 1; givens[cell] == 0 && int(tried[cell]) <= r.Size(); tried[cell]++ {
			fitting += varianttest.Count(r, tried, 1)
		}
		if fitting > 1 {
			want = append(want, cell)
		}
	}
	if got, err := solver.Open(t.Context(), r, givens, solution, 0); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%+v %v: the open cells are %v, not %v", r.Describe(), givens, want, got)
	}
}
