package settle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

var (
	black = evidence.Ink{Colour: [3]float64{20, 20, 20}, Paper: [3]float64{240, 240, 240}, Height: 0.55, Stroke: 0.11, Sharpness: 0.6}
	blue  = evidence.Ink{Colour: [3]float64{40, 90, 220}, Paper: black.Paper, Height: 0.55, Stroke: 0.11, Sharpness: 0.6}
	bold  = evidence.Ink{Colour: black.Colour, Paper: black.Paper, Height: 0.55, Stroke: 0.16, Sharpness: 0.6}
)

// seen is a cell with the given chances of some digits, and next to none of the others.
func seen(ink evidence.Ink, chances map[uint8]float64) evidence.Cell {
	c := evidence.Cell{Ink: ink}
	c.Handwritten = 0.001
	for digit := range c.Likelihood[:10] {
		c.Likelihood[digit] = max(chances[uint8(digit)], 0.00005)
	}
	return c
}

func clearly(ink evidence.Ink, digit uint8) evidence.Cell {
	return seen(ink, map[uint8]float64{digit: 0.9995})
}

func puzzle(seed uint64) (synth.Game, *[81]evidence.Cell) {
	p := synth.NewGame(seed, synth.Recipe{})
	var cells [81]evidence.Cell
	for c, digit := range p.Givens {
		cells[c] = clearly(black, digit)
	}
	return p, &cells
}

func outcomeOf(t *testing.T, g solver.Grid) solver.Outcome {
	t.Helper()
	_, outcome, err := solver.Solve(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// neededClue returns a clue without which the puzzle has several solutions.
func neededClue(t *testing.T, givens solver.Grid) solver.Cell {
	t.Helper()
	for c := range solver.Cell(81) {
		without := givens
		if without[c] = 0; outcomeOf(t, without) == solver.Several {
			return c
		}
	}
	t.Fatal("no clue is needed")
	return 0
}

func settled(t *testing.T, cells *[81]evidence.Cell) Verdict {
	t.Helper()
	v, err := Under(t.Context(), rules.Classic(), cells[:])
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestTheRulesRepairADoubtfulCell(t *testing.T) {
	p, _ := puzzle(1)
	clue, open := neededClue(t, solver.Grid(p.Givens)), solver.Cell(slices.Index(p.Givens, 0))
	clashing := func(c solver.Cell) uint8 {
		for other := range solver.Cell(81) {
			if c.Sees(other) && p.Givens[other] != 0 {
				return p.Givens[other]
			}
		}
		return 0
	}
	for name, test := range map[string]struct {
		cell    solver.Cell
		chances map[uint8]float64
	}{
		"a misread clue":           {clue, map[uint8]float64{clashing(clue): 0.8, p.Givens[clue]: 0.2}},
		"a clue taken for a blank": {clue, map[uint8]float64{0: 0.6, p.Givens[clue]: 0.4}},
		"a blank taken for a clue": {open, map[uint8]float64{clashing(open): 0.8, 0: 0.2}},
	} {
		_, cells := puzzle(1)
		cells[test.cell] = seen(black, test.chances)
		if v := settled(t, cells); !v.Sure || !slices.Equal(v.Givens, p.Givens) || !slices.Equal(v.Corrected, []int{int(test.cell)}) {
			t.Errorf("%s in %v: sure %v, corrected %v, givens %v", name, test.cell, v.Sure, v.Corrected, v.Givens)
		}
	}
}

func TestTwoPlausibleSolutionsAreUnsure(t *testing.T) {
	for seed := range uint64(20) {
		p, cells := puzzle(seed)
		c := neededClue(t, solver.Grid(p.Givens))
		for digit := uint8(1); digit <= 9; digit++ {
			other := solver.Grid(p.Givens)
			if other[c] = digit; digit == p.Givens[c] || outcomeOf(t, other) != solver.One {
				continue
			}
			cells[c] = seen(black, map[uint8]float64{digit: 0.97, p.Givens[c]: 0.03})
			if v := settled(t, cells); v.Sure || !slices.Contains(v.Uncertain, int(c)) {
				t.Errorf("sure %v and uncertain %v, though %v decides", v.Sure, v.Uncertain, int(c))
			}
			return
		}
	}
	t.Fatal("no puzzle had a clue to swap")
}

func TestACoveredClueIsNotInvented(t *testing.T) {
	for seed := range uint64(10) {
		p, cells := puzzle(seed)
		c := neededClue(t, solver.Grid(p.Givens))
		cells[c] = evidence.Unseen(9)
		if v := settled(t, cells); v.Sure || v.Givens[c] != 0 || !slices.Contains(v.Uncertain, int(c)) {
			t.Errorf("seed %d: sure %v, %d in %v, uncertain %v", seed, v.Sure, v.Givens[c], c, v.Uncertain)
		}
	}
}

func TestEntriesAreToldFromClues(t *testing.T) {
	byHand := func(digit uint8) evidence.Cell {
		c := clearly(black, digit)
		c.Handwritten = 0.99
		return c
	}
	for name, style := range map[string]struct {
		clues evidence.Ink
		entry func(uint8) evidence.Cell
	}{
		"by hand":   {black, byHand},
		"by colour": {black, func(digit uint8) evidence.Cell { return clearly(blue, digit) }},
		"by weight": {bold, func(digit uint8) evidence.Cell { return clearly(black, digit) }},
	} {
		p := synth.NewGame(3, synth.Recipe{Entries: 0.6, Mistake: true})
		var cells [81]evidence.Cell
		for c := range cells {
			if cells[c] = clearly(style.clues, p.Givens[c]); p.Entries[c] != 0 {
				cells[c] = style.entry(p.Entries[c])
			}
		}
		if v := settled(t, &cells); !v.Sure || !slices.Equal(v.Givens, p.Givens) || !slices.Equal(v.Entries, p.Entries) || len(v.Corrected) > 0 {
			t.Errorf("%s: sure %v, corrected %v\ngivens  %v\nentries %v", name, v.Sure, v.Corrected, v.Givens, v.Entries)
		}
	}
}

func TestAClueOnABlackArrowIsNotTakenForThePensWriting(t *testing.T) {
	p := synth.NewGame(3, synth.Recipe{Entries: 0.3})
	var cells [81]evidence.Cell
	for c := range cells {
		if cells[c] = clearly(blue, p.Givens[c]); p.Entries[c] != 0 {
			cells[c] = clearly(black, p.Entries[c])
			cells[c].Handwritten = 0.99
		}
	}
	for _, c := range (grid{cells: cells[:]}).all(func(c int) bool { return p.Givens[c] != 0 })[:4] {
		cells[c].Ink, cells[c].Handwritten, cells[c].OnMark = black, 0.1, true
	}
	if v := settled(t, &cells); !v.Sure || !slices.Equal(v.Givens, p.Givens) {
		t.Errorf("sure %v, givens %v", v.Sure, v.Givens)
	}
}

// Some apps shade the clues, tint each wrong entry's cell, and redden every digit that clashes.
func TestShadedCluesBesideTintedMistakes(t *testing.T) {
	p, cells := puzzle(1)
	shaded, tinted := black, black
	shaded.Paper, tinted.Paper = [3]float64{200, 200, 200}, [3]float64{255, 150, 150}
	var wrong solver.Grid
	mistakes := 0
	for c, digit := range p.Givens {
		if digit != 0 {
			cells[c].Ink = shaded
		} else if mistakes++; mistakes <= 4 {
			wrong[c] = p.Solution[c]%9 + 1
			cells[c] = clearly(tinted, wrong[c])
		}
	}
	if v := settled(t, cells); !v.Sure || !slices.Equal(v.Givens, p.Givens) || solver.Grid(v.Entries) != wrong {
		t.Errorf("sure %v\ngivens  %v\nentries %v", v.Sure, v.Givens, v.Entries)
	}
}

func TestALoneGhostIsNoMistake(t *testing.T) {
	p, cells := puzzle(1)
	open, trace := slices.Index(p.Givens, 0), black
	trace.Colour = [3]float64{218, 218, 218}
	cells[open] = clearly(trace, p.Solution[open]%9+1)
	cells[open].Handwritten = 0.99
	if v := settled(t, cells); !v.Sure || !slices.Equal(v.Givens, p.Givens) || solver.Grid(v.Entries) != (solver.Grid{}) {
		t.Errorf("sure %v, entries %v", v.Sure, v.Entries)
	}
}

func TestManyFaintDigitsAreLightPencil(t *testing.T) {
	p, cells := puzzle(1)
	light := black
	light.Colour = [3]float64{218, 218, 218}
	var entries solver.Grid
	for c := range 18 {
		if p.Givens[c] == 0 {
			entries[c], cells[c] = p.Solution[c], clearly(light, p.Solution[c])
			cells[c].Handwritten = 0.99
		}
	}
	if v := settled(t, cells); !v.Sure || solver.Grid(v.Entries) != entries {
		t.Errorf("sure %v\nentries %v\nwant    %v", v.Sure, v.Entries, entries)
	}
}

func TestAnEntryIsFineInDoubtOrAMistake(t *testing.T) {
	p := synth.NewGame(3, synth.Recipe{Entries: 1})
	c := slices.Index(p.Givens, 0)
	right, wrong := p.Solution[c], p.Solution[c]%9+1
	for _, test := range []struct {
		chanceOfRight float64
		digit         uint8
		doubt         bool
	}{{0.4, right, false}, {0.02, right, true}, {0.0001, wrong, false}} {
		var cells [81]evidence.Cell
		for i, digit := range p.Solution {
			if cells[i] = clearly(black, digit); i == c {
				cells[i] = seen(black, map[uint8]float64{right: test.chanceOfRight, wrong: 1 - test.chanceOfRight})
			}
			if p.Givens[i] == 0 {
				cells[i].Handwritten = 0.99
			}
		}
		if v := settled(t, &cells); !v.Sure || v.Entries[c] != test.digit || slices.Contains(v.Uncertain, c) != test.doubt {
			t.Errorf("%+v: sure %v, entry %d, uncertain %v", test, v.Sure, v.Entries[c], v.Uncertain)
		}
	}
}

// A clue that looks handwritten is set aside. The true reading of another may then have several solutions, and is a rival all the same.
func TestSettingCluesAsideDoesNotHideADoubt(t *testing.T) {
	tried := 0
	for seed := range uint64(12) {
		p, _ := puzzle(seed)
		c := neededClue(t, solver.Grid(p.Givens))
		for digit := uint8(1); digit <= 9; digit++ {
			other := solver.Grid(p.Givens)
			if other[c] = digit; digit == p.Givens[c] || outcomeOf(t, other) != solver.One {
				continue
			}
			for aside, clue := range p.Givens {
				if _, cells := puzzle(seed); clue != 0 && aside != int(c) {
					cells[aside].Handwritten, cells[c] = 0.9, seen(black, map[uint8]float64{digit: 0.8, p.Givens[c]: 0.2})
					if tried++; settled(t, cells).Sure {
						t.Fatalf("seed %d: sure of %d in %v, with cell %d set aside", seed, digit, c, aside)
					}
				}
			}
		}
	}
	if tried == 0 {
		t.Fatal("no puzzle had a clue to swap")
	}
}

func TestSymmetryEarnsCreditByDegrees(t *testing.T) {
	clues := make(rules.Digits, 81)
	for _, c := range []int{0, 3, 7, 11, 14, 19, 24, 26, 29, 31, 34, 36} {
		clues[c], clues[80-c] = 1, 2
	}
	whole := symmetryCredit(clues, rules.Classic())
	clues[1] = 3
	nearly := symmetryCredit(clues, rules.Classic())
	clear(clues[50:])
	if none := symmetryCredit(clues, rules.Classic()); whole <= nearly || nearly <= 0 || none != 0 {
		t.Errorf("credit %v when symmetric, %v with a stray clue, %v when lopsided", whole, nearly, none)
	}
}

// However the readers err, a true digit that keeps a fair chance rules out being sure of another solution.
func TestSureIsNeverWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sure := 0
	for seed := range uint64(100) {
		p, cells := puzzle(seed)
		for range 1 + random.IntN(6) {
			c, wrong, chance := random.IntN(81), uint8(random.IntN(10)), 0.1+0.8*random.Float64()
			if wrong != p.Givens[c] {
				cells[c] = seen(black, map[uint8]float64{p.Givens[c]: chance, wrong: 1 - chance})
			}
		}
		if v := settled(t, cells); v.Sure {
			sure++
			if solution, _, _ := solver.Solve(t.Context(), solver.Grid(v.Givens)); solution != solver.Grid(p.Solution) {
				t.Errorf("seed %d: sure of %v, but the clues are %v", seed, v.Givens, p.Givens)
			}
		}
	}
	if sure < 45 {
		t.Errorf("sure of only %d in 100", sure)
	}
}

func TestAClueThatPlainlyClashesIsAMisprint(t *testing.T) {
	p, cells := puzzle(1)
	c, peers := int(neededClue(t, solver.Grid(p.Givens))), rules.Classic().Peers(int(neededClue(t, solver.Grid(p.Givens))))
	misprinted := slices.Clone(p.Givens)
	misprinted[c] = p.Givens[peers[slices.IndexFunc(peers, func(peer int) bool { return p.Givens[peer] != 0 })]]
	for c, digit := range misprinted {
		cells[c].Likelihood = [evidence.MaxDigit + 1]float64{1e-8, 1e-8, 1e-8, 1e-8, 1e-8, 1e-8, 1e-8, 1e-8, 1e-8, 1e-8}
		cells[c].Likelihood[digit] = 1 - 9e-8
	}
	if v := settled(t, cells); v.HasOneSolution() || !slices.Equal(v.Givens, misprinted) || !slices.Contains(v.Uncertain, c) {
		t.Errorf("the clues are %v for %v, with %v in doubt", v.Givens, misprinted, v.Uncertain)
	}
}

// The player may have gone wrong where the missing clue would have shown it.
func TestPlainEntriesDoNotStandInForAMissingClue(t *testing.T) {
	p, cells := puzzle(1)
	missing := neededClue(t, solver.Grid(p.Givens))
	for c, digit := range p.Solution {
		if p.Givens[c] == 0 || c == int(missing) {
			cells[c] = clearly(blue, digit)
			cells[c].Handwritten = 0.999
		}
	}
	if v := settled(t, cells); v.Sure {
		t.Errorf("sure of the clues %v", v.Givens)
	}
}

func TestAMendedMarkIsReliedOnOnlyIfNothingElseSurprises(t *testing.T) {
	p, _ := puzzle(1)
	clue := neededClue(t, solver.Grid(p.Givens))
	for _, test := range []struct {
		mended            rules.PartKind
		cost              float64
		isFaint, wantSure bool
	}{{rules.PartSide, 3, false, true}, {rules.PartSide, 3, true, false}, {rules.PartSide, 1, true, true}, {rules.PartSum, 3, true, true}} {
		_, cells := puzzle(1)
		if test.isFaint {
			cells[clue] = seen(black, map[uint8]float64{0: 0.6, p.Givens[clue]: 0.4})
		}
		guess := rulefit.Guess{Rules: rules.Classic(), Cost: test.cost, Repairs: []rulefit.Part{{Kind: test.mended, Cells: []int{0, 1}}}}
		if v, err := Among(t.Context(), []rulefit.Guess{guess}, cells[:]); err != nil || v.Sure != test.wantSure || !slices.Equal(v.Givens, p.Givens) {
			t.Errorf("%+v: sure %v, corrected %v, error %v", test, v.Sure, v.Corrected, err)
		}
	}
}
