package solver_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// variantLists are the standard lists in which each puzzle has one stored solution.
var variantLists = []string{"small", "diagonal", "windoku", "jigsaw", "16x16", "killer", "overlapping", "odd-even"}

func ExampleSearch() {
	r, err := rules.Description{Size: 4, Diagonals: true}.Rules()
	if err != nil {
		log.Fatal(err)
	}
	givens := rules.Digits{
		1, 2, 3, 0,
		3, 0, 0, 0,
		0, 0, 0, 0,
		0, 0, 0, 0,
	}
	solution, outcome, err := solver.Search(context.Background(), r, givens)
	fmt.Println(solution, outcome == solver.One, err)
	// Output: 1234341243212143 true <nil>
}

func TestSearchEqualsSolveOnClassics(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		g := puzzletest.Filled(random)
		for _, c := range random.Perm(81)[:random.IntN(70)] {
			g[c] = 0
		}
		g = withStrayDigit(random, g)
		grid, want := solve(t, g)
		digits := rules.Digits(grid[:])
		if want == solver.None {
			digits = nil
		}
		got, outcome, err := solver.Search(t.Context(), rules.Classic(), g[:])
		if err != nil || outcome != want || !slices.Equal(got, digits) || (got == nil) != (digits == nil) {
			t.Fatalf("%v gives %v, %v, %v; want %v, %v", g, got, outcome, err, digits, want)
		}
	}
}

func TestSearchAllocatesOnlyTheSolutionOfAClassic(t *testing.T) {
	ctx, empty := t.Context(), make(rules.Digits, 81)
	if n := testing.AllocsPerRun(2, func() { _, _, _ = solver.Search(ctx, rules.Classic(), empty) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}

func solveList(tb testing.TB, puzzles []varianttest.Puzzle) {
	tb.Helper()
	for i, p := range puzzles {
		got, outcome, err := solver.Search(tb.Context(), p.Rules(tb), p.Givens)
		if err != nil || outcome != solver.One || !slices.Equal(got, p.Solution) {
			tb.Fatalf("line %d gives %v, %v, %v; want only %v", i+1, got, outcome, err, p.Solution)
		}
	}
}

func TestVariantLists(t *testing.T) {
	for _, name := range variantLists {
		t.Run(name, func(t *testing.T) { solveList(t, varianttest.List(t, name)) })
	}
}

// countdown is a context that ends once it has been asked so many times whether
// it has. The general engine asks at each guess, so this limits work without a clock.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestEmptyGridsDoNotStall(t *testing.T) {
	const mostGuesses = 100_000
	for _, d := range []rules.Description{
		{Size: 4},
		{Size: 15},
		{Size: 16},
		{Size: 16, Box: []int{2, 8}, Diagonals: true},
		{Size: 16, Windows: true},
		{Size: 9, Diagonals: true, Windows: true},
		{Size: 9, Symbols: rules.Hex},
		{Size: 9, Regions: "aaabbbcccaaabbbcccaadbbbcccaddeeefffdddeeefffdddeeefffggghhhiiiggghhhiiiggghhhiii"},
	} {
		r := varianttest.Puzzle{Description: d}.Rules(t)
		empty := make(rules.Digits, r.Len())
		got, outcome, err := solver.Search(&countdown{t.Context(), mostGuesses}, r, empty)
		if err != nil || outcome != solver.Several || !varianttest.Valid(r, empty, got) {
			t.Errorf("%+v gives %v, %v, %v", d, got, outcome, err)
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	const mostAsksAfter = 3 // on the way out
	r := varianttest.Puzzle{Description: rules.Description{Size: 16}}.Rules(t)
	for _, asks := range []int{0, 5, 100} {
		ctx := &countdown{t.Context(), asks}
		got, outcome, err := solver.Search(ctx, r, make(rules.Digits, r.Len()))
		if !errors.Is(err, context.Canceled) || got != nil || outcome != solver.None || ctx.left < -1-mostAsksAfter {
			t.Errorf("cancelled after %d asks: %v, %v, %v, and %d more asks", asks, got, outcome, err, -ctx.left)
		}
	}
}

func TestSearchRefusesGivensThatDoNotFit(t *testing.T) {
	for want, givens := range map[string]rules.Digits{"not 16": make(rules.Digits, 16), "r9c9 holds 10": {80: 10}} {
		if _, _, err := solver.Search(t.Context(), rules.Classic(), givens); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSettersPuzzles(t *testing.T) { solveList(t, varianttest.List(t, "mixed")) }

func TestSettersPuzzlesNeedFewGuesses(t *testing.T) {
	const mostGuesses = 50_000
	for i, p := range varianttest.List(t, "mixed") {
		if _, _, err := solver.Search(&countdown{t.Context(), mostGuesses}, p.Rules(t), p.Givens); err != nil {
			t.Errorf("line %d takes more", i+1)
		}
	}
}
