package web

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An answer is a puzzle with as much told of it as the mode allows.
type answer struct {
	report.Answer
	revealed []rules.Cell
	lesson   *lesson  // nil unless the hint places a digit. Hint then holds only what the lesson's stage tells
	told     cellSets // what the hint has ruled out, this stage included
	timedOut bool     // there is no hint, since it took too long
	unsolved error    // why the puzzle has no Status: its rules make no sense, or solving it took too long
}

// answer solves a sheet, in the place that a game has in its picture, if any.
func (s *server) answer(ctx context.Context, read *sheet, g sudokuscan.Game, m report.Mode) (a answer, err error) {
	a = answer{revealed: read.revealed, told: read.told}
	solved, err := read.solve(ctx, g, s.Timeout)
	switch {
	case read.fault != nil, isTimeout(err):
		a.Game, a.Mode, a.unsolved = read.game(g), m, err
		return a, nil
	case err != nil:
		return answer{}, err
	}
	if a.Answer, err = (report.Question{Difficulty: true, Links: true}).Answer(ctx, solved); err != nil {
		return answer{}, err
	}
	if a.Mode = m; m != report.Hint {
		return a, nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	a.Hint, err = solved.Hint(ctx)
	if isTimeout(err) {
		a.timedOut, err = true, nil
	}
	if a.Hint.Kind == sudokuscan.HintPlace {
		a.lesson = newLesson(a.Hint, read.stage)
		a.Hint, a.told = a.lesson.limit(a.Hint), union(read.told, a.lesson.told(a.Rules))
	}
	return a, err
}

func isTimeout(err error) bool {
	public, ok := errors.AsType[*sudokuscan.Error](err)
	return ok && public.Code == sudokuscan.Timeout
}

// show returns what a picture of the answer may have drawn on it.
func (a *answer) show() sudokuscan.Show {
	switch {
	case a.unsolved != nil:
		return sudokuscan.ShowNothing
	case a.timedOut:
		return sudokuscan.ShowMistakes
	case a.lesson != nil:
		return a.lesson.show()
	}
	return a.Mode.Show()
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
