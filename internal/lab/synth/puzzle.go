package synth

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// newGame makes a puzzle with one solution and lets a player loose on it.
func newGame(d dice, r Recipe) Game {
	g := Game{Rules: rules.Classic()}
	if r.Variant == (Variant{}) {
		g.Solution = newSolution(d)
	} else {
		g.Rules, g.Solution = r.Variant.fill(d)
	}
	g.Givens = slices.Clone(g.Solution)
	g.thinOut(d, r.Variant)
	g.play(d, r)
	return g
}

// play decides what the player puts into each open cell.
func (g *Game) play(d dice, r Recipe) {
	n, size, mistake := g.Rules.Len(), g.Rules.Size(), r.Mistake
	played := g.Solution
	if r.Defiant {
		played, mistake = g.otherSolution(d)
	}
	g.Entries, g.Marks, g.Foreign = make(rules.Digits, n), make([]bool, n), make([]bool, n)
	g.Glyphs, g.Sums, g.Drawn = make([][]Glyph, n), make([]Sum, n), make([]Drawn, n)
	for _, c := range d.Perm(n) {
		switch {
		case g.Givens[c] != 0:
		case mistake:
			g.Entries[c], mistake = (g.Solution[c]+uint8(d.IntN(size-1)))%uint8(size)+1, false
		case d.chance(r.Entries):
			g.Entries[c] = played[c]
		default:
			g.Marks[c] = d.chance(r.Marks)
		}
	}
}

// otherSolution returns one that the clues have under the classic rules, or the true one if they have no other.
func (g *Game) otherSolution(d dice) (solution rules.Digits, isTrue bool) {
	for _, choice := range d.Perm(len(g.Givens) * rules.ClassicSize) {
		c, digit, tried := choice/rules.ClassicSize, uint8(choice%rules.ClassicSize+1), slices.Clone(g.Givens)
		if tried[c] == 0 && digit != g.Solution[c] {
			tried[c] = digit
			if other, _ := search(rules.Classic(), tried); other != nil {
				return other, false
			}
		}
	}
	return g.Solution, true
}

// thinOut takes clues away for as long as one solution is left.
func (g *Game) thinOut(d dice, v Variant) {
	clues, wanted := len(g.Givens), v.cluesWanted(d, len(g.Givens))
	for _, c := range d.Perm(clues) {
		if clues == wanted {
			break
		}
		g.Givens[c] = 0
		outcome := solver.One
		if !v.Loose {
			_, outcome = search(g.Rules, g.Givens)
		}
		if outcome == solver.One {
			clues--
		} else {
			g.Givens[c] = g.Solution[c]
		}
	}
}

// newSolution shuffles the three boxes on the diagonal, which cannot clash, and solves the rest.
func newSolution(d dice) rules.Digits {
	g := make(rules.Digits, rules.Classic().Len())
	for box := range 3 {
		for i, digit := range d.Perm(9) {
			g[(3*box+i/3)*9+3*box+i%3] = uint8(digit + 1)
		}
	}
	solution, _ := search(rules.Classic(), g)
	return solution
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
