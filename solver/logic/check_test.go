package logic_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func classicPosition(t *testing.T, grid string) logic.Position {
	digits := puzzletest.Parse(t, grid)
	return logic.Position{Rules: rules.Classic(), Digits: digits[:]}
}

// A player follows a walk-through, and crosses out only what is told.
type player struct {
	*rules.Rules
	digits, solution rules.Digits
	candidates       []rules.Set
}

// checkPosition follows a walk-through to the solution, and returns its deductions.
func checkPosition(t *testing.T, p logic.Position, solution rules.Digits) (all []logic.Deduction) {
	placements, err := p.Walkthrough(t.Context())
	if err != nil {
		t.Fatal(p.Digits, err)
	}
	pl := player{p.Rules, slices.Clone(p.Digits), solution, p.Rules.Candidates(p.Digits)}
	for _, placement := range placements {
		for _, d := range placement.Deductions {
			if fault := pl.follow(d); fault != "" {
				t.Fatalf("in %v, %s: %s (%s)", p.Digits, fault, d.Text, d.Technique)
			}
		}
		if fault := pl.place(placement); fault != "" {
			t.Fatalf("in %v, %d in %v %s", p.Digits, placement.Digit, placement.Cell, fault)
		}
		all = append(all, placement.Deductions...)
	}
	if !slices.Equal(pl.digits, solution) {
		t.Fatalf("%v ends at %v", p.Digits, pl.digits)
	}
	return all
}

func (pl player) has(m logic.Candidate) bool {
	return pl.candidates[pl.Index(m.Cell)].Has(uint8(m.Digit))
}

// follow makes the removals of a deduction, and says what is wrong with it.
func (pl player) follow(d logic.Deduction) (fault string) {
	if d.About == "" || d.Nudge == "" || len(d.Where) == 0 {
		return "a step is not explained"
	}
	if !slices.Equal(d.Diagram.Candidates, pl.candidates) {
		return "the picture shows other candidates than the player has"
	}
	for _, link := range d.Diagram.Links {
		if len(link.From) == 0 || len(link.To) == 0 {
			return "a link ends at a candidate that is gone"
		}
	}
	for _, m := range d.Removes {
		i := pl.Index(m.Cell)
		if int(pl.solution[i]) == m.Digit || !pl.has(m) {
			return fmt.Sprintf("%v is true, or is ruled out twice", m)
		}
		pl.candidates[i] &^= rules.SetOf(uint8(m.Digit))
	}
	return ""
}

// place writes a digit, and says what is wrong with it. A hint leaves out the
// removals that led nowhere, but those that it tells must be enough.
func (pl player) place(p logic.Placement) (fault string) {
	at, digit := pl.Index(p.Cell), uint8(p.Digit)
	if pl.digits[at] != 0 || pl.solution[at] != digit {
		return "is wrong"
	}
	needsSingle := !slices.Contains([]string{"cage sum", "rule of 45", "reveal"}, p.Deductions[len(p.Deductions)-1].Technique)
	if needsSingle && !pl.isSingle(at, digit) {
		return "does not follow from what was told"
	}
	pl.digits[at], pl.candidates[at] = digit, 0
	for _, peer := range pl.Peers(at) {
		pl.candidates[peer] &^= rules.SetOf(digit)
	}
	return ""
}

func (pl player) isSingle(at int, digit uint8) bool {
	elsewhere := func(i int) bool { return i != at && pl.candidates[i].Has(digit) }
	return pl.candidates[at] == rules.SetOf(digit) || slices.ContainsFunc(pl.Groups(), func(g rules.Group) bool {
		return pl.Primitives().IsHouse(g) && slices.Contains(g.Cells, at) && !slices.ContainsFunc(g.Cells, elsewhere)
	})
}
