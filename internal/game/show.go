package game

import (
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Show says how much a drawing gives away.
type Show int

// What a drawing can show. All but ShowNothing put a question mark on each
// uncertain cell, and a tick on a game that is [Game.AllCorrect]. All
// amend a picture where the game's digits or notes differ from those of its [Place].
const (
	// ShowSolution fills in the missing digits, and rings each mistake with the
	// right digit beside it. Unless the game is Solved, the digits are amber
	// and carry a question mark.
	ShowSolution Show = iota
	// ShowMistakes rings the mistakes, or says that there are none, and gives no digit away.
	ShowMistakes
	// ShowHint shows the first step of what [Game.Hint] gives, with a caption,
	// and no other answer. [ShowStep] shows a later one.
	ShowHint
	// ShowNothing shows the game as it stands.
	ShowNothing
	// ShowNudge shows where [Suggestion.Nudge] says to look, with its words as the caption.
	ShowNudge
)

// ShowStep shows the nth of a hint's Deductions, from 1. Only the last gives the digit. A step past
// the last is an error, unless another game in the picture has it: then a shorter hint shows its last.
func ShowStep(n int) Show {
	if n <= 1 {
		return ShowHint
	}
	return Show(-n) // apart from the constants
}

// step returns which step of a hint is shown, from 1, or 0 if no hint is.
func (s Show) step() int {
	if s == ShowHint || s == ShowNudge {
		return 1
	}
	return max(-int(s), 0)
}

// A drawing is a game with as much of its answer as is to be shown.
type drawing struct {
	*Game
	show Show
	hint Suggestion
	// lettered are the cells of a photo in which an answer must keep out of the way.
	lettered []rules.Cell
	// These are set if the hint has a diagram.
	step  *diagram.Step
	title string
}

// newDrawing checks that a game can be drawn, and works out the hint if one is to be shown. A hint that lacks the step shows its last.
func newDrawing(ctx context.Context, g *Game, show Show) (d drawing, err error) {
	d = drawing{Game: g, show: show}
	if err := g.check(); err != nil {
		return d, err
	}
	if !typeface.Has(string(g.Rules.Symbols())) { // digits are better than empty boxes
		d.Game = new(*g)
		d.Rules, _ = g.Rules.WithSymbols("")
	}
	if show.step() == 0 {
		return d, nil
	}
	if d.hint, err = d.Hint(ctx); err != nil || d.hint.Kind != HintPlace {
		return d, err
	}
	if steps := d.hint.Deductions; show == ShowNudge {
		d.step, d.title = new(diagram.Nudge(steps[0], nil)), advice.WhereToLook
		d.step.Text = steps[0].Nudge
	} else {
		n := min(show.step(), len(steps))
		d.step, d.title = new(diagram.Of(steps, n-1)), advice.Step(n, len(steps))+": "+steps[n-1].Technique
	}
	return d, nil
}

// checkStep returns an error if none of a picture's hints has the step that is to be shown.
func checkStep(show Show, drawings ...drawing) error {
	last := 1
	for _, d := range drawings {
		last = max(last, len(d.hint.Deductions))
	}
	switch {
	case show.step() <= last:
		return nil
	case last == 1:
		return failure.New(failure.BadPuzzle, "there is no step %d, because the hint has only one; ask for step 1", show.step())
	}
	return failure.New(failure.BadPuzzle, "there is no step %d, because the hint has %d; ask for one from 1 to %[2]d", show.step(), last)
}

// caption returns the words on a drawing, with no title if it has none, and the cells that they should not hide.
func (d *drawing) caption() (scene.Caption, []image.Point) {
	switch {
	case d.step != nil:
		return d.step.Caption(d.title), d.step.Needed()
	case d.show == ShowMistakes && d.Status == Solved && !d.Finished() && len(d.Mistakes)+len(d.WrongMarks)+len(d.Uncertain) == 0:
		return scene.Caption{Title: advice.NoMistakes}, nil
	}
	return scene.Caption{}, nil
}
