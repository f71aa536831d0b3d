package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func ExampleNext() {
	g, err := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	move, err := logic.Next(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move.Cell, move.Digit)
	fmt.Println(move.Steps[0].Text)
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

func TestHintsAreTrue(t *testing.T) {
	eachList(t, func(t *testing.T, puzzles []solver.Grid) {
		for _, puzzle := range puzzles {
			checkWalkthrough(t, puzzle)
		}
	})
}

func checkWalkthrough(t *testing.T, puzzle solver.Grid) {
	solution, _, err := solver.Solve(t.Context(), puzzle)
	moves, walkErr := logic.Walkthrough(t.Context(), puzzle)
	difficulty, rateErr := logic.Rate(t.Context(), puzzle)
	if err := errors.Join(err, walkErr, rateErr); err != nil {
		t.Fatal(puzzle, err)
	}
	g, revealed := puzzle, false
	for _, move := range moves {
		if g[move.Cell] != 0 || int(solution[move.Cell]) != move.Digit {
			t.Fatalf("%v: wrong move %+v", g, move)
		}
		for _, step := range move.Steps {
			revealed = revealed || step.Technique == "reveal"
			if slices.ContainsFunc(step.Removes, func(c logic.Candidate) bool { return int(solution[c.Cell]) == c.Digit }) {
				t.Fatalf("%v: %+v removes a true digit", g, step)
			}
		}
		g[move.Cell] = uint8(move.Digit)
	}
	if g != solution || revealed != (difficulty == logic.Extreme) {
		t.Fatalf("%v: ends at %v, is rated %s, needs a reveal: %v", puzzle, g, difficulty, revealed)
	}
}

func TestNeedsNoGuessWhereQQWingNeedsNone(t *testing.T) {
	eachList(t, func(t *testing.T, puzzles []solver.Grid) {
		stats := puzzletest.QQWing(t, puzzles, "--solve", "--stats", "--nosolution")
		guesses := regexp.MustCompile(`Number of Guesses: (\d+)`).FindAllStringSubmatch(stats, -1)
		if len(guesses) != len(puzzles) {
			t.Fatalf("qqwing reports on %d puzzles of %d", len(guesses), len(puzzles))
		}
		theirs, ours := 0, 0
		for i, puzzle := range puzzles {
			difficulty, err := logic.Rate(t.Context(), puzzle)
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

func TestToldStepsSuffice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		puzzle, solution := puzzletest.Proper(random)
		checkPosition(t, logic.Position{Rules: rules.Classic(), Digits: puzzle[:]}, solution[:])
	}
}

func TestRefusesGridsThatNeedNoHint(t *testing.T) {
	full := puzzletest.Filled(rand.New(rand.NewPCG(1, 1)))
	for g, want := range map[solver.Grid]error{{}: logic.ErrNotUnique, {1, 1}: logic.ErrNotUnique, full: logic.ErrComplete} {
		if _, err := logic.Next(t.Context(), g); !errors.Is(err, want) {
			t.Errorf("%v gives %v, want %v", g, err, want)
		}
	}
}

func TestTechniques(t *testing.T) {
	for _, test := range techniqueCases {
		t.Run(test.technique, func(t *testing.T) {
			g := puzzletest.Parse(t, test.grid)
			move, err := logic.Next(t.Context(), g)
			if err != nil {
				t.Fatal(err)
			}
			if step := move.Steps[0]; step.Technique != test.technique || step.Text != test.text {
				t.Errorf("got %s: %s", step.Technique, step.Text)
			}
			if got, err := logic.Rate(t.Context(), g); got != test.difficulty {
				t.Errorf("rated %s (%v), want %s", got, err, test.difficulty)
			}
		})
	}
}

func BenchmarkRate(b *testing.B) {
	puzzles := randomPuzzles(200)
	for i := 0; b.Loop(); i++ {
		if _, err := logic.Rate(b.Context(), puzzles[i%len(puzzles)]); err != nil {
			b.Fatal(err)
		}
	}
}
