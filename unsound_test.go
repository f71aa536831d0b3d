package sudokuscan_test

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

// These pages hold a slip, a misprint or another game.

// middleOf returns the pixels of a cell that lie clear of its lines.
func middleOf(pic synth.Picture, row, col int) image.Rectangle {
	q := pic.Games[0].Mesh.Square(float64(col)+0.14, float64(row)+0.14, 0.72)
	return image.Rect(int(q[0].X), int(q[0].Y), int(q[2].X), int(q[2].Y))
}

// lookAlike makes another game whose digits would have one solution under Sudoku's boxes: a Latin square,
// one with signs between its cells as in Futoshiki, one with numbers around it as in Towers, or a part of a larger grid.
func lookAlike(i int) image.Image {
	random := rand.New(rand.NewPCG(1<<42, uint64(i)))
	recipe := synth.Recipe{
		Variant: synth.Variant{Size: []int{4, 4, 6, 6, 8, 9}[random.IntN(6)], Unboxed: true, Foreign: i%4 == 1, OutsideClues: i%4 == 2},
		Medium:  synth.Medium(random.IntN(2)), CellSize: 45 + 30*random.Float64(), Margin: 1.2, Wear: max(0.5*random.Float64()-0.15, 0),
	}
	if i%4 < 3 {
		return new(synth.Maker).Make(random.Uint64(), recipe).Image
	}
	recipe.Variant, recipe.Medium, recipe.Wear = synth.Variant{Size: 4}, synth.Paper, 0
	small := new(synth.Maker).Make(random.Uint64(), recipe)
	recipe.Variant = synth.Variant{Size: []int{6, 9, 9}[random.IntN(3)], Jigsaw: random.IntN(2) == 0, Loose: true}
	large := new(synth.Maker).Make(random.Uint64(), recipe)
	for c := range 16 {
		draw.Draw(large.Image, middleOf(large, c/4, c%4), small.Image, middleOf(small, c/4, c%4).Min, draw.Src)
	}
	end := large.Games[0].Mesh.At(4.05+0.15*random.Float64(), 4.05+0.15*random.Float64())
	return large.Image.SubImage(image.Rect(0, 0, int(end.X), int(end.Y)))
}

// readLookAlikes fails on any that is called solved, and counts the outcomes.
func readLookAlikes(tb testing.TB, pictures int) map[string]int {
	tb.Helper()
	scanner, outcomes := newScanner(tb), map[string]int{}
	for i := *firstVariant; i < *firstVariant+pictures; i++ {
		reading, err := scanner.ReadImage(tb.Context(), lookAlike(i))
		if err != nil {
			outcomes["refused"]++
			continue
		}
		if outcomes[string(reading.Games[0].Status)]++; reading.Games[0].Status == sudokuscan.Solved {
			tb.Errorf("look-alike %d is solved under %+v", i, reading.Games[0].Rules.Describe())
		}
	}
	return outcomes
}

func TestAnotherGameIsNotSolvedAsASudoku(t *testing.T) {
	skipIfShort(t)
	if outcomes := readLookAlikes(t, 24); outcomes["unsure"] == 0 {
		t.Errorf("none is even read as a Sudoku, so this tests nothing: %v", outcomes)
	}
}

func BenchmarkLookAlikes(b *testing.B) {
	for outcome, n := range readLookAlikes(b, 1000) {
		b.ReportMetric(float64(n), outcome)
	}
}

// printOf returns a clean print of some digits, all as clues, under rules that they need not obey.
func printOf(t *testing.T, r *rules.Rules, digits rules.Digits) *image.RGBA {
	t.Helper()
	printed, err := sudokuscan.Game{Rules: r, Givens: digits}.Print(t.Context(), sudokuscan.ShowNothing)
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

func TestAFullGridThatBreaksOnlyItsFurtherRuleGetsNoAllClear(t *testing.T) {
	scanner, other := newScanner(t), synth.NewGame(9, synth.Recipe{}).Solution
	for _, v := range []synth.Variant{{Diagonals: true}, {Windows: true}, {Killer: true}} {
		r := synth.NewGame(1, synth.Recipe{Variant: v}).Rules
		if g := onlyGame(t, scanner, printOf(t, r, other)); g.Status == sudokuscan.Solved || g.Rules.Title() != r.Title() {
			t.Errorf("a wrongly finished %s is a %s, and %s", r.Title(), g.Rules.Title(), g.Status)
		}
	}
}

func TestAMisprintedClueIsReadAsItStands(t *testing.T) {
	scanner := newScanner(t)
	for seed := range uint64(4) {
		clues := synth.NewGame(seed, synth.Recipe{}).Givens
		first := slices.IndexFunc(clues, func(digit uint8) bool { return digit != 0 })
		peers := rules.Classic().Peers(first)
		clues[first] = clues[peers[slices.IndexFunc(peers, func(c int) bool { return clues[c] != 0 })]]
		if g := onlyGame(t, scanner, printOf(t, rules.Classic(), clues)); g.Status != sudokuscan.Unsolvable || !slices.Equal(g.Givens, clues) {
			t.Errorf("seed %d: %s, with the clues %v for %v", seed, g.Status, g.Givens, clues)
		}
	}
}

func TestACrispSumThatDoesNotFitIsDoubtedAndNamed(t *testing.T) {
	truth := synth.NewGame(4, synth.Recipe{Variant: synth.Variant{Killer: true}})
	d := truth.Rules.Describe()
	i := slices.IndexFunc(d.Cages, func(cage rules.CageDescription) bool { return len(cage.Cells) == 3 && cage.Sum < 20 })
	d.Cages[i].Sum += 3
	d.Cages[(i+1)%len(d.Cages)].Sum -= 3 // or it could not be printed
	misprinted, err := d.Rules()
	if err != nil {
		t.Fatal(err)
	}
	page, sound := printOf(t, misprinted, truth.Givens), printOf(t, truth.Rules, truth.Givens)
	at := onlyGame(t, newScanner(t), sound).Place.Outline(d.Cages[i].Cells[0])
	cell := image.Rect(at[0][0], at[0][1], at[2][0], at[2][1])
	draw.Draw(sound, cell, page, cell.Min, draw.Src)

	g := onlyGame(t, newScanner(t), sound)
	if g.Status != sudokuscan.Unsure || len(g.CorrectedParts) != 1 || g.CorrectedParts[0].Was != d.Cages[i].Sum || !strings.Contains(g.Advice.Text, "misprinted") {
		t.Errorf("%s, with the repairs %+v and the advice %q", g.Status, g.CorrectedParts, g.Advice.Text)
	}
}

func TestLettersThatMarkCellsAreNoDigitsAndStayLegible(t *testing.T) {
	scanner := newScanner(t)
	for seed := range uint64(3) {
		pic := new(synth.Maker).Make(seed, synth.Recipe{CellSize: 60, Margin: 1, Letters: 0.1})
		truth, g := pic.Games[0], onlyGame(t, scanner, pic.Image)
		if g.Status != sudokuscan.Solved || !slices.Equal(g.Read(), truth.Givens) || len(g.Place.Lettered) == 0 {
			t.Fatalf("seed %d: %s, with the mistakes %v and letters in %v", seed, g.Status, g.Mistakes, g.Place.Lettered)
		}
		c := g.Place.Lettered[0]
		middle := truth.Mesh.At(float64(c.Col)+0.45, float64(c.Row)+0.5)
		row := func() []uint8 {
			return slices.Clone(pic.Image.Pix[pic.Image.PixOffset(int(middle.X)-8, int(middle.Y)):][:4*16])
		}
		before := row()
		if err := g.Draw(t.Context(), pic.Image, sudokuscan.ShowSolution); err != nil || !slices.Equal(row(), before) {
			t.Errorf("seed %d: the answer covers the letter in %v (%v)", seed, c, err)
		}
	}
}
