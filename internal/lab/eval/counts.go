package eval

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/solver"
)

// gridCells is the number of cells in a labelled grid.
const gridCells = len(solver.Grid{})

// mostMistakes is how many cells of a label may be the player's mistakes.
const mostMistakes = 6

// Counts are of labelled grids.
type Counts struct {
	Grids  int
	Right  int // solved with the true solution, or read exactly and rightly called ambiguous
	Wrong  int // solved with another solution
	Exact  int // all cells read as labelled
	Clear  int // solved rightly, with nothing uncertain and just the real mistakes named
	Missed int // solved, with a wrong entry that is neither named nor doubted
	Blamed int // solved, with a cell named as a mistake that is none
	Cells  int // cells read as labelled
	// Givens counts the grids whose clues were told apart exactly, of WithGivens that have such a label.
	Givens, WithGivens int
	Marks              MarkCounts
}

// Add counts the puzzles found in a sample. It returns a remark on each grid that falls short.
func (n *Counts) Add(sample Sample, found []sudokuscan.Puzzle) (remarks []string) {
	for i, label := range sample.Grids {
		p, same := sudokuscan.Puzzle{Status: "not found"}, 0
		for _, candidate := range found {
			if agreeing := agreement(label, candidate.Read); agreeing > same {
				p, same = candidate, agreeing
			}
		}
		right, wrong := judge(label, p)
		n.Grids++
		n.Right += one(right)
		n.Wrong += one(wrong)
		n.Exact += one(same == gridCells)
		n.Cells += same
		if p.Status == sudokuscan.Solved && !wrong {
			n.addCheck(label, p)
		}
		if i < len(sample.Givens) {
			n.WithGivens++
			n.Givens += one(p.Givens == sample.Givens[i])
		}
		switch {
		case wrong:
			remarks = append(remarks, fmt.Sprintf("WRONG solution, %d cells off", gridCells-same))
		case !right || same < gridCells:
			remarks = append(remarks, fmt.Sprintf("%s, %d cells off", p.Status, gridCells-same))
		}
	}
	return remarks
}

// addCheck counts how truly a solved puzzle reports the player's mistakes.
func (n *Counts) addCheck(label solver.Grid, p sudokuscan.Puzzle) {
	mistakes := differing(label, p.Solution)
	n.Clear += one(slices.Equal(mistakes, p.Mistakes) && len(p.Uncertain) == 0)
	n.Missed += one(!within(mistakes, slices.Concat(p.Mistakes, p.Uncertain)))
	n.Blamed += one(!within(p.Mistakes, mistakes))
}

func within(some, all []solver.Cell) bool {
	return !slices.ContainsFunc(some, func(c solver.Cell) bool { return !slices.Contains(all, c) })
}

// differing returns the cells in which a label has another digit than the solution.
func differing(label, solution solver.Grid) (cells []solver.Cell) {
	for c, digit := range label {
		if digit != 0 && digit != solution[c] {
			cells = append(cells, solver.Cell(c))
		}
	}
	return cells
}

func judge(label solver.Grid, p sudokuscan.Puzzle) (right, wrong bool) {
	truth, outcome := solve(label)
	switch {
	case outcome == solver.Several && p.Status == sudokuscan.Ambiguous:
		return p.Read == label, false
	case p.Status != sudokuscan.Solved:
		return false, false
	case outcome != solver.None:
		right = outcome == solver.One && p.Solution == truth
		return right, !right
	}
	// A label without a solution holds mistakes, which must be named exactly.
	mistakes := differing(label, p.Solution)
	if valid, _ := solve(p.Solution); valid != p.Solution || len(mistakes) > mostMistakes {
		return false, true
	}
	return slices.Equal(mistakes, p.Mistakes), false
}

func agreement(a, b solver.Grid) (same int) {
	for c := range a {
		same += one(a[c] == b[c])
	}
	return same
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (n *Counts) String() string {
	text := fmt.Sprintf("%d grids, right %d, exact %d, wrong %d, clear %d, missed %d, blamed %d, cells %.2f%%",
		n.Grids, n.Right, n.Exact, n.Wrong, n.Clear, n.Missed, n.Blamed, 100*float64(n.Cells)/float64(gridCells*n.Grids))
	if n.WithGivens > 0 {
		text += fmt.Sprintf(", givens %d/%d", n.Givens, n.WithGivens)
	}
	if n.Marks.Noted > 0 {
		text += ", " + n.Marks.String()
	}
	return text
}
