package web

import (
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An answer is a puzzle with as much told of it as the mode allows.
type answer struct {
	report.Answer
	revealed []rules.Cell
}

// written returns the digit that stands in a cell, or 0.
func (a *answer) written(c rules.Cell) uint8 { return a.Read()[a.Rules.Index(c)] }

// lacks reports whether the solution has news for a cell: it is blank or wrong.
func (a *answer) lacks(c rules.Cell) bool {
	return a.written(c) == 0 && a.Solution != nil || slices.Contains(a.Mistakes, c)
}

// tells reports whether the page may hold the solution's digit for a cell.
func (a *answer) tells(c rules.Cell) bool {
	return a.lacks(c) && (!a.Mode.KeepsSecret() || slices.Contains(a.revealed, c))
}

// secret reports whether a cell has an answer that the user could ask for.
func (a *answer) secret(c rules.Cell) bool {
	return a.Status == sudokuscan.Solved && a.lacks(c) && !a.tells(c)
}

// firstSecret returns the secret cell that is most worth telling, if there is one.
func (a *answer) firstSecret() []rules.Cell {
	cells := slices.Clone(a.Mistakes)
	for c := range a.Rules.Len() {
		cells = append(cells, a.Rules.Cell(c))
	}
	if i := slices.IndexFunc(cells, a.secret); i >= 0 {
		return cells[i : i+1]
	}
	return nil
}
