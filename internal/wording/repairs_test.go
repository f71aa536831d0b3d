package wording_test

import (
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestRepairsGiveTheOldValueAndTheNew(t *testing.T) {
	cell := func(row, col uint8) rules.Cell { return rules.Cell{Row: row, Col: col} }
	r, err := rules.Description{Size: 4, Cages: []rules.CageDescription{{Sum: 3, Cells: []rules.Cell{cell(0, 0), cell(0, 1)}}}}.Rules()
	if err != nil {
		t.Fatal(err)
	}
	g := game.Game{
		Rules: r, Givens: append(rules.Digits{1, 0, 4}, make(rules.Digits, 13)...), FirstRead: append(rules.Digits{4, 0, 0}, make(rules.Digits, 13)...),
		Corrected: []rules.Cell{cell(0, 0), cell(0, 2)},
		CorrectedParts: []rules.Part{
			{Kind: rules.PartSum, Cells: []rules.Cell{cell(0, 0)}, Was: 8},
			{Kind: rules.PartCageBorder, Cells: []rules.Cell{cell(0, 1), cell(0, 2)}},
		},
	}
	want := "repaired the sum in r1c1 from 8 to 3, the cage border between r1c2 and r1c3 from absent to present, " +
		"r1c1 from 4 to 1 and r1c3 from blank to 4, to fit the rules"
	if got := wording.Repairs(&game.Answer{Game: &g}); got != want {
		t.Errorf("got %q", got)
	}
}
