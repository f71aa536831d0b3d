package general

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Count returns the number of a puzzle's solutions, or the limit if there are more.
func Count(ctx context.Context, p *rules.Primitives, givens rules.Digits, limit int) int {
	s := search{board: newBoard(p, givens)}
	s.add(s.stated())
	start := slices.Clone(s.candidates)
	if s.find(ctx, enough, math.MaxInt); s.found < enough { // that teaches it where to guess
		return min(s.found, limit)
	}
	s.restart(start)
	s.wanted, s.found = limit, 0
	s.attempt(ctx, math.MaxInt)
	return s.found
}

// Open returns the cells in which another solution differs from a known one. It asks of each cell in turn whether it can.
// A cell that takes more than some guesses to tell is left out, and so are all after it that are not known by then.
func Open(ctx context.Context, p *rules.Primitives, givens, solution rules.Digits, mostGuesses int) (open []int) {
	s := search{board: newBoard(p, givens)}
	s.add(s.stated())
	s.propagate()
	start, differs, asking := slices.Clone(s.candidates), make([]bool, len(solution)), true
	for cell, digit := range solution {
		if !asking || differs[cell] || single(start[cell]) {
			continue
		}
		s.restart(start)
		s.candidates[cell] &^= rules.SetOf(digit)
		if asking = s.find(ctx, 1, mostGuesses); s.found == 0 {
			start[cell] = rules.SetOf(digit)
			continue
		}
		for other, theirs := range s.solution {
			differs[other] = differs[other] || theirs != solution[other]
		}
	}
	for cell := range differs {
		if differs[cell] {
			open = append(open, cell)
		}
	}
	return open
}

// restart puts candidates back on the board, for every constraint to look at.
func (b *board) restart(candidates []rules.Set) {
	copy(b.candidates, candidates)
	for i := range b.constraints {
		b.stale[i/wordBits] |= 1 << (i % wordBits)
	}
}
