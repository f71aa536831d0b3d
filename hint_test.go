package sudokuscan_test

import (
	"fmt"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestHint(t *testing.T) {
	clues := puzzletest.Parse(t, "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	for name, test := range map[string]struct {
		givens, entries solver.Grid
		unsure          bool
		want            string // kind, cells, digit and because
		hints           int    // in the walk-through
	}{
		"fresh":         {givens: clues, want: "place [r1c6] 8 [r3c3 r5c4]", hints: 51},
		"asked again":   {givens: clues, entries: solver.Grid{5: 8}, want: "place [r1c4] 6 [r3c8]", hints: 50},
		"mistake first": {givens: clues, entries: solver.Grid{2: 1, 5: 8}, want: "mistake [r1c3] 0 []", hints: 51},
		"complete":      {givens: clues, entries: puzzletest.Solutions(clues, 1)[0], want: "complete [] 0 []", hints: 1},
		"ambiguous":     {want: "none [] 0 []", hints: 1},
		"unsolvable":    {givens: solver.Grid{1, 1}, want: "none [r1c1 r1c2] 0 []", hints: 1},
		"unsure":        {givens: clues, unsure: true, want: "none [r1c2] 0 []", hints: 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := sudokuscan.Game{Rules: rules.Classic(), Givens: test.givens[:], Entries: test.entries[:], Unconfirmed: test.unsure}
			if test.unsure {
				p.Uncertain = []rules.Cell{{Col: 1}}
			}
			p, err := p.Solve(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			hint, err := p.Hint(t.Context())
			if got := fmt.Sprintf("%s %v %d %v", hint.Kind, hint.Cells, hint.Digit, hint.Because); err != nil || got != test.want {
				t.Errorf("got %s (%v), want %s", got, err, test.want)
			}
			hints, err := p.Walkthrough(t.Context())
			if err != nil || len(hints) != test.hints || hints[0].Text != hint.Text {
				t.Errorf("got %d hints (%v), want %d that start with %q", len(hints), err, test.hints, hint.Text)
			}
		})
	}
}
