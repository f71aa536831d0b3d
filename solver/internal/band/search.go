// Package band is the engine for the classic 9×9 rules. It is many times as
// fast as package general, because it works on three rows at once: see [board].
//
// The method is a depth-first search over bitmasks. It concludes what it can,
// guesses a digit, and on a contradiction rules that digit out.
package band

import "context"

// A Grid holds a digit from 1 to 9 for each cell, row by row. A blank is 0.
type Grid = [81]uint8

// enough is the number of solutions that shows a puzzle to have several.
const enough = 2

// Solve returns the first solution of g, and how many it found: 0, 1 or 2.
// If ctx ends it returns early, and the results mean nothing.
func Solve(ctx context.Context, g *Grid) (solution Grid, found int) {
	var s search
	var b board
	if b.setUp(g) {
		s.explore(ctx, b)
	}
	return s.solution, s.found
}

// patience is how many guesses a search makes before it starts on the slower
// checks for a dead end. Few proper puzzles need more, even of the hardest.
const patience = 250

type search struct {
	solution Grid // the first one found
	found    int
	guesses  int
}

// explore finds the solutions of b, and stops at the second.
func (s *search) explore(ctx context.Context, b board) {
	for s.found < enough && b.propagate() {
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
	if s.found == 0 {
		s.solution = b.grid()
	}
	s.found++
}
