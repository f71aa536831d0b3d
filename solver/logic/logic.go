// Package logic solves Sudoku as a person does, to give hints and to rate
// puzzles.
//
// A candidate is a digit that an empty cell might still hold. A unit is a row,
// a column or a box. A technique either places a digit or removes candidates,
// and the easiest one that applies is always taken first.
package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// ErrNotUnique is returned for a grid with no solution or with several, where
// reasoning would lead nowhere or astray.
var ErrNotUnique = errors.New("the grid does not have exactly one solution")

// ErrComplete is returned by [Next] for a grid with no empty cell.
var ErrComplete = errors.New("the grid is complete")

// A Move fills one cell.
type Move struct {
	Cell  solver.Cell
	Digit int
	// Steps is the reasoning. The last step places the digit, and any earlier
	// ones remove candidates that stood in its way.
	Steps []Step
}

// A Step is one use of one technique.
type Step struct {
	// Technique is a name such as "hidden single" or "X-Wing". It is "reveal"
	// when no technique applies and the digit is taken from the solution.
	Technique string `json:"technique"`
	// Text gives the reasoning in plain English.
	Text string `json:"text"`
	// Because holds the cells to look at.
	Because []solver.Cell `json:"because,omitempty"`
	// Removes holds the candidates that the step rules out.
	Removes []Candidate `json:"removes,omitempty"`
}

// A Candidate is a digit that a cell might hold.
type Candidate struct {
	Cell  solver.Cell `json:"cell"`
	Digit int         `json:"digit"`
}

// Next returns the easiest move in g. It starts from the digits alone, so the
// reasoning needs no pencil marks from earlier moves.
func Next(ctx context.Context, g solver.Grid) (Move, error) {
	solution, err := onlySolution(ctx, g)
	if err != nil {
		return Move{}, err
	}
	if g == solution {
		return Move{}, ErrComplete
	}
	return nextMove(g, solution), nil
}

// Walkthrough returns the moves that complete g: those that [Next] would give
// if asked again after each.
func Walkthrough(ctx context.Context, g solver.Grid) ([]Move, error) {
	solution, err := onlySolution(ctx, g)
	if err != nil {
		return nil, err
	}
	var moves []Move
	for g != solution {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		move := nextMove(g, solution)
		g[move.Cell] = uint8(move.Digit)
		moves = append(moves, move)
	}
	return moves, nil
}

func onlySolution(ctx context.Context, g solver.Grid) (solver.Grid, error) {
	solution, outcome, err := solver.Solve(ctx, g)
	if err == nil && outcome != solver.One {
		err = ErrNotUnique
	}
	return solution, err
}

// nextMove removes candidates until a digit can be placed.
func nextMove(g, solution solver.Grid) Move {
	b := newBoard(g)
	var chain []*finding
	for {
		f := b.easiest()
		if f == nil {
			f = reveal(b, solution)
		}
		chain = append(chain, f)
		if f.places() {
			return Move{Cell: f.fills.Cell, Digit: f.fills.Digit, Steps: neededSteps(chain)}
		}
		b.apply(f)
	}
}

// neededSteps tells the last finding of a chain and those that it rests on,
// and leaves out the ones that led nowhere.
func neededSteps(chain []*finding) []Step {
	var needed []*finding
	var steps []Step
	for _, f := range slices.Backward(chain) {
		if f.places() || slices.ContainsFunc(needed, f.supports) {
			needed = append(needed, f)
			steps = append(steps, f.step())
		}
	}
	slices.Reverse(steps)
	return steps
}
