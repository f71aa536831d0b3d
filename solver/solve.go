// Package solver solves 9×9 Sudoku.
package solver

import (
	"context"
	"fmt"
	"math/bits"
)

// An Outcome says how many solutions a grid has.
type Outcome int

// The outcomes of [Solve].
const (
	None Outcome = iota
	One
	Several
)

// Solve returns a solution of g and says whether it is the only one.
func Solve(ctx context.Context, g Grid) (Grid, Outcome, error) {
	var b board
	for i := range b {
		b[i] = 0x1ff
	}
	for c, d := range g {
		if d > 9 {
			return Grid{}, None, fmt.Errorf("%v holds %d", Cell(c), d)
		}
	}
	for c, d := range g {
		if d != 0 && !b.place(c, 1<<(d-1)) {
			return Grid{}, None, nil
		}
	}
	var s search
	s.run(ctx, &b)
	return s.first, s.found, ctx.Err()
}

type board [81]uint16

type search struct {
	first Grid
	found Outcome
}

var peers, units = func() (p [81][]int, u [27][]int) {
	for c := range Cell(81) {
		for o := range Cell(81) {
			if c.Sees(o) {
				p[c] = append(p[c], int(o))
			}
		}
		for _, i := range []int{c.Row(), 9 + c.Col(), 18 + c.Box()} {
			u[i] = append(u[i], int(c))
		}
	}
	return p, u
}()

func (b *board) place(c int, d uint16) bool {
	if b[c]&d == 0 {
		return false
	}
	b[c] = d | 0x8000
	for _, p := range peers[c] {
		b[p] &^= d
		if b[p]&0x1ff == 0 {
			return false
		}
	}
	return true
}

func (s *search) try(ctx context.Context, b *board, c int, d uint16) {
	if next := *b; s.found < Several && ctx.Err() == nil && next.place(c, d) {
		s.run(ctx, &next)
	}
}

func (s *search) run(ctx context.Context, b *board) {
	best, fewest := -1, 10
	for c, m := range b {
		if n := bits.OnesCount16(m); m < 0x8000 && n < fewest {
			best, fewest = c, n
		}
	}
	if best < 0 {
		if s.found++; s.found == One {
			for c, m := range b {
				s.first[c] = uint8(bits.TrailingZeros16(m) + 1)
			}
		}
		return
	}
	for n := 1; n < fewest; n++ {
		for _, u := range units {
			var more [3]uint16
			var placed uint16
			for _, c := range u {
				if b[c] >= 0x8000 {
					placed |= b[c]
				}
				more[2] |= more[1] & b[c]
				more[1] |= more[0] & b[c]
				more[0] |= b[c]
			}
			if few := 0x1ff &^ more[min(n, 2)] &^ placed; few != 0 {
				for _, c := range u {
					s.try(ctx, b, c, few&-few)
				}
				return
			}
		}
	}
	for m := b[best]; m != 0; m &= m - 1 {
		s.try(ctx, b, best, m&-m)
	}
}
