package logic_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// checkPosition holds a walk-through against the solution and the rating, and returns its deductions.
func checkPosition(t *testing.T, p logic.Position, solution rules.Digits) (all []logic.Deduction) {
	placements, walkErr := p.Walkthrough(t.Context())
	difficulty, rateErr := p.Rate(t.Context())
	if err := errors.Join(walkErr, rateErr); err != nil {
		t.Fatal(p.Digits, err)
	}
	p.Digits = slices.Clone(p.Digits)
	isTrue := func(m logic.Mark) bool { return int(solution[p.Rules.Index(m.Cell)]) == m.Digit }
	revealed := false
	for _, placement := range placements {
		for _, d := range placement.Deductions {
			if slices.ContainsFunc(d.Removes, isTrue) {
				t.Fatalf("%v: %+v removes a true digit", p.Digits, d)
			}
		}
		if placement.Deductions[0].Technique == "reveal" {
			revealed = true
		} else if !follows(p, placement) {
			t.Fatalf("%v: %+v does not follow from its deductions", p.Digits, placement)
		}
		i := p.Rules.Index(placement.Cell)
		if p.Digits[i] != 0 || int(solution[i]) != placement.Digit {
			t.Fatalf("%v: wrong placement %+v", p.Digits, placement)
		}
		p.Digits[i] = solution[i]
		all = append(all, placement.Deductions...)
	}
	if !slices.Equal(p.Digits, solution) || revealed != (difficulty == logic.Extreme) {
		t.Fatalf("ends at %v, is rated %s, needs a reveal: %v", p.Digits, difficulty, revealed)
	}
	return all
}

// follows reports whether a placement is a single once its removals are made. A
// hint leaves out the removals that led nowhere, but those that it tells must be enough.
func follows(p logic.Position, placement logic.Placement) bool {
	fits := func(i, digit int) bool {
		holds := func(peer int) bool { return int(p.Digits[peer]) == digit }
		removes := func(d logic.Deduction) bool {
			return slices.Contains(d.Removes, logic.Mark{Cell: p.Rules.Cell(i), Digit: digit})
		}
		return p.Digits[i] == 0 && !slices.ContainsFunc(p.Rules.Peers(i), holds) && !slices.ContainsFunc(placement.Deductions, removes)
	}
	at := p.Rules.Index(placement.Cell)
	elsewhere := func(i int) bool { return i != at && fits(i, placement.Digit) }
	for _, g := range p.Rules.Groups() {
		if g.Kind != rules.Cage && slices.Contains(g.Cells, at) && !slices.ContainsFunc(g.Cells, elsewhere) {
			return true
		}
	}
	for digit := 1; digit <= p.Rules.Size(); digit++ {
		if fits(at, digit) != (digit == placement.Digit) {
			return false
		}
	}
	return true
}
