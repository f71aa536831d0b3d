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

	for name, test := range map[string]struct {
		label        solver.Grid
		found        sudokuscan.Puzzle
		right, wrong int
	}{
		"solved":                    {truth.Givens, solved, 1, 0},
		"unsure":                    {truth.Givens, unsure, 0, 0},
		"another solution":          {truth.Givens, wrong, 0, 1},
		"mistake named":             {truth.Read(), checked, 1, 0},
		"mistake missed":            {truth.Read(), silent, 0, 0},
		"rightly ambiguous":         {solver.Grid{1}, sparse, 1, 0},
		"one of several, as solved": {solver.Grid{1}, bold, 0, 1},
	} {
		var n Counts
		n.Add(Sample{Grids: []solver.Grid{test.label}}, []sudokuscan.Puzzle{test.found})
		if want := (Counts{Grids: 1, Right: test.right, Wrong: test.wrong, Exact: 1, Cells: 81}); n != want {
			t.Errorf("%s: got %+v, want %+v", name, n, want)
		}
	}
}
