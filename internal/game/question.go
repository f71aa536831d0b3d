package game

import (
	"context"

	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A Mode is how much help the user wants.
type Mode string

// The modes. Read gives none, and only takes the grid down.
const (
	Solve Mode = "solve"
	Hint  Mode = "hint"
	Check Mode = "check"
	Read  Mode = "read"
)

// Show returns what the mode draws on a picture.
func (m Mode) Show() Show {
	switch m {
	case Solve:
		return ShowSolution
	case Hint:
		return ShowHint
	case Check:
		return ShowMistakes
	}
	return ShowNothing
}

// KeepsSecret reports whether the mode must not give the solution away.
func (m Mode) KeepsSecret() bool { return m != Solve && m != Read }

// A Question is what a user wants to know about each game.
type Question struct {
	Mode        Mode
	Walkthrough bool // every hint, and not only the next
	Nudge       bool // only the first stage of the next hint
	Step        int  // of the next hint, to draw: from 1, or 0 for the first
	Links       bool // to other tools
	Difficulty  bool
	Rating      bool
	Count       bool
}

// Show returns what is drawn on a picture in answer.
func (q Question) Show() Show {
	switch {
	case q.Nudge:
		return ShowNudge
	case q.Mode == Hint:
		return ShowStep(q.Step)
	}
	return q.Mode.Show()
}

// MaybeSlow reports whether answering can take long, even under the classic rules.
func (q Question) MaybeSlow() bool { return q.Mode == Hint || q.Rating || q.Count }

// An Answer is a game with what was asked about it.
type Answer struct {
	*Game
	Mode        Mode
	Hint        Suggestion // zero unless Mode is Hint
	Walkthrough []Suggestion
	Links       []ToolLink
	Difficulty  logic.Difficulty
	Rating      logic.Rating
	Tally       *Tally
}

// Answer works out what the question asks of a solved game.
func (q Question) Answer(ctx context.Context, g *Game) (a Answer, err error) {
	a = Answer{Game: g, Mode: q.Mode}
	if q.Links {
		a.Links = g.Links()
	}
	switch {
	case q.Walkthrough:
		if a.Walkthrough, err = g.Walkthrough(ctx); err == nil {
			a.Hint = a.Walkthrough[0]
		}
	case q.Mode == Hint:
		a.Hint, err = g.Hint(ctx)
	}
	if q.Nudge {
		a.Hint = a.Hint.Nudge()
	}
	if q.Difficulty && err == nil {
		a.Difficulty, err = g.Difficulty(ctx)
	}
	if q.Rating && err == nil {
		a.Rating, err = g.Rating(ctx)
	}
	if q.Count && err == nil {
		a.Tally = new(Tally)
		*a.Tally, err = g.Count(ctx)
	}
	return a, err
}

// Good reports whether the answer is what the user hoped for: the game is
// solved, and a check finds neither a mistake nor a doubt.
func (a *Answer) Good() bool {
	return a.Status == Solved && (a.Mode != Check || len(a.Mistakes)+len(a.WrongMarks)+len(a.Uncertain) == 0)
}
