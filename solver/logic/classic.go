package logic

import (
	"context"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A Move is a [Placement] in a classic 9×9 grid.
type Move struct {
	Cell  solver.Cell
	Digit int
	// Steps is the reasoning. The last step places the digit, and any earlier
	// ones remove candidates that stood in its way.
	Steps []Step
}

// A Step is a [Deduction] in a classic 9×9 grid.
type Step struct {
	Technique string        `json:"technique"`
	Text      string        `json:"text"`
	Because   []solver.Cell `json:"because,omitempty"`
	Removes   []Candidate   `json:"removes,omitempty"`
}

// A Candidate is a [Mark] in a classic 9×9 grid.
type Candidate struct {
	Cell  solver.Cell `json:"cell"`
	Digit int         `json:"digit"`
}

// Next is [Position.Next] for a classic 9×9 grid.
func Next(ctx context.Context, g solver.Grid) (Move, error) {
	placement, err := Position{Rules: rules.Classic(), Digits: g[:]}.Next(ctx)
	return classicMove(placement), err
}

// Walkthrough is [Position.Walkthrough] for a classic 9×9 grid.
func Walkthrough(ctx context.Context, g solver.Grid) ([]Move, error) {
	placements, err := Position{Rules: rules.Classic(), Digits: g[:]}.Walkthrough(ctx)
	return convert(placements, classicMove), err
}

// Rate is [Position.Rate] for a classic 9×9 grid.
func Rate(ctx context.Context, g solver.Grid) (Difficulty, error) {
	return Position{Rules: rules.Classic(), Digits: g[:]}.Rate(ctx)
}

func classicMove(p Placement) Move {
	return Move{classicCell(p.Cell), p.Digit, convert(p.Deductions, classicStep)}
}

func classicStep(d Deduction) Step {
	return Step{d.Technique, d.Text, convert(d.Because, classicCell), convert(d.Removes, classicCandidate)}
}

func classicCandidate(m Mark) Candidate { return Candidate{classicCell(m.Cell), m.Digit} }

func classicCell(c rules.Cell) solver.Cell { return solver.Cell(rules.Classic().Index(c)) }
