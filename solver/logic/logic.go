// Package logic solves Sudoku as a person does, to give hints and to rate
// puzzles. It works under any [rules.Rules].
//
// A candidate is a digit that an empty cell might still hold. A group is some
// cells in which no digit repeats, and which are each other's peers. A house is
// a group that must hold every digit: any group as large as a row, but for a cage with a sum. A technique either
// places a digit or removes candidates, and the easiest one that applies is
// always taken first.
package logic

import (
	"context"
	"errors"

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
	// RuledOut holds, by cell, the candidates that the player has ruled out, and may be
	// nil. Reasoning builds on them, except in a cell where they include its true digit.
	RuledOut []rules.Set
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
	// Technique is a name such as "hidden single" or "X-Wing", or that of a rule such as "thermo". It is "reveal"
	// when no technique applies and the digit was found by trial and error.
	Technique string
	// Grid is the top left cell of the grid in which it lies. It is r1c1 unless several overlap.
	Grid rules.Cell
	// About says in a line what the technique is.
	About string
	// Nudge says what to look for and where, and names no digit. Where holds the cells that it points to.
	Nudge string
	Where []rules.Cell
	// Text gives the reasoning in plain English, with digits in the page's symbols.
	Text string
	// Working spells a chain out, with a line for each link. Other techniques have none.
	Working []string
	// Because holds the cells to look at.
	Because []rules.Cell
	// Removes holds the candidates that are ruled out.
	Removes []Candidate
	Diagram Diagram
}

// A Candidate is a digit that a cell might hold.
type Candidate struct {
	Cell  rules.Cell
	Digit int
}

// Next returns the easiest placement.
func (p Position) Next(ctx context.Context) (Placement, error) {
	gs, solution, err := p.grids(ctx)
	if err != nil {
		return Placement{}, err
	}
	if gs.areFull() {
		return Placement{}, ErrComplete
	}
	return gs.advance(ctx, solution)
}

// Walkthrough returns the placements that complete the grid: those that [Position.Next]
// would give if asked again after each, with what has been told added to RuledOut.
func (p Position) Walkthrough(ctx context.Context) (placements []Placement, err error) {
	gs, solution, err := p.grids(ctx)
	if err != nil {
		return nil, err
	}
	for !gs.areFull() {
		next, err := gs.advance(ctx, solution)
		if err != nil {
			return nil, err
		}
		placements = append(placements, next)
	}
	return placements, nil
}

// grids returns the position as boards, and its only solution.
func (p Position) grids(ctx context.Context) (grids, rules.Digits, error) {
	solution, outcome, err := solver.Search(ctx, p.Rules, p.Digits)
	switch {
	case err != nil:
		return nil, nil, err
	case outcome != solver.One:
		return nil, nil, ErrNotUnique
	case p.RuledOut != nil && len(p.RuledOut) != len(p.Digits):
		return nil, nil, errors.New("the candidates that are ruled out must be one set for each cell")
	}
	gs := newGrids(p.Rules, p.Digits)
	for c, digits := range p.RuledOut {
		if !digits.Has(solution[c]) {
			gs.remove(c, digits)
		}
	}
	return gs, solution, nil
}

// advance places the next digit, and removes the candidates that its reasoning tells of.
func (gs grids) advance(ctx context.Context, solution rules.Digits) (p Placement, err error) {
	findings, stuck, err := reason(ctx, gs)
	if err != nil {
		return Placement{}, err
	}
	tell := func(f *finding) {
		p.Cell, p.Digit = gs[f.grid].name(f.fills.cell), int(f.fills.digit)
		p.Deductions = append(p.Deductions, gs.deduction(f))
		gs.apply(f)
	}
	for _, f := range findings {
		tell(f)
	}
	if stuck {
		tell(reveal(gs, solution))
	}
	return p, nil
}
