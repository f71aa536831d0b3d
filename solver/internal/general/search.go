// Package general is the engine for any rules.
package general

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Solve returns the first solution of a puzzle, and how many it found: 0, 1 or 2.
// If ctx ends it returns early, and the results mean nothing.
func Solve(ctx context.Context, r *rules.Rules, givens rules.Digits) (solution rules.Digits, found int) {
	digits := slices.Clone(givens)
	var explore func()
	explore = func() {
		if found == 2 || ctx.Err() != nil || len(r.Clashes(digits)) > 0 {
			return
		}
		cell, open := tightest(r, digits)
		if cell < 0 {
			if found++; found == 1 {
				solution = slices.Clone(digits)
			}
			return
		}
		for digits[cell] = range open.All() {
			explore()
		}
		digits[cell] = 0
	}
	explore()
	return solution, found
}

// tightest returns the blank with the fewest digits left, or -1.
func tightest(r *rules.Rules, digits rules.Digits) (cell int, open rules.Set) {
	cell = -1
	for i, digit := range digits {
		left := rules.Set(1<<r.Size() - 1)
		for _, peer := range r.Peers(i) {
			left &^= rules.SetOf(digits[peer])
		}
		if digit == 0 && (cell < 0 || left.Len() < open.Len()) {
			cell, open = i, left
		}
	}
	return cell, open
}
