package general

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
)

// solveImplied uses the implied constraints from the start, and restarts as often
// as it can. [Solve] finishes most small puzzles before it does either.
func solveImplied(t *testing.T, r *rules.Rules, givens rules.Digits) (rules.Digits, int) {
	s := search{board: newBoard(r.Primitives(), givens), wanted: enough}
	s.add(s.stated())
	s.add(s.implied())
	for budget := 1; !s.attempt(t.Context(), budget); {
		budget++
	}
	return s.solution, s.found
}

// check fails unless both ways to solve a puzzle find so many solutions, and a valid one.
func check(t *testing.T, r *rules.Rules, givens rules.Digits, want int) {
	t.Helper()
	verify := func(solution rules.Digits, found int) {
		t.Helper()
		if found != want || found > 0 && !varianttest.Valid(r, givens, solution) {
			t.Fatalf("%+v %v: %d solutions, want %d; the first is %v", r.Describe(), givens, found, want, solution)
		}
	}
	verify(Solve(t.Context(), r.Primitives(), givens))
	verify(solveImplied(t, r, givens))
}

func TestAgreesWithNaiveSolver(t *testing.T) {
	for name, base := range map[string]rules.Description{
		"4":                   {Size: 4},
		"4 diagonals windows": {Size: 4, Diagonals: true, Windows: true},
		"5":                   {Size: 5, Regions: "aaabbaabbbcccddcceddeeeed"},
		"6":                   {Size: 6},
		"6 tall diagonals":    {Size: 6, Box: []int{3, 2}, Diagonals: true},
		"8":                   {Size: 8},
		"9":                   {Size: 9},
		"9 windows":           {Size: 9, Windows: true},
		"9 diagonals windows": {Size: 9, Diagonals: true, Windows: true},
		"12 diagonals":        {Size: 12, Diagonals: true},
		"16":                  {Size: 16},
		"16 windows":          {Size: 16, Windows: true},
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(base.Size)))
			plain := varianttest.Puzzle{Description: base}.Rules(t)
			solution, _ := Solve(t.Context(), plain.Primitives(), make(rules.Digits, plain.Len()))
			if !varianttest.Valid(plain, make(rules.Digits, plain.Len()), solution) {
				t.Fatalf("the empty grid gives %v", solution)
			}
			var seen [enough + 1]int
			for range 2400 / base.Size {
				r, givens := varianttest.Random(t, random, plain, solution)
				want := varianttest.Count(r, givens, enough)
				check(t, r, givens, want)
				seen[want]++
			}
			if min(seen[0], seen[1], seen[2]) < 5 {
				t.Errorf("the puzzles are too alike to tell much: outcomes %v", seen)
			}
		})
	}
}
