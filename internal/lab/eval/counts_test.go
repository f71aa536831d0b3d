package eval

import (
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestCounts(t *testing.T) {
	truth, other := synth.NewGame(1, synth.Recipe{Mistake: true}), synth.NewGame(2, synth.Recipe{})
	oneClue := append(rules.Digits{1}, make(rules.Digits, 80)...)
	solved, _ := sudokuscan.Game{Rules: truth.Rules, Givens: truth.Givens}.Solve(t.Context())
	checked, _ := sudokuscan.Game{Rules: truth.Rules, Givens: truth.Givens, Entries: truth.Entries}.Solve(t.Context())
	sparse, _ := sudokuscan.Game{Rules: truth.Rules, Givens: oneClue}.Solve(t.Context())
	unsure, wrong, silent, bold := solved, solved, checked, sparse
	unsure.Status, wrong.Solution, silent.Mistakes, bold.Status = sudokuscan.Unsure, other.Solution, nil, sudokuscan.Solved
	doubting, blaming := silent, solved
	doubting.Uncertain, blaming.Mistakes = checked.Mistakes, checked.Mistakes

	for name, test := range map[string]struct {
		label rules.Digits
		found sudokuscan.Game
		want  Counts
	}{
		"solved":                    {truth.Givens, solved, Counts{Right: 1, Clear: 1}},
		"unsure":                    {truth.Givens, unsure, Counts{}},
		"another solution":          {truth.Givens, wrong, Counts{Wrong: 1}},
		"mistake named":             {truth.Read(), checked, Counts{Right: 1, Clear: 1}},
		"mistake missed":            {truth.Read(), silent, Counts{Missed: 1}},
		"mistake doubted":           {truth.Read(), doubting, Counts{}},
		"right entry blamed":        {truth.Givens, blaming, Counts{Right: 1, Blamed: 1}},
		"rightly ambiguous":         {oneClue, sparse, Counts{Right: 1}},
		"one of several, as solved": {oneClue, bold, Counts{Wrong: 1}},
	} {
		var n Counts
		n.Add(Sample{Grids: []rules.Digits{test.label}}, []sudokuscan.Game{test.found})
		want := test.want
		if want.Grids, want.Exact = 1, 1; n != want {
			t.Errorf("%s: got %+v, want %+v", name, n, want)
		}
	}
}

func TestVariantsAreCounted(t *testing.T) {
	solution, wrongCell := rules.Digits{1, 2}, []rules.Cell{{}}
	solved, unsure := sudokuscan.Game{Status: sudokuscan.Solved, Solution: solution}, sudokuscan.Game{Status: sudokuscan.Unsure, Solution: solution}
	for name, test := range map[string]struct {
		label Variant
		found []sudokuscan.Game
		want  Counts
	}{
		"solved":             {Variant{Solution: solution}, []sudokuscan.Game{solved}, Counts{Right: 1}},
		"unsure":             {Variant{Solution: solution}, []sudokuscan.Game{unsure}, Counts{}},
		"another solution":   {Variant{Solution: rules.Digits{2, 1}}, []sudokuscan.Game{solved}, Counts{Wrong: 1}},
		"mistake missed":     {Variant{solution, wrongCell}, []sudokuscan.Game{solved}, Counts{Right: 1, Missed: 1}},
		"no Sudoku, refused": {Variant{}, nil, Counts{Right: 1}},
		"no Sudoku, solved":  {Variant{}, []sudokuscan.Game{solved}, Counts{Wrong: 1}},
	} {
		var n Counts
		n.Add(Sample{Variant: &test.label}, test.found)
		if test.want.Grids = 1; n != test.want {
			t.Errorf("%s: got %+v, want %+v", name, n, test.want)
		}
	}
}
