// Package general is the engine for any rules: a depth-first search over the
// candidates of each cell, which are a bitmask.
//
// The rules become constraints, each of which removes candidates from its cells:
//
//   - a house has a cell for each digit: a row, column, box, region, diagonal or window;
//   - a cage has different digits with a known sum;
//   - an equation is a sum whose cells may repeat a digit, or be subtracted;
//   - twins are two sets of cells that hold the same digits;
//   - a mask limits one cell, and a pair two together;
//   - a choice has the digits of one of some sets.
//
// The stated constraints are the primitives of the rules. The implied ones follow
// from those, and only make the search shorter. To propagate is to apply the
// constraints until none removes anything. The search then guesses a digit, and
// on a contradiction rules that digit out.
package general

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// enough is the number of solutions that shows a puzzle to have several.
const enough = 2

// An early guess that is bad can trap a search for very long, so it gives up
// after some guesses and starts again, wiser about which cells are hard.
const (
	// firstBudget separates the puzzles that the stated constraints solve at once
	// from those that repay the work of finding the implied ones.
	firstBudget = 20
	// budgetGrowth is how many times as many guesses each attempt may make as the last.
	budgetGrowth = 2
	// upwardGrowth is the same for [board.lowestPlace], with which an attempt repeats much of the last.
	upwardGrowth = 16
)

// Solve returns the first solution of a puzzle, and how many it found: 0, 1 or 2.
// The givens must fit the rules. If ctx ends it returns early, and the results mean nothing.
func Solve(ctx context.Context, p *rules.Primitives, givens rules.Digits) (solution rules.Digits, found int) {
	s := search{board: newBoard(p, givens)}
	s.add(s.stated())
	s.find(ctx, enough, math.MaxInt)
	return s.solution, s.found
}

// find looks for so many solutions, in attempts of up to so many guesses. It reports whether it has found them or seen all.
func (s *search) find(ctx context.Context, wanted, mostGuesses int) bool {
	s.wanted, s.found = wanted, 0
	growth := budgetGrowth
	if s.worksUpwards() {
		growth = upwardGrowth
	}
	for budget := firstBudget; budget <= mostGuesses && ctx.Err() == nil; budget *= growth {
		if s.attempt(ctx, budget) {
			return true
		}
		if !s.hasImplied {
			s.hasImplied = true
			s.add(s.implied())
		}
	}
	return false
}

type search struct {
	board
	saved      []rules.Set  // a stack of the candidates before each open guess
	solution   rules.Digits // the first one found
	found      int
	wanted     int // solutions, at which to stop
	hasImplied bool
	budget     int // the guesses that this attempt has left
	random     rand.PCG
}

// attempt reports whether so many guesses were enough to finish the search.
// If not, the board keeps the candidates that it has ruled out for good.
func (s *search) attempt(ctx context.Context, budget int) bool {
	s.budget = budget
	return s.explore(ctx) || s.found == s.wanted
}

// explore reports whether it has seen every solution of the board.
func (s *search) explore(ctx context.Context) bool {
	for s.propagate() {
		cell, digit := s.nextGuess()
		if digit == 0 {
			s.record()
			return s.found < s.wanted
		}
		if s.budget--; s.budget < 0 || ctx.Err() != nil {
			return false
		}
		if !s.try(ctx, cell, digit) {
			return false
		}
		s.keep(cell, ^digit)
	}
	return true
}

// try explores the board with a guess, and takes the guess back.
func (s *search) try(ctx context.Context, cell int, digit rules.Set) bool {
	top := len(s.saved)
	s.saved = append(s.saved, s.candidates...)
	s.keep(cell, digit)
	finished := s.explore(ctx)
	copy(s.candidates, s.saved[top:])
	s.saved = s.saved[:top]
	return finished
}

// record counts the solution on the board, unless it is the first again. No other comes twice, since only
// a search for two makes several attempts.
func (s *search) record() {
	digits := make(rules.Digits, s.Len)
	for cell, digit := range s.candidates[:s.Len] {
		digits[cell] = uint8(lowest(digit))
	}
	switch {
	case s.found == 0:
		s.solution, s.found = digits, 1
	case !slices.Equal(digits, s.solution):
		s.found++
	}
}
