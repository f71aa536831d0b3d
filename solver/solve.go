// Package solver solves 9×9 Sudoku, and tells whether a solution is the only one.
//
// Any grid is safe to pass in: empty, full, with clashing clues or with no
// solution. Having a solution does not make a grid a proper puzzle, so check
// the [Outcome] before showing one.
//
// The method is a depth-first search over bitmasks. It concludes what it can,
// guesses a digit, and on a contradiction rules that digit out.
package solver

import (
	"context"
	"fmt"
)

// An Outcome says how many solutions a grid has.
type Outcome int

// The outcomes of [Solve].
const (
	None Outcome = iota
	One
	Several
)

// Solve returns a solution of g and says whether it is the only one. With
// [None] the grid is zero. The only errors are that of ctx, and a digit above 9.
// Solve allocates no memory and is safe for concurrent use.
func Solve(ctx context.Context, g Grid) (Grid, Outcome, error) {
	for c, digit := range &g {
		if digit > 9 {
			return Grid{}, None, fmt.Errorf("%v holds %d, but a digit is at most 9", Cell(c), digit)
		}
	}
	var s search
	var b board
	if b.setUp(&g) {
		s.explore(ctx, b)
	}
	if err := ctx.Err(); err != nil {
		return Grid{}, None, err
	}
	return s.solution, s.outcome, nil
}

// patience is how many guesses a search makes before it starts on the slower
// checks for a dead end. Few proper puzzles need more, even of the hardest.
const patience = 250

type search struct {
	solution Grid // the first one found
	outcome  Outcome
	guesses  int
}

// explore finds the solutions of b, and stops at the second.
func (s *search) explore(ctx context.Context, b board) {
	for s.outcome != Several && b.propagate() {
		if b.solved() {
			s.record(&b)
			return
		}
		if s.guesses++; s.guesses > patience && (ctx.Err() != nil || b.crowded()) {
			return
		}
		guess, trial := b.guess(), b
		trial.place(guess)
		s.explore(ctx, trial)
		b.remove(guess)
	}
}

func (s *search) record(b *board) {
	if s.outcome == None {
		s.solution = b.grid()
	}
	s.outcome++
}
