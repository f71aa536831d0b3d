// Package logic solves Sudoku as a person does, to give hints and to rate
// puzzles. It works under any [rules.Rules].
//
// A candidate is a digit that an empty cell might still hold. A group is some
// cells in which no digit repeats, and which are each other's peers. A house is
// a group that must hold every digit: any group but a cage. A technique either
// places a digit or removes candidates, and the easiest one that applies is
// always taken first.
package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// ErrNotUnique is returned for a grid with no solution or with several, where
// reasoning would lead nowhere or astray.
var ErrNotUnique = errors.New("the grid does not have exactly one solution")

// ErrComplete is returned by [Position.Next] for a grid with no empty cell.
var ErrComplete = errors.New("the grid is complete")

// A Position is a grid as it stands.
type Position struct {
	Rules  *rules.Rules
	Digits rules.Digits
}

// A Placement fills one cell.
type Placement struct {
	Cell  rules.Cell
	Digit int
	// Deductions is the reasoning. The last one places the digit, and any
	// earlier ones remove candidates that stood in its way.
	Deductions []Deduction
}

// A Deduction is one use of one technique.
type Deduction struct {
	// Technique is a name such as "hidden single" or "X-Wing". It is "reveal"
	// when no technique applies and the digit is taken from the solution.
	Technique string
	// Text gives the reasoning in plain English, with digits in the page's symbols.
	Text string
	// Because holds the cells to look at.
	Because []rules.Cell
	// Removes holds the candidates that are ruled out.
	Removes []Mark
}

// A Mark is a digit that a cell might hold.
type Mark struct {
	Cell  rules.Cell
	Digit int
}

// Next returns the easiest placement. It starts from the digits alone, so the
// reasoning needs no pencil marks from earlier placements.
func (p Position) Next(ctx context.Context) (Placement, error) {
	solution, err := p.onlySolution(ctx)
	if err != nil {
		return Placement{}, err
	}
	b := newBoard(layoutOf(p.Rules), p.Digits)
	if b.blanks.empty() {
		return Placement{}, ErrComplete
	}
	return nextPlacement(*b, solution), nil
}

// Walkthrough returns the placements that complete the grid: those that
// [Position.Next] would give if asked again after each.
func (p Position) Walkthrough(ctx context.Context) ([]Placement, error) {
	solution, err := p.onlySolution(ctx)
	if err != nil {
		return nil, err
	}
	var placements []Placement
	for b := newBoard(layoutOf(p.Rules), p.Digits); !b.blanks.empty(); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next := nextPlacement(*b, solution)
		b.fill(cell(p.Rules.Index(next.Cell)), uint8(next.Digit))
		placements = append(placements, next)
	}
	return placements, nil
}

func (p Position) onlySolution(ctx context.Context) (rules.Digits, error) {
	solution, outcome, err := solver.Search(ctx, p.Rules, p.Digits)
	if err == nil && outcome != solver.One {
		err = ErrNotUnique
	}
	return solution, err
}

// nextPlacement removes candidates from its copy of a board until a digit can be placed.
func nextPlacement(b board, solution rules.Digits) Placement {
	var findings []*finding
	for {
		f := b.easiest()
		if f == nil {
			f = reveal(&b, solution)
		}
		findings = append(findings, f)
		if f.places() {
			return Placement{b.rules.Cell(int(f.fills.cell)), int(f.fills.digit), neededDeductions(b.layout, findings)}
		}
		b.apply(f)
	}
}

// neededDeductions tells the last finding and those that it rests on, and
// leaves out the ones that led nowhere.
func neededDeductions(l *layout, findings []*finding) []Deduction {
	var needed []*finding
	var deductions []Deduction
	for _, f := range slices.Backward(findings) {
		if f.places() || slices.ContainsFunc(needed, f.supports) {
			needed = append(needed, f)
			deductions = append(deductions, f.deduction(l))
		}
	}
	slices.Reverse(deductions)
	return deductions
}
