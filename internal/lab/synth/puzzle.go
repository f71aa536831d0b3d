package synth

import (
	"context"

	"github.com/sudokuscan/sudokuscan/solver"
)

// NewPuzzle returns the digits that a recipe asks for, without a picture.
func NewPuzzle(seed uint64, r Recipe) Puzzle { return newPuzzle(newDice(seed), r) }

// newPuzzle makes a puzzle with one solution and lets a player loose on it.
func newPuzzle(d dice, r Recipe) Puzzle {
	p := Puzzle{Solution: newSolution(d)}
	p.Givens = p.Solution
	clues, wanted := gridCells, 22+d.IntN(17)
	for _, c := range d.Perm(gridCells) {
		if clues == wanted {
			break
		}
		p.Givens[c] = 0
		if _, outcome := solve(p.Givens); outcome == solver.One {
			clues--
		} else {
			p.Givens[c] = p.Solution[c]
		}
	}
	mistake := r.Mistake
	for _, c := range d.Perm(gridCells) {
		switch {
		case p.Givens[c] != 0:
		case mistake:
			p.Entries[c], mistake = (p.Solution[c]+uint8(d.IntN(8)))%9+1, false
		case d.chance(r.Entries):
			p.Entries[c] = p.Solution[c]
		default:
			p.Marks[c] = d.chance(r.Marks)
		}
	}
	return p
}

// newSolution shuffles the three boxes on the diagonal, which cannot clash, and solves the rest.
func newSolution(d dice) solver.Grid {
	var g solver.Grid
	for box := range 3 {
		for i, digit := range d.Perm(9) {
			g[(3*box+i/3)*9+3*box+i%3] = uint8(digit + 1)
		}
	}
	solution, _ := solve(g)
	return solution
}

func solve(g solver.Grid) (solver.Grid, solver.Outcome) {
	solution, outcome, _ := solver.Solve(context.Background(), g) // fails only with its context
	return solution, outcome
}

// pencilMarks returns one or more different digits in rising order.
func pencilMarks(d dice, most int) []uint8 {
	var marks []uint8
	left := 1 + d.IntN(most)
	for digit := uint8(1); digit <= 9; digit++ {
		if d.IntN(int(10-digit)) < left {
			marks, left = append(marks, digit), left-1
		}
	}
	return marks
}
