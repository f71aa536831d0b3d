package report

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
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
		hint      sudokuscan.HintKind
		good      bool
	}{
		{".2..............", nil, "No mistakes so far, with 7 cells to go.", "All correct so far", sudokuscan.HintPlace, true},
		{".3..............", nil, "1 mistake: r1c2.", "1 mistake to fix", sudokuscan.HintMistake, false},
		{".3..............", doubt, "Not fully checked: r1c2 could not be read for sure. The other cells hold no mistake.", "Please check 1 cell", sudokuscan.HintNone, false},
		{".2..............", doubt, "Not fully checked: r1c2", "Please check 1 cell", sudokuscan.HintPlace, false},
		{".32.............", doubt, "1 mistake: r1c3; also, r1c2 could not be read for sure.", "1 mistake to fix", sudokuscan.HintMistake, false},
		{"1234341221434321", nil, "Complete, with no mistakes.", "Finished, and all correct", sudokuscan.HintComplete, true},
		{"1234341221434321", doubt, "Not fully checked: r1c2", "Please check 1 cell", sudokuscan.HintNone, false},
	} {
		entries, _ := rules.ParseDigits(test.entries)
		game, err := sudokuscan.Game{Rules: small, Givens: givens, Entries: entries, Uncertain: test.uncertain}.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		check, _ := Question{Mode: Check}.Answer(t.Context(), game)
		if !strings.HasPrefix(check.CheckLine(), test.line) || check.Verdict().Headline != test.headline || check.Good() != test.good {
			t.Errorf("%s, doubting %v: got %q, %q, good %v", test.entries, test.uncertain, check.CheckLine(), check.Verdict().Headline, check.Good())
		}
		hint, err := Question{Mode: Hint, Walkthrough: true}.Answer(t.Context(), game)
		if err != nil || hint.Hint.Kind != test.hint || hint.Verdict().Headline == "" {
			t.Errorf("%s, doubting %v: got the hint %+v, %v", test.entries, test.uncertain, hint.Hint, err)
		}
	}
}
