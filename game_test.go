package sudokuscan_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// typedGame reads rules as JSON, and the clues and entries as lines.
func typedGame(t *testing.T, description, givens, entries string) sudokuscan.Game {
	t.Helper()
	var d rules.Description
	var g sudokuscan.Game
	err := errors.Join(json.Unmarshal([]byte(description), &d), g.Givens.UnmarshalText([]byte(givens)))
	if entries != "" {
		err = errors.Join(err, g.Entries.UnmarshalText([]byte(entries)))
	}
	if err == nil {
		g.Rules, err = d.Rules()
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestSolveAGame(t *testing.T) {
	const (
		plain = `{"size":4}`
		caged = `{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]}`
		cross = `{"size":4,"diagonals":true}`
	)
	for _, test := range []struct{ rules, givens, entries, want string }{
		{plain, "1..4.4.22.4..3.1", "", "solved 1234341221434321 [] "},
		{plain, "1..4.4.22.4..3.1", "432.............", "solved 1234341221434321 [r1c2 r1c3] "},
		{plain, "1..1............", "", "unsolvable  [] A digit repeats in a row, column or box. Check r1c1 and r1c4."},
		{cross, "1..............1", "", "unsolvable  [] A digit repeats in a row, column, box or diagonal. Check r1c1 and r4c4."},
		{caged, "4...............", "", "unsolvable  [] A cage cannot reach its sum. Check r1c1."},
		{caged, "..1.............", "", "unsolvable  [] No solution fits these clues and cages. Check them against the puzzle."},
		{caged, "................", "2134341212434321", "ambiguous 2134341212434321 [] These clues have several solutions. One may be missing, or the puzzle may have a further rule. They differ in r1c1, r1c2, r1c3, r1c4, r2c1, r2c2, r2c3, r2c4, r3c1, r3c2, r3c3, r3c4, r4c1, r4c2, r4c3 and r4c4."},
	} {
		g, err := typedGame(t, test.rules, test.givens, test.entries).Solve(t.Context())
		if got := fmt.Sprintf("%s %v %v %s", g.Status, g.Solution, g.Mistakes, g.Advice.Text); err != nil || got != test.want {
			t.Errorf("%s %s:\ngot  %s (%v)\nwant %s", test.rules, test.givens, got, err, test.want)
		}
	}
}

func TestAGameIsUnsureUntilItsCellsAreConfirmed(t *testing.T) {
	g := typedGame(t, `{"size":4}`, "1..4.4.22.4..3.1", "")
	g.Uncertain, g.Unconfirmed = []rules.Cell{{Row: 1, Col: 1}}, true
	g, _ = g.Solve(t.Context())
	if g.Status != sudokuscan.Unsure || !slices.Equal(g.Advice.Cells, g.Uncertain) {
		t.Errorf("got %s, with %+v", g.Status, g.Advice)
	}
	g.Uncertain = nil
	if g, _ = g.Solve(t.Context()); g.Status != sudokuscan.Solved || g.Advice.Text != "" {
		t.Errorf("once confirmed, got %s, with %+v", g.Status, g.Advice)
	}
}

func hasCode(err error, code sudokuscan.Code) bool {
	failure, ok := errors.AsType[*sudokuscan.Error](err)
	return ok && failure.Code == code
}

func TestAGameThatDoesNotFitItsRulesIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*sudokuscan.Game){
		"no rules":         func(g *sudokuscan.Game) { g.Rules = nil },
		"16 cells, not 15": func(g *sudokuscan.Game) { g.Givens = g.Givens[1:] },
		"r1c1 holds 5":     func(g *sudokuscan.Game) { g.Givens[0] = 5 },
		"16 cells, not 1":  func(g *sudokuscan.Game) { g.Entries = rules.Digits{1} },
		"pencil marks":     func(g *sudokuscan.Game) { g.Marks = []rules.Set{1} },
		"outside":          func(g *sudokuscan.Game) { g.Uncertain = []rules.Cell{{Row: 4}} },
	} {
		g := typedGame(t, `{"size":4}`, "1..4.4.22.4..3.1", "")
		spoil(&g)
		_, solveErr := g.Solve(t.Context())
		_, printErr := g.Print(t.Context(), sudokuscan.ShowSolution)
		if !hasCode(solveErr, sudokuscan.BadPuzzle) || !hasCode(printErr, sudokuscan.BadPuzzle) || !strings.Contains(solveErr.Error(), cause) {
			t.Errorf("%s: got %v and %v", cause, solveErr, printErr)
		}
	}
}

func TestASearchPastItsDeadlineIsATimeout(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := typedGame(t, `{"size":16}`, strings.Repeat(".", 256), "").Solve(ctx); !hasCode(err, sudokuscan.Timeout) {
		t.Errorf("got %v", err)
	}
}

func TestReadImageAgreesWithReadAndLeavesThePictureAlone(t *testing.T) {
	pic, scanner := new(synth.Maker).Make(1, tidy), newScanner(t)
	shifted := image.NewRGBA(pic.Image.Rect.Add(image.Pt(30, -20)))
	draw.Draw(shifted, shifted.Rect, pic.Image, image.Point{}, draw.Src)
	reading, err := scanner.ReadImage(t.Context(), shifted)
	if err != nil {
		t.Fatal(err)
	}
	fromFile, err := scanner.Read(t.Context(), fileOf(t, pic.Image))
	if err != nil {
		t.Fatal(err)
	}
	game := reading.Games[0]
	if !slices.Equal(game.Solution, pic.Games[0].Solution) || game.Place.Corners() != fromFile.Games[0].Place.Corners() {
		t.Errorf("got %v at %v, and from the file %v", game.Solution, game.Place.Corners(), fromFile.Games[0].Place.Corners())
	}
	drawn, err := reading.Draw(t.Context(), sudokuscan.Drawing{})
	if err != nil || bytes.Equal(drawn.Pix, pic.Image.Pix) || !bytes.Equal(shifted.Pix, pic.Image.Pix) {
		t.Errorf("want a drawing on a copy (%v)", err)
	}
	if _, err := scanner.ReadImage(t.Context(), image.NewGray(image.Rectangle{})); !hasCode(err, sudokuscan.CorruptInput) {
		t.Errorf("an empty picture gives %v", err)
	}
}

func TestAKeptPlaceDrawsTheSamePicture(t *testing.T) {
	pic := new(synth.Maker).Make(2, tidy)
	reading, err := newScanner(t).ReadImage(t.Context(), pic.Image)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := reading.Draw(t.Context(), sudokuscan.Drawing{})
	kept, _ := json.Marshal(reading.Games[0].Place)
	game, _ := sudokuscan.Game{Rules: rules.Classic(), Givens: pic.Games[0].Givens}.Solve(t.Context())
	err = json.Unmarshal(kept, &game.Place)
	if err = errors.Join(err, game.Draw(t.Context(), pic.Image, sudokuscan.ShowSolution)); err != nil || !bytes.Equal(pic.Image.Pix, want.Pix) {
		t.Errorf("the pictures differ (%v)", err)
	}
	game.Place.Mesh[3] = game.Place.Mesh[3][1:]
	if err := game.Draw(t.Context(), pic.Image, sudokuscan.ShowSolution); !hasCode(err, sudokuscan.BadPuzzle) {
		t.Errorf("a damaged place gives %v", err)
	}
}

// sparseDiagonal returns clues that have one solution with the diagonals, and several without.
func sparseDiagonal(t *testing.T) sudokuscan.Game {
	t.Helper()
	g := typedGame(t, `{"size":9,"diagonals":true}`, strings.Repeat(".", 81), "")
	g, _ = g.Solve(t.Context())
	g.Givens = slices.Clone(g.Solution)
	for i := range 60 {
		c := i * 32 % 81
		g.Givens[c] = 0
		if _, outcome, _ := solver.Search(t.Context(), g.Rules, g.Givens); outcome != solver.One {
			g.Givens[c] = g.Solution[c]
		}
	}
	return g
}

func TestAPictureIsSolvedUnderTheRulesThatAreGiven(t *testing.T) {
	want, scanner := sparseDiagonal(t), newScanner(t)
	img, err := sudokuscan.Game{Rules: rules.Classic(), Givens: want.Givens}.Print(t.Context(), sudokuscan.ShowNothing)
	if err != nil {
		t.Fatal(err)
	}
	option := sudokuscan.WithRules(want.Rules)
	reading, err := scanner.ReadImage(t.Context(), img, option)
	if err != nil || reading.Games[0].Status != sudokuscan.Solved || !slices.Equal(reading.Games[0].Solution, want.Solution) {
		t.Errorf("got %+v, %v", reading, err)
	}
}

func TestPrintShowsTheRules(t *testing.T) {
	// inked reports whether a printed 4×4 grid has anything near a point, which is measured in cells.
	inked := func(description string, x, y float64) bool {
		img, err := typedGame(t, description, strings.Repeat(".", 16), "").Print(t.Context(), sudokuscan.ShowNothing)
		if err != nil {
			t.Fatal(err)
		}
		for step := range 40 {
			if img.RGBAAt(int(60+270*x)+step, int(60+270*y)).R < 240 {
				return true
			}
		}
		return false
	}
	for description, at := range map[string][2]float64{
		`{"size":4,"diagonals":true}`:                            {3.45, 0.5},
		`{"size":4,"windows":true}`:                              {1.5, 2.5},
		`{"size":4,"regions":"aaababbbccddccdd"}`:                {2.5, 1.02},
		`{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]}`: {1.4, 0.925},
		`{"size":4,"cages":[{"sum":4,"cells":["r2c2","r2c3"]}]}`: {1.1, 1.16},
	} {
		if !inked(description, at[0], at[1]) || inked(`{"size":4}`, at[0], at[1]) {
			t.Errorf("%s: want ink at %v, where a plain grid has none", description, at)
		}
	}
}
