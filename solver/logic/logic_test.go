package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func ExamplePosition_Next() {
	g, err := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	move, err := logic.Position{Rules: rules.Classic(), Digits: g[:]}.Next(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move.Cell, move.Digit)
	fmt.Println(move.Deductions[0].Text)
	// Output:
	// r1c6 8
	// In the top middle box, the 8 fits only in r1c6: the 8s in r3c3 and r5c4 keep it out of the other empty cells.
}

func randomPuzzles(n int) []solver.Grid {
	random := rand.New(rand.NewPCG(1, 1))
	puzzles := make([]solver.Grid, n)
	for i := range puzzles {
		puzzles[i], _ = puzzletest.Proper(random)
	}
	return puzzles
}

// eachList runs a test on random puzzles, and on the standard lists if present.
func eachList(t *testing.T, test func(*testing.T, []solver.Grid)) {
	t.Run("random", func(t *testing.T) { test(t, randomPuzzles(300)) })
	for _, name := range []string{"top1465", "17-clue"} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("slow")
			}
			test(t, puzzletest.List(t, name))
		})
	}
}

func TestSweepNeedsNoGuessWhereQQWingNeedsNone(t *testing.T) {
	eachList(t, func(t *testing.T, puzzles []solver.Grid) {
		stats := puzzletest.QQWing(t, puzzles, "--solve", "--stats", "--nosolution")
		guesses := regexp.MustCompile(`Number of Guesses: (\d+)`).FindAllStringSubmatch(stats, -1)
		if len(guesses) != len(puzzles) {
			t.Fatalf("qqwing reports on %d puzzles of %d", len(guesses), len(puzzles))
		}
		theirs, ours := 0, 0
		for i, puzzle := range puzzles {
			difficulty, err := classic(puzzle).Rate(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if difficulty != logic.Extreme {
				ours++
			}
			if guesses[i][1] == "0" {
				if theirs++; difficulty == logic.Extreme {
					t.Errorf("qqwing solves %v without guessing", puzzle)
				}
			}
		}
		t.Logf("of %d puzzles, techniques alone solve %d, and qqwing's %d", len(puzzles), ours, theirs)
	})
}

func TestRefusesGridsThatNeedNoHint(t *testing.T) {
	full := puzzletest.Filled(rand.New(rand.NewPCG(1, 1)))
	for g, want := range map[solver.Grid]error{{}: logic.ErrNotUnique, {1, 1}: logic.ErrNotUnique, full: logic.ErrComplete} {
		if _, err := classic(g).Next(t.Context()); !errors.Is(err, want) {
			t.Errorf("%v gives %v, want %v", g, err, want)
		}
	}
}

func TestTechniques(t *testing.T) {
	for _, test := range techniqueCases {
		t.Run(test.technique, func(t *testing.T) {
			moves, err := classic(puzzletest.Parse(t, test.grid)).Walkthrough(t.Context())
			for _, move := range moves {
				for _, step := range move.Deductions {
					if step.Technique == test.technique {
						if step.Text != test.text {
							t.Errorf("got %s", step.Text)
						}
						return
					}
				}
			}
			t.Error("it is never used", err)
		})
	}
}

func TestDifficulties(t *testing.T) {
	for grid, want := range difficultyCases {
		if got, err := classic(puzzletest.Parse(t, grid)).Rate(t.Context()); got != want {
			t.Errorf("%s is rated %s (%v), want %s", grid, got, err, want)
		}
	}
}

func TestBuildsOnWhatIsRuledOut(t *testing.T) {
	p := classicPosition(t, "3941285765.13.4829....9.4311...4..63...6.3.1464321975895643218771.9..34.43...169.")
	first, err := p.Next(t.Context())
	if err != nil || len(first.Deductions) < 2 {
		t.Fatalf("want a hint of several steps, got %d: %v", len(first.Deductions), err)
	}
	p.RuledOut = make([]rules.Set, len(p.Digits))
	for _, d := range first.Deductions {
		for _, m := range d.Removes {
			p.RuledOut[p.Rules.Index(m.Cell)] |= rules.SetOf(uint8(m.Digit))
		}
	}
	if second, _ := p.Next(t.Context()); len(second.Deductions) != 1 {
		t.Errorf("%d steps are told again", len(second.Deductions)-1)
	}
	for c := range p.RuledOut {
		p.RuledOut[c] = ^rules.Set(0)
	}
	if third, _ := p.Next(t.Context()); third.Cell != first.Cell || third.Digit != first.Digit {
		t.Errorf("with true digits ruled out, the hint is %d in %v", third.Digit, third.Cell)
	}
}

func BenchmarkRate(b *testing.B) {
	puzzles := randomPuzzles(200)
	for i := 0; b.Loop(); i++ {
		if _, err := classic(puzzles[i%len(puzzles)]).Rate(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

func classic(g solver.Grid) logic.Position {
	return logic.Position{Rules: rules.Classic(), Digits: g[:]}
}
