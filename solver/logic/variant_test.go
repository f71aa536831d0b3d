package logic_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A variant is a kind of puzzle to make, and some words that its hints must come to use.
type variant struct {
	rules   rules.Description
	caged   bool
	puzzles int
	words   []string
}

var variants = map[string]variant{
	"4x4":     {rules.Description{Size: 4, Windows: true}, false, 20, []string{"the bottom right box", "the window from r2c2 to r3c3"}},
	"6x6":     {rules.Description{Size: 6}, false, 20, []string{"the middle left box"}},
	"12x12":   {rules.Description{Size: 12}, false, 2, []string{"the box from r4c5 to r6c8", "the C fits"}},
	"hex":     {rules.Description{Size: 16, Symbols: rules.Hex}, false, 1, []string{"the 0 fits", "the F fits"}},
	"numbers": {rules.Description{Size: 10, Symbols: rules.Numbers}, false, 2, []string{"the 10 fits"}},
	"jigsaw": {
		rules.Description{Size: 6, Regions: "aaaabb" + "acabbb" + "ccccdb" + "ecdddd" + "eeefdf" + "eeffff"}, false, 40,
		[]string{"the region that starts at r2c2", "its row, column or region"},
	},
	"diagonal": {
		rules.Description{Size: 9, Diagonals: true}, false, 10,
		[]string{"the diagonal from r1c9 to r9c1", "its row, column, box or diagonal"},
	},
	"windoku": {rules.Description{Size: 9, Windows: true}, false, 20, []string{"the top right window", "so the bottom left window gets"}},
	"knight":  {rules.Description{Size: 6, Constraints: []rules.ConstraintDescription{{Kind: rules.Knight}}}, false, 20, []string{"or a knight's move away"}},
	"letters": {rules.Description{Size: 4, Symbols: "WORD"}, false, 10, []string{"the W fits"}},
	"twin": {
		rules.Description{Size: 6, Grids: []rules.Cell{{}, {Row: 4, Col: 3}}}, false, 10,
		[]string{"Bottom right grid: in row", "From another grid, the"},
	},
	"cages": {rules.Description{Size: 9}, true, 40, []string{"so the cage that starts at", "its row, column, box or cage"}},
}

// makePuzzle returns a random puzzle of a variant that has one solution.
func (v variant) makePuzzle(t *testing.T, random *rand.Rand) (logic.Position, rules.Digits) {
	r, err := v.rules.Rules()
	if err != nil {
		t.Fatal(err)
	}
	var solution rules.Digits
	for tries := 0; solution == nil; tries++ {
		seed := make(rules.Digits, r.Len())
		for digit := range r.Size() / 2 {
			seed[random.IntN(len(seed))] = uint8(digit + 1)
		}
		if solution, _, err = solver.Search(t.Context(), r, seed); err != nil || tries > 1000 {
			t.Fatal("cannot fill the grid:", err)
		}
	}
	if v.caged {
		r = withCages(t, r, solution)
	}
	// Large grids keep some spare clues, since the last few take long to prove needless.
	const mostErased = 150
	puzzle := slices.Clone(solution)
	for _, i := range random.Perm(r.Len())[:min(r.Len(), mostErased)] {
		puzzle[i] = 0
		if _, outcome, _ := solver.Search(t.Context(), r, puzzle); outcome != solver.One {
			puzzle[i] = solution[i]
		}
	}
	return logic.Position{Rules: r, Digits: puzzle}, solution
}

// withCages adds cages of 2×2 cells where four boxes of a classic grid meet, unless a digit would repeat. The second has no sum.
func withCages(t *testing.T, r *rules.Rules, solution rules.Digits) *rules.Rules {
	var cages []rules.Group
	for _, first := range []int{20, 23, 47, 50} {
		cage := rules.Group{Kind: rules.Cage, Cells: []int{first, first + 1, first + 9, first + 10}}
		var digits rules.Set
		for _, i := range cage.Cells {
			cage.Sum += int(solution[i])
			digits |= rules.SetOf(solution[i])
		}
		if len(cages) == 1 {
			cage.Sum = 0
		}
		if digits.Len() == len(cage.Cells) {
			cages = append(cages, cage)
		}
	}
	r, err := r.With(cages...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSweepMadeVariants(t *testing.T) {
	for name, v := range variants {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 1))
			var told strings.Builder
			for range v.puzzles {
				p, solution := v.makePuzzle(t, random)
				for _, d := range checkPosition(t, p, solution) {
					told.WriteString(d.Text + "\n")
				}
			}
			for _, words := range v.words {
				if !strings.Contains(told.String(), words) {
					t.Errorf("no hint says %q", words)
				}
			}
		})
	}
}

func TestSweepListedVariants(t *testing.T) {
	for _, name := range []string{"small", "16x16", "diagonal", "windoku", "jigsaw", "killer"} {
		t.Run(name, func(t *testing.T) {
			var r reach
			for _, puzzle := range sample(varianttest.List(t, name), 40) {
				r.add(checkPosition(t, logic.Position{Rules: puzzle.Rules(t), Digits: puzzle.Givens}, puzzle.Solution))
			}
			r.require(t, 0.95, 0.98)
		})
	}
}

func TestRefusesDigitsThatDoNotFit(t *testing.T) {
	p := logic.Position{Rules: rules.Classic(), Digits: make(rules.Digits, 16)}
	if _, err := p.Next(t.Context()); err == nil || errors.Is(err, logic.ErrNotUnique) {
		t.Errorf("16 digits under classic rules give %v", err)
	}
}

// These lists are told in full. Setters' puzzles may need the last resort.
func TestSweepNoHintRemovesATrueDigit(t *testing.T) {
	for name, leastUnforced := range map[string]float64{"overlapping": 0.95, "odd-even": 0.95, "mixed": 0} {
		t.Run(name, func(t *testing.T) {
			var r reach
			for _, puzzle := range varianttest.List(t, name) {
				r.add(checkPosition(t, logic.Position{Rules: puzzle.Rules(t), Digits: puzzle.Givens}, puzzle.Solution))
			}
			r.require(t, leastUnforced, leastUnforced)
		})
	}
}

func TestHintsOnMixturesAreTrueAndInTheRulesWords(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 24))
	var told strings.Builder
	for i := range 150 {
		ground := []rules.Description{{Size: 6}, {Size: 6}, {Size: 4, Grids: []rules.Cell{{}, {Row: 2, Col: 2}}}}[i%3]
		p, solution := variant{rules: ground}.makePuzzle(t, random)
		p.Rules = varianttest.Mixed(t, random, p.Rules, solution)
		for c, digit := range p.Digits {
			p.Digits[c] = 0
			if _, outcome, _ := solver.Search(t.Context(), p.Rules, p.Digits); outcome != solver.One {
				p.Digits[c] = digit
			}
		}
		for _, d := range checkPosition(t, p, solution) {
			told.WriteString(d.Technique + ": " + d.Text + "\n")
		}
	}
	for _, words := range []string{
		"the bulb is at most", "higher than", "holds the sum of its arrow", "white dot: By the white dot", "twice the other", "add up to 5", "add up to 10",
		"is greater than", "holds an odd digit", "holds an even digit", "a run of digits", "differ by at least 3", "hold the same digit", "No dot lies between",
	} {
		if !strings.Contains(told.String(), words) {
			t.Errorf("no hint says %q", words)
		}
	}
}
