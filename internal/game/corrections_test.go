package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/notation"
)

func gameFrom(t *testing.T, text string) game.Game {
	t.Helper()
	sheet, err := notation.NewDecoder(strings.NewReader(text)).Decode()
	if err != nil {
		t.Fatal(err)
	}
	g, err := sheet.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func edited(t *testing.T, g game.Game, text string) (game.Game, error) {
	var edits game.Corrections
	if err := edits.Add(text); err != nil {
		return g, err
	}
	return edits.Apply(t.Context(), g)
}

func TestCorrectionsKeepCluesAndEntriesApart(t *testing.T) {
	// The solution is 1234 3412 2143 4321.
	const (
		played = `"givens":"1..4.4.22.4..3.1","read":"13.4.4.22.4..3.1"`
		unsure = `"givens":"1..4.4.22.4..3.1","status":"unsure","uncertain":["r1c1","r1c2"]`
	)
	for name, test := range map[string]struct{ game, set, want string }{
		"an entry stays one":      {played, "r1c2=2", "solved 1..4.4.22.4..3.1 12.4.4.22.4..3.1 [] []"},
		"an entry is erased":      {played, "R1C2=.", "solved 1..4.4.22.4..3.1 1..4.4.22.4..3.1 [] []"},
		"a clue stays one":        {played, "r1c1=4", "unsolvable 4..4.4.22.4..3.1 43.4.4.22.4..3.1 [] []"},
		"a clue is erased":        {played, "r1c1=.", "ambiguous ...4.4.22.4..3.1 .3.4.4.22.4..3.1 [] []"},
		"a blank gets an entry":   {played, "r1c3=2", "solved 1..4.4.22.4..3.1 1324.4.22.4..3.1 [r1c2 r1c3] []"},
		"the last word counts":    {played, "r1c1=., r1c1=1", "solved 1..4.4.22.4..3.1 13.4.4.22.4..3.1 [r1c2] []"},
		"blanks get clues":        {`"givens":".2.4.4.22.4.4.2."`, "r1c1=1,r3c2=1,r4c4=1", "solved 12.4.4.2214.4.21 12.4.4.2214.4.21 [] []"},
		"clues are mended first":  {`"givens":"1..4.4.22.4..3.3"`, "r1c2=2,r4c4=1", "solved 1..4.4.22.4..3.1 12.4.4.22.4..3.1 [] []"},
		"one doubt is confirmed":  {unsure, "r1c1=1", "unsure 1..4.4.22.4..3.1 1..4.4.22.4..3.1 [] [r1c2]"},
		"each doubt is confirmed": {unsure, "r1c1=1,r1c2=.", "solved 1..4.4.22.4..3.1 1..4.4.22.4..3.1 [] []"},
		"an entry while unsure":   {unsure, "r1c2=2", "unsure 1..4.4.22.4..3.1 12.4.4.22.4..3.1 [] [r1c1]"},
	} {
		summary := func(g game.Game) string {
			return fmt.Sprintf("%s %v %v %v %v", g.Status, g.Givens, g.Read(), g.Mistakes, g.Uncertain)
		}
		g := gameFrom(t, `{"rules":{"size":4},`+test.game+`}`)
		before := summary(g)
		if got, err := edited(t, g, test.set); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if summary(got) != test.want {
			t.Errorf("%s: got %s, want %s", name, summary(got), test.want)
		}
		if summary(g) != before {
			t.Errorf("%s: the game that was passed in became %s", name, summary(g))
		}
	}
}

func TestCorrectionsAreInThePagesSymbols(t *testing.T) {
	for _, test := range []struct {
		size         int
		symbols, set string
		digit        uint8
		complaint    string
	}{
		{16, "", "r16c16=g", 16, ""},
		{16, "hex", "r16c16=0", 1, ""},
		{16, "hex", "r16c16=F", 16, ""},
		{16, "numbers", "r16c16=12", 12, ""},
		{16, "hex", "r1c1=G", 0, `cannot set r1c1 to "G": this puzzle's digits run from 0 to F`},
		{6, "", "r1c1=7", 0, "run from 1 to 6"},
		{9, "", "r1c1=0", 0, `"." is a blank`},
		{6, "", "r7c1=1", 0, "cannot set r7c1: the grid ends at r6c6"},
		{9, "", "r0c1=1", 0, `"r0c1" is not a cell`},
		{9, "", "r1c1", 0, "write r4c3=7"},
		{9, "", "r1c1=", 0, "write r4c3=7"},
	} {
		cells := test.size * test.size
		g := gameFrom(t, fmt.Sprintf(`{"rules":{"size":%d,"symbols":%q},"givens":%q}`, test.size, test.symbols, strings.Repeat(".", cells)))
		got, err := edited(t, g, test.set)
		if test.complaint != "" && !strings.Contains(fmt.Sprint(err), test.complaint) || test.complaint == "" && (err != nil || got.Givens[cells-1] != test.digit) {
			t.Errorf("%+v: got %v, %v", test, got.Givens, err)
		}
	}
}
