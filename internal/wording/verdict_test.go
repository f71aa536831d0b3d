package wording

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestADoubtIsNeitherAMistakeNorAnAllClear(t *testing.T) {
	small, _ := rules.OfSize(4)
	givens, _ := rules.ParseDigits("1..4.4.22.4..3.1")
	doubt := []rules.Cell{{Col: 1}}
	for _, test := range []struct {
		entries   string
		uncertain []rules.Cell
		line      string
		headline  string
		hint      game.HintKind
		good      bool
	}{
		{".2..............", nil, "No mistakes so far, with 7 cells to go.", "All correct so far", game.HintPlace, true},
		{".3..............", nil, "1 mistake: r1c2.", "1 mistake to fix", game.HintMistake, false},
		{".3..............", doubt, "Not fully checked: r1c2 could not be read for sure. The other cells hold no mistake.", "Please check 1 cell", game.HintNone, false},
		{".2..............", doubt, "Not fully checked: r1c2", "Please check 1 cell", game.HintPlace, false},
		{".32.............", doubt, "1 mistake: r1c3; also, r1c2 could not be read for sure.", "1 mistake to fix", game.HintMistake, false},
		{"1234341221434321", nil, "Complete, with no mistakes.", "Finished, and all correct", game.HintComplete, true},
		{"1234341221434321", doubt, "Not fully checked: r1c2", "Please check 1 cell", game.HintNone, false},
	} {
		entries, _ := rules.ParseDigits(test.entries)
		g, err := game.Game{Rules: small, Givens: givens, Entries: entries, Uncertain: test.uncertain}.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		check, _ := game.Question{Mode: game.Check}.Answer(t.Context(), &g)
		if !strings.HasPrefix(CheckLine(&check), test.line) || VerdictOf(&check).Headline != test.headline || check.Good() != test.good {
			t.Errorf("%s, doubting %v: got %q, %q, good %v", test.entries, test.uncertain, CheckLine(&check), VerdictOf(&check).Headline, check.Good())
		}
		hint, err := game.Question{Mode: game.Hint, Walkthrough: true}.Answer(t.Context(), &g)
		if err != nil || hint.Hint.Kind != test.hint || VerdictOf(&hint).Headline == "" {
			t.Errorf("%s, doubting %v: got the hint %+v, %v", test.entries, test.uncertain, hint.Hint, err)
		}
	}
}
