package solver_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/solver"
)

// stalling has no solution: 1, 5 and 6 must share r8c5 and r9c5.
const stalling = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

var awkward = []struct {
	name, grid string
	want       solver.Outcome
}{
	{"empty", "", solver.Several},
	{"duplicate in a row", "1.......1", solver.None},
	{"duplicate in a box", "1.........1", solver.None},
	{"duplicate in a column", "1" + strings.Repeat(".", 71) + "1", solver.None},
	{"all nines", strings.Repeat("9", 81), solver.None},
	{"cell with no digit left", ".123456789", solver.None},
	{"stalling", stalling, solver.None},
}

// padded completes the start of a grid with blanks.
func padded(tb testing.TB, start string) solver.Grid {
	tb.Helper()
	return puzzletest.Parse(tb, start+strings.Repeat(".", 81-len(start)))
}

// solve fails unless the solution that it returns keeps the clues and the rules.
func solve(t *testing.T, g solver.Grid) (solver.Grid, solver.Outcome) {
	t.Helper()
	solution, outcome, err := solver.Solve(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	if outcome == solver.None {
		if solution != (solver.Grid{}) {
			t.Fatalf("%v has no solution, but got %v", g, solution)
		}
		return solution, outcome
	}
	for c, digit := range solution {
		if digit == 0 || g[c] != 0 && g[c] != digit {
			t.Fatalf("%v does not complete %v", solution, g)
		}
	}
	if len(puzzletest.Solutions(solution, 1)) == 0 {
		t.Fatalf("%v breaks the rules", solution)
	}
	return solution, outcome
}

func TestAwkwardGrids(t *testing.T) {
	for _, test := range awkward {
		if _, got := solve(t, padded(t, test.grid)); got != test.want {
			t.Errorf("%s: outcome %v, want %v", test.name, got, test.want)
		}
	}
}

func TestAgreesWithNaiveSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var seen [3]int
	for range 5000 {
		g := puzzletest.Filled(random)
		for _, c := range random.Perm(81)[:random.IntN(58)] {
			g[c] = 0
		}
		for range random.IntN(3) {
			g = withStrayDigit(random, g)
		}
		_, outcome := solve(t, g)
		if want := solver.Outcome(len(puzzletest.Solutions(g, 2))); outcome != want {
			t.Fatalf("%v: outcome %v, want %v", g, outcome, want)
		}
		seen[outcome]++
	}
	if min(seen[0], seen[1], seen[2]) < 500 {
		t.Errorf("the grids are too alike to tell much: outcomes %v", seen)
	}
}

// withStrayDigit sets one cell at random. It prefers a digit that does not
// clash, since the harm of that is harder to find.
func withStrayDigit(random *rand.Rand, g solver.Grid) solver.Grid {
	var changed solver.Grid
	for range 8 {
		changed = g
		if changed[random.IntN(81)] = uint8(1 + random.IntN(9)); changed.Clashes() == nil {
			break
		}
	}
	return changed
}

func TestAgreesWithQQWing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var puzzles, solutions []solver.Grid
	for range 200 {
		puzzle, _ := puzzletest.Proper(random)
		solution, outcome := solve(t, puzzle)
		if outcome != solver.One {
			t.Fatalf("%v: outcome %v, want one solution", puzzle, outcome)
		}
		puzzles, solutions = append(puzzles, puzzle), append(solutions, solution)
	}
	if puzzletest.QQWing(t, puzzles, "--solve", "--one-line") != puzzletest.Lines(solutions) {
		t.Error("qqwing finds other solutions")
	}
}

func TestStandardLists(t *testing.T) {
	for name, want := range map[string]string{
		"17-clue": "76cb808d41d47abe", "top1465": "7eac397659b821c0", "hardest": "0909bfb1ceb94318",
	} {
		t.Run(name, func(t *testing.T) {
			hash := sha256.New()
			for _, g := range puzzletest.List(t, name) {
				solution, outcome := solve(t, g)
				if outcome != solver.One {
					t.Fatalf("%v: outcome %v, want one solution", g, outcome)
				}
				fmt.Fprintln(hash, solution)
			}
			if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
				t.Errorf("the solutions hash to %s, want %s", got, want)
			}
		})
	}
}

func TestListWithSeveralSolutions(t *testing.T) {
	for _, g := range puzzletest.List(t, "several-solutions") {
		if _, outcome := solve(t, g); outcome != solver.Several {
			t.Fatalf("%v: outcome %v, want several solutions", g, outcome)
		}
	}
}

func TestErrors(t *testing.T) {
	if _, _, err := solver.Solve(t.Context(), solver.Grid{10: 10}); err == nil || !strings.Contains(err.Error(), "r2c2") {
		t.Errorf("a digit above 9 gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := solver.Solve(ctx, solver.Grid{}); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gives %v", err)
	}
}

func TestAllocatesNothing(t *testing.T) {
	for _, test := range awkward {
		g, ctx := padded(t, test.grid), t.Context()
		if n := testing.AllocsPerRun(2, func() { _, _, _ = solver.Solve(ctx, g) }); n > 0 {
			t.Errorf("%s: %v allocations", test.name, n)
		}
	}
}

func solveAll(b *testing.B, grids ...solver.Grid) {
	for _, g := range grids {
		if _, _, err := solver.Solve(b.Context(), g); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkAwkwardGrids(b *testing.B) {
	for _, test := range awkward {
		b.Run(test.name, func(b *testing.B) {
			g := padded(b, test.grid)
			for b.Loop() {
				solveAll(b, g)
			}
		})
	}
}

func BenchmarkStandardLists(b *testing.B) {
	for _, name := range []string{"17-clue", "top1465", "hardest"} {
		b.Run(name, func(b *testing.B) {
			puzzles := puzzletest.List(b, name)
			for b.Loop() {
				solveAll(b, puzzles...)
			}
			b.ReportMetric(float64(b.Elapsed()/time.Microsecond)/float64(b.N*len(puzzles)), "µs/puzzle")
		})
	}
}
