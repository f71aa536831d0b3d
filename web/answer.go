package web

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A mode is how much help the user wants.
type mode string

const (
	solveMode mode = "solve"
	hintMode  mode = "hint"
	checkMode mode = "check"
)

// shows is what each mode draws on a picture.
var shows = map[mode]sudokuscan.Show{
	solveMode: sudokuscan.ShowSolution,
	hintMode:  sudokuscan.ShowHint,
	checkMode: sudokuscan.ShowMistakes,
}

// An answer is a puzzle with as much told of it as the mode allows.
type answer struct {
	sudokuscan.Puzzle
	mode     mode
	hint     sudokuscan.Hint // zero unless in hintMode
	revealed []solver.Cell
}

// text is the solution, or the grid as it stands where the mode tells none.
func (a answer) text() string {
	grid := a.Read
	if a.mode == solveMode && a.Status != sudokuscan.Unsolvable {
		grid = a.Solution
	}
	if note := caveat(a.Puzzle); note != "" {
		return "# " + note + "\n" + notation.Grid.Text(grid)
	}
	return notation.Grid.Text(grid)
}

// caveat is the warning that goes with any text of a puzzle that is not solved.
func caveat(p sudokuscan.Puzzle) string {
	switch {
	case p.Status == sudokuscan.Solved:
		return ""
	case len(p.Uncertain) > 0:
		return fmt.Sprintf("%s: check %s", p.Status, english.List(p.Uncertain))
	}
	return string(p.Status)
}

// lacks reports whether the solution has news for a cell: it is blank or wrong.
func (a answer) lacks(c solver.Cell) bool {
	return a.Read[c] == 0 && a.Solution[c] != 0 || slices.Contains(a.Mistakes, c)
}

// tells reports whether the page may hold the solution's digit for a cell.
func (a answer) tells(c solver.Cell) bool {
	return a.lacks(c) && (a.mode == solveMode || slices.Contains(a.revealed, c))
}

// secret reports whether a cell has an answer that the user could ask for.
func (a answer) secret(c solver.Cell) bool {
	return a.Status == sudokuscan.Solved && a.lacks(c) && !a.tells(c)
}

// firstSecret returns the secret cell that is most worth telling, if there is one.
func (a answer) firstSecret() []solver.Cell {
	cells := slices.Clone(a.Mistakes)
	for c := range solver.Cell(len(a.Read)) {
		cells = append(cells, c)
	}
	if i := slices.IndexFunc(cells, a.secret); i >= 0 {
		return cells[i : i+1]
	}
	return nil
}
