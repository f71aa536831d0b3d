package logic_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

var wholeLists = flag.Bool("whole", false, "walk through every puzzle of the standard lists, and not a sample")

// sample returns about n puzzles from all over a list.
func sample[T any](list []T, n int) (some []T) {
	if *wholeLists {
		return list
	}
	for i := 0; i < len(list); i += max(1, len(list)/n) {
		some = append(some, list[i])
	}
	return some
}

// A reach counts the puzzles that were finished by each means.
type reach struct{ puzzles, withoutForcing, withoutReveal float64 }

func (r *reach) add(told []logic.Deduction) {
	uses := func(name string) bool {
		return slices.ContainsFunc(told, func(d logic.Deduction) bool { return strings.HasPrefix(d.Technique, name) })
	}
	if r.puzzles++; !uses("reveal") {
		if r.withoutReveal++; !uses("forcing") {
			r.withoutForcing++
		}
	}
}

// require holds the counts to some shares.
func (r *reach) require(t *testing.T, withoutForcing, withoutReveal float64) {
	t.Logf("of %v puzzles, %v need no forcing and %v no reveal", r.puzzles, r.withoutForcing, r.withoutReveal)
	if r.withoutForcing < withoutForcing*r.puzzles || r.withoutReveal < withoutReveal*r.puzzles {
		t.Errorf("want shares of %v and %v", withoutForcing, withoutReveal)
	}
}

func TestMadePuzzles(t *testing.T) {
	var r reach
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		puzzle, solution := puzzletest.Proper(random)
		r.add(checkPosition(t, logic.Position{Rules: rules.Classic(), Digits: puzzle[:]}, solution[:]))
	}
	r.require(t, 0.98, 1)
}

func TestSweepListedPuzzles(t *testing.T) {
	for _, list := range []struct {
		name                          string
		sample                        int
		withoutForcing, withoutReveal float64
	}{{"everyday", 1000, 0.999, 1}, {"top1465", 100, 0.7, 0.99}, {"17-clue", 1000, 0.99, 1}, {"hardest", 4, 0, 0}} {
		t.Run(list.name, func(t *testing.T) {
			var r reach
			for _, puzzle := range sample(puzzletest.List(t, list.name), list.sample) {
				solution, _, _ := solver.Solve(t.Context(), puzzle)
				r.add(checkPosition(t, logic.Position{Rules: rules.Classic(), Digits: puzzle[:]}, solution[:]))
			}
			r.require(t, list.withoutForcing, list.withoutReveal)
		})
	}
}

// BenchmarkWalkthrough reports a walk-through's time over that which qqwing takes to solve the puzzle.
func BenchmarkWalkthrough(b *testing.B) {
	puzzles := sample(puzzletest.List(b, "top1465"), 150)
	start := time.Now()
	puzzletest.QQWing(b, puzzles, "--solve", "--one-line")
	theirs := time.Since(start)
	for b.Loop() {
		for _, puzzle := range puzzles {
			if _, err := classic(puzzle).Walkthrough(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(theirs), "×qqwing")
}
