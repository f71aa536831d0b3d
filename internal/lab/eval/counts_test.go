package eval

import (
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/solver"
)

func TestCounts(t *testing.T) {
	truth, other := synth.NewPuzzle(1, synth.Recipe{Mistake: true}), synth.NewPuzzle(2, synth.Recipe{})
	solved, _ := sudokuscan.Solve(t.Context(), truth.Givens, solver.Grid{})
	checked, _ := sudokuscan.Solve(t.Context(), truth.Givens, truth.Entries)
	sparse, _ := sudokuscan.Solve(t.Context(), solver.Grid{1}, solver.Grid{})
	unsure, wrong, silent, bold := solved, solved, checked, sparse
	unsure.Status, wrong.Solution, silent.Mistakes, bold.Status = sudokuscan.Unsure, other.Solution, nil, sudokuscan.Solved
	doubting, blaming := silent, solved
	doubting.Uncertain, blaming.Mistakes = checked.Mistakes, checked.Mistakes

	for name, test := range map[string]struct {
		label solver.Grid
		found sudokuscan.Puzzle
		want  Counts
	}{
		"solved":                    {truth.Givens, solved, Counts{Right: 1, Clear: 1}},
		"unsure":                    {truth.Givens, unsure, Counts{}},
		"another solution":          {truth.Givens, wrong, Counts{Wrong: 1}},
		"mistake named":             {truth.Read(), checked, Counts{Right: 1, Clear: 1}},
		"mistake missed":            {truth.Read(), silent, Counts{Missed: 1}},
		"mistake doubted":           {truth.Read(), doubting, Counts{}},
		"right entry blamed":        {truth.Givens, blaming, Counts{Right: 1, Blamed: 1}},
		"rightly ambiguous":         {solver.Grid{1}, sparse, Counts{Right: 1}},
		"one of several, as solved": {solver.Grid{1}, bold, Counts{Wrong: 1}},
	} {
		var n Counts
		n.Add(Sample{Grids: []solver.Grid{test.label}}, []sudokuscan.Puzzle{test.found})
		want := test.want
		if want.Grids, want.Exact, want.Cells = 1, 1, 81; n != want {
			t.Errorf("%s: got %+v, want %+v", name, n, want)
		}
	}
}
