package rulefit_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	boxes  = "aabb" + "aabb" + "ccdd" + "ccdd"
	jigsaw = "aaab" + "cabb" + "ccdb" + "cddd"
	cages  = "aabb" + "cdde" + "cffe" + "gghh"
	sure   = 9.0
)

var sums = map[int]int{0: 3, 2: 7, 4: 5, 5: 5, 7: 5, 9: 5, 12: 7, 14: 3}

func odds(is bool) float64 { return map[bool]float64{true: sure, false: -sure}[is] }

// borders returns the sides of a cell in a 4×4 grid of letters.
func borders(letters string, c int) (sides [4]float64) {
	for side, other := range [4]int{c - 1, c + 1, c - 4, c + 4} {
		sides[side] = odds(other < 0 || other >= len(letters) || letters[other] != letters[c])
	}
	return sides
}

func number(chances map[int]float64) evidence.Number {
	n := slices.Repeat(evidence.Number{1e-9}, 100)
	for value, p := range chances {
		n[value] = p
	}
	return n
}

// plainGrid shows some regions, and perhaps the cages, beyond doubt.
func plainGrid(regions string, killer bool) rulefit.GridSigns {
	g := rulefit.GridSigns{Size: 4, Signs: make([]evidence.Signs, 16)}
	for c := range g.Signs {
		g.Signs[c] = evidence.Signs{
			Region: borders(regions, c), Cage: borders(cages, c), Window: [4]float64{-sure, -sure, -sure, -sure},
			Diagonal: -sure, Caged: odds(killer), HasSum: odds(killer && sums[c] != 0), Sum: number(map[int]float64{sums[c]: 1}),
		}
	}
	return g
}

func TestGuesses(t *testing.T) {
	markDiagonals := func(odds float64) func(*rulefit.GridSigns) {
		return func(g *rulefit.GridSigns) {
			for _, c := range []int{0, 5, 10, 15, 3, 6, 9, 12} {
				g.Signs[c].Diagonal = odds
			}
		}
	}
	for name, test := range map[string]struct {
		regions string
		killer  bool
		change  func(*rulefit.GridSigns)
		want    string // regions, diagonals, cages, repairs and what is unclear
	}{
		"boxes":  {boxes, false, func(*rulefit.GridSigns) {}, " false 0 [] []"},
		"jigsaw": {jigsaw, false, func(*rulefit.GridSigns) {}, jigsaw + " false 0 [] []"},
		"a faint border": {jigsaw, false, func(g *rulefit.GridSigns) {
			g.Signs[2].Region[evidence.Right], g.Signs[3].Region[evidence.Left] = -1, -1
		}, jigsaw + " false 0 [{region [2 3] 0}] []"},
		"diagonals":           {boxes, false, markDiagonals(5), " true 0 [] []"},
		"faint diagonals":     {boxes, false, markDiagonals(-0.5), " true 0 [] []"},
		"unseen diagonals":    {boxes, false, markDiagonals(-1.1), " false 0 [] []"},
		"diagonals asked for": {boxes, false, func(g *rulefit.GridSigns) { g.Asked = []rules.Kind{rules.Diagonal} }, " true 0 [] []"},
		"cages":               {boxes, true, func(*rulefit.GridSigns) {}, " false 8 [] []"},
		"boxes that do not show": {"abcd" + "abcd" + "abcd" + "abcd", false, func(g *rulefit.GridSigns) {
			for c := range g.Signs {
				g.Signs[c].Region = [4]float64{-sure, -sure, -sure, -sure}
			}
		}, " false 0 [] [{boxes [0] 0}]"},
		"cells outside any cage": {boxes, true, func(g *rulefit.GridSigns) {
			for _, c := range []int{0, 1, 2, 3} {
				g.Signs[c].Caged, g.Signs[c].HasSum = -sure, -sure
			}
		}, " false 6 [] []"},
		"a misread sum": {boxes, true, func(g *rulefit.GridSigns) {
			g.Signs[5].Sum = number(map[int]float64{6: 0.9, 5: 0.1})
		}, " false 8 [{sum [5] 6}] []"},
		"a gap in a cage": {boxes, true, func(g *rulefit.GridSigns) {
			g.Signs[1].Cage[evidence.Right], g.Signs[2].Cage[evidence.Left] = -2, -2
		}, " false 8 [{cage [1 2] 0}] []"},
		"a gap, and no total": {boxes, true, func(g *rulefit.GridSigns) {
			g.Signs[5].Cage[evidence.Right], g.Signs[6].Cage[evidence.Left] = 2, 2
			for _, c := range []int{0, 1, 2, 3} {
				g.Signs[c].Caged, g.Signs[c].HasSum = -sure, -sure
			}
		}, " false 6 [{cage [5 6] 0}] [{cage [5 6] 0}]"},
		"an overlooked sum": {boxes, true, func(g *rulefit.GridSigns) { g.Signs[9].HasSum = -2 }, " false 8 [{sum [9] 0}] []"},
		"too many impossible sums": {boxes, true, func(g *rulefit.GridSigns) {
			for _, c := range []int{0, 2, 4} {
				g.Signs[c].Sum = number(map[int]float64{33: 1})
			}
		}, " false 5 [] [{sum [0] 0} {sum [2] 0} {sum [4] 0}]"},
	} {
		t.Run(name, func(t *testing.T) {
			g := plainGrid(test.regions, test.killer)
			test.change(&g)
			best := g.Guesses("")[0]
			d := best.Rules.Describe()
			if got := fmt.Sprintf("%s %v %d %v %v", d.Regions, d.Diagonals, len(d.Cages), best.Repairs, best.Unclear); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestTwoDoubtfulSumsMakeARival(t *testing.T) {
	g := plainGrid(boxes, true)
	g.Signs[4].Sum, g.Signs[5].Sum = number(map[int]float64{5: 0.6, 6: 0.4}), number(map[int]float64{5: 0.6, 4: 0.4})
	if rival := g.Guesses("")[1]; rival.Cost > 1 || fmt.Sprint(rival.Repairs) != "[{sum [4] 5} {sum [5] 5}]" {
		t.Errorf("the second guess costs %.1f, and repairs %v", rival.Cost, rival.Repairs)
	}
}

func TestAlphabetOf(t *testing.T) {
	text := func(tens, last int) (t evidence.Text) {
		t.Tens[tens], t.Last[last] = 1, 1
		return t
	}
	for want, odd := range map[rules.Symbols]evidence.Text{"": text(0, 16), rules.Hex: text(0, 0), rules.Numbers: text(1, 6)} {
		a := rulefit.AlphabetOf(16, []evidence.Text{text(0, 1), text(0, 9), odd})
		digits := a.Digits(&odd, false)
		if digit := slices.Index(digits, slices.Max(digits)) + 1; a.Symbols != want || digit != map[bool]int{true: 1, false: 16}[want == rules.Hex] {
			t.Errorf("got %q and the digit %d, want %q", a.Symbols, digit, want)
		}
	}
}

func TestACageThatPlainlyHasNoSumIsKept(t *testing.T) {
	g := plainGrid(boxes, true)
	g.Signs[0].HasSum = -sure
	best := g.Guesses("")[0]
	if cages := best.Rules.OfKind(rules.Cage); len(cages) != 8 || cages[0].Sum != 0 || best.Repairs != nil {
		t.Errorf("got the cages %v, after the repairs %v", cages, best.Repairs)
	}
}

func TestDiagonalsThatWereSeenAreNotDroppedInSilence(t *testing.T) {
	for _, odds := range []float64{-0.5, 1, sure} {
		g := plainGrid(boxes, false)
		for _, c := range []int{0, 5, 10, 15, 3, 6, 9, 12} {
			g.Signs[c].Diagonal = odds
		}
		for _, guess := range g.Guesses("") {
			if !guess.Rules.Has(rules.Diagonal) && guess.Unclear == nil {
				t.Errorf("at log odds of %v, a guess without them needs no confirming", odds)
			}
		}
	}
}
