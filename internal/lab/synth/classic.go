package synth

import (
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Puzzle is a 9×9 [Game], with its place and its digits in arrays.
type Puzzle struct {
	Game
	Grid                      vision.Grid
	Givens, Entries, Solution solver.Grid
}

// NewPuzzle returns the digits that a recipe asks for, without a picture.
func NewPuzzle(seed uint64, r Recipe) Puzzle { return newGame(newDice(seed), r).puzzle() }

// Read returns every large digit of the puzzle.
func (p *Puzzle) Read() solver.Grid {
	read := p.Givens
	for c, digit := range p.Entries {
		read[c] += digit
	}
	return read
}

func (g Game) puzzle() Puzzle {
	p := Puzzle{Game: g, Givens: solver.Grid(g.Givens), Entries: solver.Grid(g.Entries), Solution: solver.Grid(g.Solution)}
	for row := range g.Mesh {
		copy(p.Grid[row][:], g.Mesh[row])
	}
	return p
}
