package sudokuscan_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
)

// stuckGame needs a hidden pair, which rules out 1 in r7c1 and r8c1 and 5 in r7c1. Its r7c1 is 8 or 9.
func stuckGame(t *testing.T) sudokuscan.Game {
	g := typedGame(t, `{"size":9}`, "789251346....3..2...24.....4.7.926.5.28..5..46957.4.32..3.462.7.7652.4.32...73.6.", "")
	g.Marks = g.Rules.Candidates(g.Givens)
	return g
}

func mustSolve(t *testing.T, g sudokuscan.Game) sudokuscan.Game {
	t.Helper()
	g, err := g.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestHintsBuildOnCandidateLists(t *testing.T) {
	const r7c1, r8c1 = 54, 63
	pair := rules.SetOf(8, 9)
	for name, test := range map[string]struct {
		change func(*sudokuscan.Game)
		want   string // the wrong marks and the first technique
	}{
		"all candidates":   {func(*sudokuscan.Game) {}, "[] hidden pair"},
		"the pair is seen": {func(g *sudokuscan.Game) { g.Marks[r7c1], g.Marks[r8c1] = pair, pair }, "[] hidden single"},
		"it was told": {func(g *sudokuscan.Game) {
			g.Marks, g.RuledOut = nil, make([]rules.Set, 81)
			g.RuledOut[r7c1], g.RuledOut[r8c1] = ^pair, ^pair
		}, "[] hidden single"},
		"partial notes": {func(g *sudokuscan.Game) {
			clear(g.Marks)
			g.Marks[r7c1], g.Marks[r8c1], g.Marks[9] = pair, pair, rules.SetOf(9)
		}, "[] hidden pair"},
		"in doubt": {func(g *sudokuscan.Game) {
			g.Marks[r7c1], g.Marks[r8c1], g.UncertainMarks = pair, pair, g.Rules.Cells([]int{r7c1, r8c1})
		}, "[] hidden pair"},
		"a slip": {func(g *sudokuscan.Game) { g.Marks[r7c1] &^= pair }, "[r7c1] hidden pair"},
		"a slip or a misreading": {func(g *sudokuscan.Game) {
			g.Marks[r7c1], g.UncertainMarks = g.Marks[r7c1]&^pair, g.Rules.Cells([]int{r7c1})
		}, "[] hidden pair"},
	} {
		t.Run(name, func(t *testing.T) {
			g := stuckGame(t)
			test.change(&g)
			g = mustSolve(t, g)
			hint, err := g.Hint(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if got := fmt.Sprint(g.WrongMarks, " ", hint.Deductions[0].Technique); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

// midGame returns a random puzzle with some right entries, and all its candidates as marks.
func midGame(t *testing.T, random *rand.Rand) sudokuscan.Game {
	puzzle, solution := puzzletest.Proper(random)
	g := sudokuscan.Game{Rules: rules.Classic(), Givens: puzzle[:], Entries: make(rules.Digits, 81)}
	for _, c := range random.Perm(81)[:random.IntN(60)] {
		g.Entries[c] = solution[c]
	}
	g.Marks = g.Rules.Candidates(g.Read())
	return mustSolve(t, g)
}

func TestASlipInAListIsNamed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		g := midGame(t, random)
		c := slices.IndexFunc(g.Marks, func(marks rules.Set) bool { return marks.Len() > 1 })
		if c < 0 {
			continue
		}
		g.Marks[c] &^= rules.SetOf(g.Solution[c])
		if wrong := mustSolve(t, g).WrongMarks; !slices.Equal(wrong, g.Rules.Cells([]int{c})) {
			t.Errorf("in %v, a slip in %v gives %v", g.Read(), g.Rules.Cell(c), wrong)
		}
	}
}

func TestNotesOfPlacesAreNeverFaulted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		g := midGame(t, random)
		for _, box := range g.Rules.OfKind(rules.Box) {
			for digit := uint8(1); digit <= 9; digit++ {
				places := slices.DeleteFunc(slices.Clone(box.Cells), func(c int) bool { return !g.Marks[c].Has(digit) })
				for i := 0; i < len(places) && len(places) > 2; i++ {
					g.Marks[places[i]] &^= rules.SetOf(digit)
				}
			}
		}
		if wrong := mustSolve(t, g).WrongMarks; wrong != nil {
			t.Errorf("in %v, %v are faulted", g.Read(), wrong)
		}
	}
}

func TestAHintOrRatingThatTakesTooLongSaysSo(t *testing.T) {
	g := mustSolve(t, stuckGame(t))
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	_, hintErr := g.Hint(ctx)
	_, ratingErr := g.Rating(ctx)
	for what, err := range map[string]error{"hint": hintErr, "rating": ratingErr} {
		if failure, ok := errors.AsType[*sudokuscan.Error](err); !ok || failure.Code != sudokuscan.Timeout || !strings.Contains(failure.Message, what) {
			t.Errorf("the %s gives %v", what, err)
		}
	}
}
