package eval

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// mostMistakes is how many cells of a label may be the player's mistakes.
const mostMistakes = 6

// Counts are of labelled grids.
type Counts struct {
	Grids  int
	Right  int // solved with the true solution, or rightly not solved
	Wrong  int // solved with another solution
	Exact  int // all cells read as labelled
	Clear  int // solved rightly, with nothing uncertain and just the real mistakes named
	Missed int // solved, with a wrong entry that is neither named nor doubted
	Blamed int // solved, with a cell named as a mistake that is none
	// Givens counts the grids whose clues were told apart exactly, of WithGivens that have such a label.
	Givens, WithGivens int
	Marks              MarkCounts
}

// notFound stands in for a grid that the reading lacks.
var notFound = sudokuscan.Game{Status: "not found"}

// Add counts the games found in a sample. It returns a remark on each grid that falls short.
func (n *Counts) Add(sample Sample, found []sudokuscan.Game) (remarks []string) {
	if sample.Variant != nil {
		return n.addVariant(sample.Variant, append(found, notFound)[0])
	}
	for i, label := range sample.Grids {
		g, same := closest(label, found)
		right, wrong := judge(label, g)
		n.add(right, wrong)
		n.Exact += one(same == len(label))
		if g.Status == sudokuscan.Solved && !wrong {
			n.addCheck(differing(label, g), g)
		}
		if i < len(sample.Givens) {
			n.WithGivens++
			n.Givens += one(slices.Equal(g.Givens, sample.Givens[i]))
		}
		switch {
		case wrong:
			remarks = append(remarks, fmt.Sprintf("WRONG solution, %d cells off", len(label)-same))
		case !right || same < len(label):
			remarks = append(remarks, fmt.Sprintf("%s, %d cells off", g.Status, len(label)-same))
		}
	}
	return remarks
}

func (n *Counts) add(right, wrong bool) {
	n.Grids++
	n.Right += one(right)
	n.Wrong += one(wrong)
}

// addVariant counts a picture of other rules. One that is no Sudoku is right unless it is solved.
func (n *Counts) addVariant(label *Variant, g sudokuscan.Game) (remarks []string) {
	solved := g.Status == sudokuscan.Solved
	wrong := solved && !slices.Equal(g.Solution, label.Solution)
	right := !wrong && (solved || label.Solution == nil)
	if n.add(right, wrong); solved && !wrong && label.Mistakes != nil {
		n.addCheck(label.Mistakes, g)
	}
	switch {
	case wrong:
		return []string{"WRONG solution"}
	case !right:
		return []string{string(g.Status)}
	}
	return nil
}

// addCheck counts how truly a solved game reports the player's mistakes.
func (n *Counts) addCheck(mistakes []rules.Cell, g sudokuscan.Game) {
	n.Clear += one(slices.Equal(mistakes, g.Mistakes) && len(g.Uncertain) == 0)
	n.Missed += one(!within(mistakes, slices.Concat(g.Mistakes, g.Uncertain)))
	n.Blamed += one(!within(g.Mistakes, mistakes))
}

// closest returns the game that agrees with a label in the most cells, and in how many.
func closest(label rules.Digits, found []sudokuscan.Game) (best sudokuscan.Game, most int) {
	best = notFound
	for _, g := range found {
		same, read := 0, g.Read()
		for c := 0; len(read) == len(label) && c < len(label); c++ {
			same += one(read[c] == label[c])
		}
		if same > most {
			best, most = g, same
		}
	}
	return best, most
}

func within(some, all []rules.Cell) bool {
	return !slices.ContainsFunc(some, func(c rules.Cell) bool { return !slices.Contains(all, c) })
}

// differing returns the cells in which a label has another digit than a game's solution.
func differing(label rules.Digits, g sudokuscan.Game) (cells []rules.Cell) {
	for c, digit := range label {
		if digit != 0 && digit != g.Solution[c] {
			cells = append(cells, g.Rules.Cell(c))
		}
	}
	return cells
}

func judge(label rules.Digits, g sudokuscan.Game) (right, wrong bool) {
	truth, outcome := solve(label)
	switch {
	case outcome == solver.Several && g.Status == sudokuscan.Ambiguous:
		return slices.Equal(g.Read(), label), false
	case g.Status != sudokuscan.Solved:
		return false, false
	case outcome != solver.None:
		right = outcome == solver.One && slices.Equal(g.Solution, truth)
		return right, !right
	}
	// A label without a solution holds mistakes, which must be named exactly.
	mistakes := differing(label, g)
	if _, valid := solve(g.Solution); valid != solver.One || len(mistakes) > mostMistakes {
		return false, true
	}
	return slices.Equal(mistakes, g.Mistakes), false
}

func solve(label rules.Digits) (rules.Digits, solver.Outcome) {
	solution, outcome, _ := solver.Search(context.Background(), rules.Classic(), label) // a label fits, and the context never ends
	return solution, outcome
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (n *Counts) String() string {
	text := fmt.Sprintf("%d grids, right %d, exact %d, wrong %d, clear %d, missed %d, blamed %d", n.Grids, n.Right, n.Exact, n.Wrong, n.Clear, n.Missed, n.Blamed)
	if n.WithGivens > 0 {
		text += fmt.Sprintf(", givens %d/%d", n.Givens, n.WithGivens)
	}
	if n.Marks.Noted > 0 {
		text += ", " + n.Marks.String()
	}
	return text
}
