package page

import (
	"context"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An answer is a puzzle with as much told of it as the mode allows.
type answer struct {
	game.Answer
	lesson   *lesson     // nil unless the hint places a digit. Hint then holds only what the lesson's stage tells
	told     []rules.Set // what the hint has ruled out, this stage included
	timedOut bool        // there is no hint, since it took too long
	unsolved error       // why the puzzle has no Status: its rules make no sense, or solving it took too long
}

// A limiter returns a context for one piece of work that may be slow.
type limiter = func(context.Context) context.Context

// answer solves the form's game, and works out a hint if the mode wants one. Each has a time limit.
func (f *form) answer(ctx context.Context, m game.Mode, limit limiter) (a answer, err error) {
	a = answer{told: f.told}
	solving := ctx
	if !f.Rules.IsClassic() { // a classic is never slow
		solving = limit(ctx)
	}
	g, err := f.Solve(solving)
	switch {
	case failure.Is(err, failure.Timeout), f.Rules.Fault() != nil:
		a.Game, a.Mode, a.unsolved = new(f.Game), m, err
		return a, nil //nolint:nilerr // the verdict tells it
	case err != nil:
		return answer{}, err
	}
	if a.Answer, err = (game.Question{Difficulty: true, Links: true}).Answer(ctx, &g); err != nil {
		return answer{}, err
	}
	if a.Mode = m; m != game.Hint {
		return a, nil
	}
	a.Hint, err = g.Hint(limit(ctx))
	if failure.Is(err, failure.Timeout) {
		a.timedOut, err = true, nil
	}
	if a.Hint.Kind == game.HintPlace {
		a.lesson = newLesson(a.Hint, f.stage)
		a.Hint, a.told = a.lesson.limit(a.Hint), union(f.told, a.lesson.told(a.Rules))
	}
	return a, err
}

// informed returns the game with all that hints have told ruled out, this stage included.
func (a *answer) informed() game.Game {
	g := *a.Game
	g.RuledOut = union(g.RuledOut, a.told)
	return g
}

func (a *answer) notesAfterHint() []rules.Set {
	return a.informed().NotesAfter(a.Hint.Cells[0], uint8(a.Hint.Digit))
}

// show returns what a picture of the answer may have drawn on it.
func (a *answer) show() game.Show {
	switch {
	case a.unsolved != nil:
		return game.ShowNothing
	case a.timedOut:
		return game.ShowMistakes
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
	return a.lacks(c) && !a.Mode.KeepsSecret()
}

// secret reports whether a cell has an answer that the user could ask for.
func (a *answer) secret(c rules.Cell) bool {
	return a.Status == game.Solved && a.lacks(c) && !a.tells(c)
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

// notesIn returns the notes that a cell shows. A digit or an answer hides them.
func (a *answer) notesIn(c rules.Cell) rules.Set {
	if a.Marks == nil || a.written(c) != 0 || a.tells(c) {
		return 0
	}
	return a.Marks[a.Rules.Index(c)]
}

// text is the solution, or the grid as it stands where the mode tells none. Pasting it brings the whole game back, in its mode.
func (a *answer) text() string {
	var text strings.Builder
	encoder, item := notation.NewPuzzleEncoder(&text), notation.Item{Sheet: *a.Game, Solution: a.Solution, Note: wording.Caveat(&a.Answer)}
	isSolution := a.Mode == game.Solve && a.Solution != nil
	if item.Format = notation.Grid; isSolution {
		encoder = notation.NewSolutionEncoder(&text)
	}
	item.Link = link.Address(a.Game, a.Mode)
	_, _ = encoder.Encode(item), encoder.Close() // the layout holds any puzzle, and a Builder takes any text
	return text.String()
}
