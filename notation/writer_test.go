package notation_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func classicItem(format notation.Format, g solver.Grid) notation.Item {
	return notation.Item{Sheet: notation.Sheet{Rules: rules.Classic(), Givens: g[:], Format: format}}
}

// textOf returns one grid in a layout, with no header.
func textOf(t *testing.T, format notation.Format, g solver.Grid) string {
	return strings.TrimPrefix(strings.TrimPrefix(encode(t, notation.NewPuzzleEncoder, classicItem(format, g)), "puzzle\n"), "1\n")
}

func checkRoundTrip(t *testing.T, format notation.Format, grids ...solver.Grid) {
	t.Helper()
	items := make([]notation.Item, len(grids))
	for i, g := range grids {
		items[i] = classicItem(format, g)
		items[i].Note = "a note\n123456789"
	}
	r := notation.NewDecoder(strings.NewReader(encode(t, notation.NewPuzzleEncoder, items...)))
	for _, g := range grids {
		if p, err := r.Decode(); err != nil || !slices.Equal(p.Givens, g[:]) || p.Format != format {
			t.Fatalf("%v as %s came back as %+v, %v", g, format, p, err)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	grids := make([]solver.Grid, 200) // the first stays empty
	for i := range grids {
		for range 2 * i {
			grids[i][random.IntN(81)] = uint8(1 + random.IntN(9))
		}
	}
	for _, format := range notation.Formats() {
		checkRoundTrip(t, format, grids...)
	}
}

func TestSolutionsStayInStepWithPuzzles(t *testing.T) {
	solved := puzzletest.Parse(t, solution)
	for format, want := range map[notation.Format]string{
		notation.Line: solution + " # first\nbad_puzzle\nunsolvable\n",
		notation.CSV:  "puzzle,solution\n" + puzzle + "," + solution + "\nbad_puzzle,\n" + puzzle + ",\n",
		notation.SDK:  "# first\n" + textOf(t, notation.SDK, solved) + "\nbad_puzzle\n\nunsolvable\n",
		notation.POJ:  textOf(t, notation.SDK, solved) + strings.Repeat("000000000\n", 9) + poj,
		notation.HDU:  textOf(t, notation.HDU, solved) + "\n" + strings.Repeat("? ? ? ? ? ? ? ? ?\n", 9) + "\n" + hdu,
	} {
		unsolvable := classicItem(format, puzzletest.Parse(t, puzzle))
		first, failure := unsolvable, notation.Item{Sheet: notation.Sheet{Format: format}, Failure: "bad_puzzle"}
		first.Solution, first.Note = solved[:], "first"
		if got := encode(t, notation.NewSolutionEncoder, first, failure, unsolvable); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	links := classicItem(notation.Line, puzzletest.Parse(t, puzzle)).Links()
	if len(links) != 4 || links[0].URL != "https://www.sudokuwiki.org/sudoku.htm?bd="+zeros {
		t.Errorf("got %v", links)
	}
}
