package sudokuscan_test

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// These pictures have marks, several grids or another alphabet.

func marked(kinds ...rules.Kind) (v synth.Variant) {
	copy(v.Marks[:], kinds)
	return v
}

// furtherKinds holds, for each, the variants that its pictures take in turn.
var furtherKinds = map[string][]synth.Variant{
	"thermo":  {marked(rules.Thermo)},
	"arrow":   {marked(rules.Arrow)},
	"lines":   {marked(rules.Renban), marked(rules.Whisper), marked(rules.Palindrome)},
	"dots":    {marked(rules.Consecutive, rules.Double), marked(rules.Consecutive), {Marks: [3]rules.Kind{rules.Consecutive, rules.Double}, AllShown: true}},
	"xv":      {marked(rules.X, rules.V), {Marks: [3]rules.Kind{rules.X, rules.V}, AllShown: true}},
	"greater": {marked(rules.Greater)},
	"parity":  {marked(rules.Odd, rules.Even), marked(rules.Odd), marked(rules.Even)},
	"extra":   {marked(rules.Extra)},
	"several": {
		marked(rules.Thermo, rules.Consecutive), {Marks: [3]rules.Kind{rules.Arrow}, Diagonals: true},
		{Marks: [3]rules.Kind{rules.Thermo}, Jigsaw: true}, {Marks: [3]rules.Kind{rules.Double}, Killer: true, Sparse: true},
	},
	"overlapping": {{Layout: "Samurai"}, {Layout: "Twin"}, {Layout: "Samurai"}, {Layout: "Sohei"}, {Layout: "Windmill"}, {Layout: "Flower"}, {Layout: "Butterfly"}},
	"letters":     {{Symbols: "ABCDEFGHI"}, {Symbols: "AEGILNRST"}, {Symbols: "BCDKMOUWY"}, {Size: 16, Symbols: "ABCDEFGHIJKLMNOP"}},
	"scripts":     {{Symbols: synth.Persian}, {Symbols: synth.Arabic}},
}

func furtherPhoto(kind string, i int, damage synth.Damage) synth.Picture {
	random, v := rand.New(rand.NewPCG(1<<43, uint64(i))), furtherKinds[kind][i%len(furtherKinds[kind])]
	recipe := synth.Recipe{
		Variant: v, CellSize: 48 + 32*random.Float64(), Margin: 0.5 + random.Float64(), Entries: max(random.Float64()-0.4, 0), Marks: max(random.Float64()-0.8, 0),
		Wear: 0.05 + 0.35*random.Float64(), Turn: 90 * float64(random.IntN(4)*(random.IntN(6)/5)), Damage: damage,
	}
	if v.Layout != "" {
		recipe.CellSize *= 0.7
	}
	return (&synth.Maker{ScriptFonts: scriptFonts()}).Make(random.Uint64(), recipe)
}

var fontFiles = flag.String("fonts", "", "a pattern for the files of fonts with Arabic and Persian digits; DejaVu Sans, which the models have seen, stands in")

var scriptFonts = sync.OnceValue(func() (fonts []*synth.Font) {
	for _, path := range must(filepath.Glob(*fontFiles)) {
		fonts = append(fonts, must(synth.ParseScriptFont(must(os.ReadFile(path)))))
	}
	return fonts
})

// spelt returns a solution as the page would print it.
func spelt(r *rules.Rules, solution rules.Digits) (symbols []string) {
	for _, digit := range solution {
		symbols = append(symbols, r.Symbol(digit))
	}
	return symbols
}

// furtherOutcome is [outcomeOf], where a true solution is also right if only an assumption is left to confirm.
func furtherOutcome(tb testing.TB, scanner *sudokuscan.Scanner, pic synth.Picture) (outcome string, g sudokuscan.Game) {
	tb.Helper()
	reading, err := scanner.Read(tb.Context(), fileOf(tb, pic.Image))
	if err != nil {
		return "refused", g
	}
	g, truth := reading.Games[0], pic.Games[0]
	if truth.Rules.Symbols() == synth.Arabic && g.Rules.Symbols() == synth.Persian { // some fonts have one form for both
		g.Rules = must(g.Rules.WithSymbols(synth.Arabic))
	}
	isTrue := len(g.Solution) == len(truth.Solution)
	for c, symbol := range spelt(g.Rules, g.Solution) {
		isTrue = isTrue && (symbol == truth.Rules.Symbol(truth.Solution[c]) || symbol == "?" && !slices.Contains(truth.Givens, truth.Solution[c]))
	}
	switch {
	case isTrue && (g.Status == sudokuscan.Solved || g.Status == sudokuscan.Unsure && g.OnlyAssumes()):
		return "right", g
	case g.Status == sudokuscan.Solved:
		return "wrong", g
	}
	return string(g.Status), g
}

// readFurther fails on any wrong solution that is called solved, and counts the outcomes.
func readFurther(tb testing.TB, kind string, pictures int, damages ...synth.Damage) map[string]int {
	tb.Helper()
	scanner, outcomes := newScanner(tb), map[string]int{}
	for i := *firstVariant; i < *firstVariant+pictures; i++ {
		outcome, g := furtherOutcome(tb, scanner, furtherPhoto(kind, i, damages[i%len(damages)]))
		if outcomes[outcome]++; outcome == "wrong" {
			tb.Errorf("%s %d is called solved with a wrong solution", kind, i)
		} else if outcome != "right" && len(damages) == 1 {
			tb.Logf("%s %d is %s: %s", kind, i, outcome, g.Advice.Text)
		}
	}
	return outcomes
}

func BenchmarkFurther(b *testing.B) {
	for _, kind := range slices.Sorted(maps.Keys(furtherKinds)) {
		b.Run(kind+"/whole", func(b *testing.B) { reportOutcomes(b, readFurther(b, kind, 200, synth.Undamaged)) })
		b.Run(kind+"/damaged", func(b *testing.B) { reportOutcomes(b, readFurther(b, kind, 84, anyDamage...)) })
	}
}

func TestPhotosOfEveryFurtherKind(t *testing.T) {
	skipIfShort(t)
	const pictures, least = 4, 3
	for kind := range furtherKinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			if outcomes := readFurther(t, kind, pictures, synth.Undamaged); outcomes["right"] < least {
				t.Errorf("the outcomes are %v", outcomes)
			}
			readFurther(t, kind, 2, anyDamage[len(kind)%3:]...)
		})
	}
}

// wronglyFinished counts the all-clears for full grids that obey rows, columns and boxes, and break only their further rule.
func wronglyFinished(tb testing.TB, pictures int) (cleared int) {
	tb.Helper()
	scanner, names := newScanner(tb), []string{"thermo", "arrow", "lines", "dots", "xv", "greater", "parity", "extra"}
	for i := range pictures {
		variants := furtherKinds[names[i%len(names)]]
		pic := new(synth.Maker).Make(1<<44+uint64(i), synth.Recipe{
			Variant: variants[i/len(names)%len(variants)], CellSize: 60, Margin: 1, Entries: 1, Defiant: true, Wear: 0.1 * float64(i%4),
		})
		if reading, err := scanner.ReadImage(tb.Context(), pic.Image); err == nil && reading.Games[0].AllCorrect() {
			cleared++
			tb.Logf("picture %d gets the all-clear as a %s", i, reading.Games[0].Rules.Title())
		}
	}
	return cleared
}

func TestAGridThatBreaksOnlyItsMarksGetsNoAllClear(t *testing.T) {
	skipIfShort(t)
	if cleared := wronglyFinished(t, 8); cleared > 0 {
		t.Errorf("%d get it", cleared)
	}
}

func BenchmarkWronglyFinished(b *testing.B) {
	b.ReportMetric(float64(wronglyFinished(b, 200)), "cleared")
}

// ownPrint returns the product's own drawing of a made puzzle.
func ownPrint(t *testing.T, seed uint64, v synth.Variant) (*image.RGBA, synth.Game) {
	t.Helper()
	truth := synth.NewGame(seed, synth.Recipe{Variant: v})
	return printOf(t, truth.Rules, truth.Givens), truth
}

func TestWhatAPictureCannotTellIsAskedAndANameSettlesIt(t *testing.T) {
	scanner := newScanner(t)
	for name, v := range map[string]synth.Variant{
		"renban": marked(rules.Renban), "whisper": marked(rules.Whisper), "extra": marked(rules.Extra),
		"all-shown": {Marks: [3]rules.Kind{rules.Consecutive}, AllShown: true},
	} {
		page, truth := ownPrint(t, map[bool]uint64{false: 1, true: 3}[v.AllShown], v) // which the dots alone do not settle
		g := onlyGame(t, scanner, page)
		if g.Status != sudokuscan.Unsure || !g.OnlyAssumes() || !slices.Equal(g.Solution, truth.Solution) || !strings.Contains(g.Advice.Text, name) {
			t.Errorf("%s is %s, with the advice %q", name, g.Status, g.Advice.Text)
		}
		if g = onlyGame(t, scanner, page, sudokuscan.WithRuleNames(rules.Names{name})); g.Status != sudokuscan.Solved || !slices.Equal(g.Solution, truth.Solution) {
			t.Errorf("%s is %s though it is named: %s", name, g.Status, g.Advice.Text)
		}
	}
}

// puzzleUnder makes one with a single solution, and no fewer than some clues.
func puzzleUnder(t *testing.T, r *rules.Rules, fewest int) (givens, solution rules.Digits) {
	t.Helper()
	solution, _, _ = solver.Search(t.Context(), r, make(rules.Digits, r.Len()))
	givens = slices.Clone(solution)
	for _, c := range rand.New(rand.NewPCG(1, 2)).Perm(len(givens)) {
		givens[c] = 0
		if _, outcome, _ := solver.Search(t.Context(), r, givens); outcome != solver.One || givens.Count() < fewest {
			givens[c] = solution[c]
		}
	}
	return givens, solution
}

func TestOverlappingGridsMayBeJigsawsOrHaveBoxesThatCross(t *testing.T) {
	twin := must(rules.Description{Size: 9, Grids: []rules.Cell{{}, {Row: 6, Col: 6}}}.Rules())
	var letters []byte
	for c := range twin.Len() {
		letters = append(letters, byte('a'+twin.Region(c)))
	}
	letters[20], letters[27] = letters[27], letters[20]
	scanner := newScanner(t)
	for name, d := range map[string]rules.Description{
		"a jigsaw":        {Size: 9, Grids: twin.Grids(), Regions: string(letters)},
		"two cells apart": {Size: 9, Grids: []rules.Cell{{}, {Row: 2, Col: 2}}},
		"three grids":     {Size: 9, Grids: []rules.Cell{{}, {Row: 3}, {Row: 3, Col: 3}}},
		"one cell apart":  {Size: 9, Grids: []rules.Cell{{Col: 1}, {Row: 1}}},
	} {
		r := must(d.Rules())
		givens, solution := puzzleUnder(t, r, r.Len()/3)
		if g := onlyGame(t, scanner, turned(90)(printOf(t, r, givens))); g.Status != sudokuscan.Solved || !slices.Equal(g.Solution, solution) {
			t.Errorf("%s is a %s, and %s: %s", name, g.Rules.Title(), g.Status, g.Advice.Text)
		}
	}
}

func TestASlipDoesNotHideWhatShadingMeans(t *testing.T) {
	scanner := newScanner(t)
	for seed := range uint64(3) {
		pic := new(synth.Maker).Make(seed, synth.Recipe{Variant: marked(rules.Extra), CellSize: 60, Margin: 1, Entries: 0.1, Mistake: true})
		if outcome, g := furtherOutcome(t, scanner, pic); outcome != "right" {
			t.Errorf("seed %d is %s: %s", seed, outcome, g.Advice.Text)
		}
	}
}

func TestExtraRegionsAreReadAcrossAShadow(t *testing.T) {
	page, truth := ownPrint(t, 1, marked(rules.Extra))
	for i := range page.Pix {
		if across := float64(i%page.Stride) / float64(page.Stride); i%4 < 3 { // it grows darker than the shading
			page.Pix[i] = uint8(float64(page.Pix[i]) * (1 - 0.3*across))
		}
	}
	if g := onlyGame(t, newScanner(t), page); !g.OnlyAssumes() || !slices.Equal(g.Solution, truth.Solution) {
		t.Errorf("it is %s: %s", g.Status, g.Advice.Text)
	}
}

func TestShadingIsReadUnderUnevenLight(t *testing.T) {
	for _, i := range []int{4090, 4107} {
		if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("extra", i, synth.Undamaged)); outcome != "right" {
			t.Errorf("picture %d is %s: %s", i, outcome, g.Advice.Text)
		}
	}
}

func TestRegionsAreToldByColourUnderThermos(t *testing.T) {
	if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("several", 14, synth.Undamaged)); outcome != "right" {
		t.Errorf("it is %s: %s", outcome, g.Advice.Text)
	}
}

func TestTheBackOfThePageLendsAWordNoLetter(t *testing.T) {
	for _, i := range []int{62, 66} { // no clue has their ninth
		if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("letters", i, synth.Undamaged)); outcome != "right" {
			t.Errorf("picture %d is %s, with the letters %s", i, outcome, g.Rules.Symbols())
		}
	}
}

func TestDotsThatAllowNoSolutionMayMeanSomethingElse(t *testing.T) {
	var dots []rules.Constraint
	for _, cells := range [][]int{{0, 1}, {1, 2}, {0, 9}, {9, 10}, {2, 11}, {10, 11}, {30, 31}, {50, 59}, {70, 71}} {
		dots = append(dots, rules.Constraint{Kind: rules.Consecutive, Cells: cells})
	}
	givens := make(rules.Digits, rules.ClassicCells)
	givens[0], givens[2], givens[14], givens[34], givens[40], givens[48], givens[55], givens[78] = 1, 9, 2, 3, 4, 5, 6, 7
	g := onlyGame(t, newScanner(t), printOf(t, must(rules.Classic().With(dots...)), givens))
	if g.Status != sudokuscan.Unsolvable || !strings.Contains(g.Advice.Text, "the marks may stand for a rule") {
		t.Errorf("%s: %s", g.Status, g.Advice.Text)
	}
}

func TestARuleThatIsNeverDrawnIsSuggestedAndNotAssumed(t *testing.T) {
	scanner, knight := newScanner(t), must(rules.Classic().With(rules.Constraint{Kind: rules.Knight}))
	givens, solution := puzzleUnder(t, knight, 20)
	page := printOf(t, rules.Classic(), givens)
	if g := onlyGame(t, scanner, page); g.Status != sudokuscan.Ambiguous || !strings.Contains(g.Advice.Text, "anti-knight") {
		t.Errorf("%s: %s", g.Status, g.Advice.Text)
	}
	if g := onlyGame(t, scanner, page, sudokuscan.WithRuleNames(rules.Names{"knight"})); g.Status != sudokuscan.Solved || !slices.Equal(g.Solution, solution) {
		t.Errorf("with its rule it is %s: %s", g.Status, g.Advice.Text)
	}
}

func TestASamuraiIsReadInEveryPoseAndBesideSmallerGrids(t *testing.T) {
	skipIfShort(t)
	scanner := newScanner(t)
	for turn, layout := range []string{"Twin", "Windmill", "Twin", "Samurai"} {
		pic := new(synth.Maker).Make(2, synth.Recipe{Variant: synth.Variant{Layout: layout}, CellSize: 36, Margin: 1, Turn: 90*float64(turn) + 4})
		if outcome, g := furtherOutcome(t, scanner, pic); outcome != "right" || !slices.Equal(g.Rules.Grids(), pic.Games[0].Rules.Grids()) {
			t.Errorf("a %s after %d turns is %s", layout, turn, outcome)
		}
	}
	var titles []string
	for _, g := range must(scanner.Read(t.Context(), must(os.ReadFile("testdata/images/kinds.jpg")))).Games {
		titles = append(titles, fmt.Sprint(g.Status, " ", g.Rules.Title(), g.Rules.Symbols()))
	}
	want := []string{"solved Kropki Sudoku", "solved Samurai Sudoku", "solved arrow Sudoku", "solved classic SudokuABCDEFGHI", "solved thermo Sudoku"}
	if slices.Sort(titles); !slices.Equal(titles, want) {
		t.Errorf("the page has %q", titles)
	}
}

func TestCluesOutsideTheGridAreNamed(t *testing.T) {
	r := synth.Recipe{Variant: synth.Variant{OutsideClues: true}, CellSize: 60, Margin: 1.2}
	pic := new(synth.Maker).Make(3, r)
	for c := range 27 { // too few clues are left without their rule
		draw.Draw(pic.Image, middleOf(pic, c/9, c%9), image.NewUniform(pic.Image.At(middleOf(pic, c/9, c%9).Min.X, middleOf(pic, c/9, c%9).Min.Y)), image.Point{}, draw.Src)
	}
	if g := onlyGame(t, newScanner(t), pic.Image); g.Status != sudokuscan.Ambiguous || !strings.Contains(g.Advice.Text, "clues outside") {
		t.Errorf("%s: %s", g.Status, g.Advice.Text)
	}
}

func TestAVideoOfAFurtherKindIsSolved(t *testing.T) {
	skipIfShort(t)
	for _, v := range []synth.Variant{{Layout: "Samurai"}, marked(rules.Thermo), {Symbols: "ABCDEFGHI"}} {
		pic, tracker := new(synth.Maker).Make(2, synth.Recipe{Variant: v, CellSize: 40, Margin: 1.5}), newScanner(t).NewTracker()
		var seen sudokuscan.Sighting
		for shift := range 6 {
			seen = must(tracker.Track(t.Context(), pic.Image.SubImage(pic.Image.Rect.Inset(8).Add(image.Pt(shift, shift/2)))))
		}
		if seen.Game == nil || !slices.Equal(seen.Game.Solution, pic.Games[0].Solution) {
			t.Errorf("%+v ends with the tip %q", v, seen.Tip)
		}
	}
}

func TestSweepRealPicturesOfFurtherKinds(t *testing.T) {
	t.Parallel()
	scanner, right := newScanner(t), 0
	for _, folder := range []string{"other", "further"} {
		for path, file := range corpusPictures(t, folder) {
			reading, err := scanner.Read(t.Context(), file)
			if err == nil && (reading.Games[0].Status == sudokuscan.Solved || reading.Games[0].OnlyAssumes() && reading.Games[0].HasOneSolution()) {
				right++
			} else if err == nil {
				t.Log(filepath.Base(path), reading.Games[0].Advice.Text)
			}
		}
	}
	if right < 28 {
		t.Errorf("only %d have their one solution", right)
	}
}

// BenchmarkSamuraiBesideClassic reports the time for a photo of a Samurai over that for a like one of a classic.
func BenchmarkSamuraiBesideClassic(b *testing.B) {
	besideClassic(b, synth.Variant{Layout: "Samurai"}, 45)
}

func TestALineThatFitsNoKnownMeaningIsBlamedAndTheCluesAreNot(t *testing.T) {
	line := must(rules.Classic().With(rules.Constraint{Kind: rules.Renban, Cells: []int{0, 1, 2, 3, 4, 5}}))
	givens := make(rules.Digits, line.Len())
	givens[0], givens[1], givens[4], givens[30], givens[40], givens[50], givens[70] = 1, 2, 9, 3, 4, 5, 6
	if g := onlyGame(t, newScanner(t), printOf(t, line, givens)); g.HasOneSolution() || !strings.Contains(g.Advice.Text, "a rule that sudokuscan does not know") {
		t.Errorf("%s: %s", g.Status, g.Advice.Text)
	}
}

func TestMarksAreNotMendedToFitAMisreadOne(t *testing.T) {
	if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("xv", 2004, synth.Blur)); outcome == "wrong" {
		t.Errorf("it is %s, after the repairs %v", outcome, g.CorrectedParts)
	}
}

func TestPaleDiscsAreNotSolvedAsSquares(t *testing.T) {
	if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("parity", 5169, synth.Undamaged)); outcome == "wrong" {
		t.Errorf("it is %s, after the repairs %v", outcome, g.CorrectedParts)
	}
}

func TestAThumbOverOneBoxLosesNoGrid(t *testing.T) {
	if _, g := furtherOutcome(t, newScanner(t), furtherPhoto("overlapping", 3030, synth.Thumb)); g.Rules == nil || len(g.Rules.Grids()) != 4 {
		t.Errorf("the Butterfly is %s, with %d cells", g.Status, len(g.Givens))
	}
}

func TestAnArrowIsNotCompletedUnderGlare(t *testing.T) {
	if outcome, g := furtherOutcome(t, newScanner(t), furtherPhoto("arrow", 1001, synth.Glare)); outcome != "unsure" && outcome != "ambiguous" {
		t.Errorf("it is %s, after the repairs %v", outcome, g.CorrectedParts)
	}
}

func TestShadedBoxesOnAJigsawAreExtraRegions(t *testing.T) {
	jigsaw, boxes := synth.NewGame(2, synth.Recipe{Variant: synth.Variant{Jigsaw: true, Size: 6}}).Rules, must(rules.OfSize(6)).OfKind(rules.Box)
	r := must(jigsaw.With(rules.Constraint{Kind: rules.Extra, Cells: boxes[0].Cells}, rules.Constraint{Kind: rules.Extra, Cells: boxes[3].Cells}))
	givens, solution := puzzleUnder(t, r, 0)
	if g := onlyGame(t, newScanner(t), printOf(t, r, givens)); !g.OnlyAssumes() || !slices.Equal(g.Solution, solution) {
		t.Errorf("%s: %s", g.Status, g.Advice.Text)
	}
}

func TestOneThingIsNotTakenForAnother(t *testing.T) {
	scanner := newScanner(t)
	for _, c := range []struct {
		name, kind string
		picture    int
	}{
		{"notes in figures for letters", "letters", 9},
		{"a plain line for part of a digit", "lines", 23},
		{"an arrow for part of a digit", "arrow", 88},
		{"bars for the borders of regions", "dots", 29},
		{"small crosses for the letter V", "xv", 32},
		{"shaken digits for mirrored ones", "thermo", 68},
		{"another meaning of rings for a rival", "parity", 4033},
	} {
		if outcome, g := furtherOutcome(t, scanner, furtherPhoto(c.kind, c.picture, synth.Undamaged)); outcome != "right" {
			t.Errorf("it takes %s, and is %s: %s", c.name, outcome, g.Advice.Text)
		}
	}
}

func TestTwoGridsWithOneSolutionAreNamedAsSuch(t *testing.T) {
	scanner, whole := newScanner(t), synth.NewGame(1, synth.Recipe{}).Givens
	for name, second := range map[string]rules.Digits{"twins": whole, "strangers": synth.NewGame(2, synth.Recipe{}).Givens} {
		halves := []rules.Digits{slices.Clone(whole), slices.Clone(second)}
		for c := range whole {
			halves[c%2][c] = 0
		}
		left, right := printOf(t, rules.Classic(), halves[0]), printOf(t, rules.Classic(), halves[1])
		page := image.NewRGBA(image.Rect(0, 0, 2*left.Rect.Dx(), left.Rect.Dy()))
		draw.Draw(page, page.Rect, left, left.Rect.Min, draw.Src)
		draw.Draw(page, page.Rect.Add(image.Pt(left.Rect.Dx(), 0)), right, right.Rect.Min, draw.Src)
		games := must(scanner.ReadImage(t.Context(), page)).Games
		isNamed := func(g sudokuscan.Game) bool {
			return strings.Contains(g.Advice.Text, "together with the grid beside it")
		}
		if len(games) != 2 || isNamed(games[0]) != (name == "twins") || isNamed(games[1]) != isNamed(games[0]) {
			t.Errorf("%s are %d games, and the first has the advice %q", name, len(games), games[0].Advice.Text)
		}
	}
}
