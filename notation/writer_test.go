package notation_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

func write(t *testing.T, w *notation.Writer, records ...notation.Record) {
	t.Helper()
	for _, record := range records {
		if err := w.Write(record); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
}

func checkRoundTrip(t *testing.T, format notation.Format, grids ...solver.Grid) {
	t.Helper()
	var text strings.Builder
	var records []notation.Record
	for _, g := range grids {
		records = append(records, notation.Record{Format: format, Puzzle: g, Note: "a note\n123456789"})
	}
	write(t, notation.NewPuzzleWriter(&text), records...)
	r := notation.NewReader(strings.NewReader(text.String()))
	for _, g := range grids {
		if p, err := r.Read(); err != nil || p.Grid != g || p.Format != format {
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
		notation.SDK:  "# first\n" + notation.SDK.Text(solved) + "\nbad_puzzle\n\nunsolvable\n",
		notation.POJ:  notation.SDK.Text(solved) + strings.Repeat("000000000\n", 9) + poj,
		notation.HDU:  notation.HDU.Text(solved) + "\n" + strings.Repeat("? ? ? ? ? ? ? ? ?\n", 9) + "\n" + hdu,
	} {
		var got strings.Builder
		write(t, notation.NewSolutionWriter(&got),
			notation.Record{Format: format, Puzzle: puzzletest.Parse(t, puzzle), Solution: solved, Note: "first"},
			notation.Record{Format: format, Failure: "bad_puzzle"},
			notation.Record{Format: format, Puzzle: puzzletest.Parse(t, puzzle)})
		if got.String() != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got.String(), want)
		}
	}
}

func TestLinks(t *testing.T) {
	links := notation.Links(puzzletest.Parse(t, puzzle))
	if len(links) != 3 || links[0].URL != "https://www.sudokuwiki.org/sudoku.htm?bd="+zeros {
		t.Errorf("got %v", links)
	}
}
