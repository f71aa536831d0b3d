package settle

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// legible is the probability from which a cell needs no second look.
	legible = 0.9
	// mayHold is the probability of a digit from which a cell is not plainly empty.
	mayHold = 0.15
)

// A grid is the evidence for each cell, and the rules that the cells obey. Cells are known by their index.
type grid struct {
	rules         *rules.Rules
	cells         []evidence.Cell
	usualContrast float64      // of its digits
	copied        bool         // its clues are handwritten too
	forced        rules.Digits // the one solution that its cages allow, if that is known
}

// solve is [solver.Search], which need not be asked again once the rules alone have one solution.
func (g grid) solve(ctx context.Context, clues rules.Digits) (rules.Digits, solver.Outcome, error) {
	switch {
	case g.forced == nil:
		return solver.Search(ctx, g.rules, clues)
	case slices.Equal(clues.Filled(g.forced), g.forced):
		return g.forced, solver.One, nil
	}
	return nil, solver.None, nil
}

// fewestClues is the least that a puzzle with one solution has.
func (g grid) fewestClues() int {
	const classic = 17
	switch {
	case g.rules.IsClassic():
		return classic
	case !g.rules.NeedsClues():
		return 0
	}
	return g.rules.Size() - 1 // or two digits could be swapped
}

// withEntriesOf returns g with another grid's evidence for the entries.
func (g grid) withEntriesOf(other grid, s split) grid {
	g.cells = slices.Clone(g.cells)
	for c := range g.cells {
		if s.isEntry(c) {
			g.cells[c] = other.cells[c]
		}
	}
	return g
}

func (g grid) blank() rules.Digits { return make(rules.Digits, len(g.cells)) }

// firstChoices returns what the readers would say without the rules.
func (g grid) firstChoices() rules.Digits {
	digits := g.blank()
	for c := range g.cells {
		digits[c] = g.cells[c].Best()
	}
	return digits
}

// all returns the cells that pass a test.
func (g grid) all(test func(c int) bool) (cells []int) {
	for c := range g.cells {
		if test(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// where returns those of some cells that pass a test.
func where(cells []int, test func(c int) bool) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(c int) bool { return !test(c) })
}

// covered reports whether a cell may well hold a printed digit, and no digit stands out.
func (g grid) covered(c int) bool {
	const standOut = 0.35 // the share of the chance of some digit which one digit needs
	inked := 1 - g.cells[c].Likelihood[0]
	return inked*(1-g.cells[c].Handwritten) > mayHold && g.cells[c].Clarity() < standOut*inked
}

// supports reports whether the readers saw something that could be this digit.
// To take it for a clue otherwise would be to invent one.
func (g grid) supports(c int, digit uint8) bool {
	const trace = 0.02 // the least chance of a digit in a cell that seems blank
	l := &g.cells[c].Likelihood
	return !g.covered(c) && (g.cells[c].Best() != 0 || l[digit] > trace && l[digit] > (1-l[0])/2)
}

// illegible returns the cells that the readers were not clear about.
func (g grid) illegible() []int {
	return g.all(func(c int) bool { return g.cells[c].Sureness() < legible })
}

// leastClear returns the few cells to look at first when nothing else points anywhere.
func (g grid) leastClear() []int {
	const few = 3
	cells := g.all(func(int) bool { return true })
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(g.cells[a].Sureness(), g.cells[b].Sureness()) })
	return cells[:few]
}

// isUnderWay reports whether some digits are more than nearly any puzzle is printed with.
func (g grid) isUnderWay(digits rules.Digits) bool {
	const share = 0.49
	return float64(digits.Count()) >= share*float64(len(g.cells))
}
