package varianttest

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Valid reports whether digits fill the grid, keep the givens and break no rule.
func Valid(r *rules.Rules, givens, digits rules.Digits) bool {
	return r.Fit(digits) == nil && digits.Count() == r.Len() &&
		slices.Equal(givens.Filled(digits), digits) && len(r.Clashes(digits)) == 0 && Count(r, digits, 1) == 1
}

// Count returns the number of solutions, or limit if there are more, by plain backtracking.
func Count(r *rules.Rules, givens rules.Digits, limit int) int {
	n := naive{size: r.Size(), grid: make(rules.Digits, r.Len()), groups: make([][]*tally, r.Len()), tests: testsOf(r)}
	for _, g := range r.Constraints() {
		if g.Kind.Statement() != "" {
			continue
		}
		t := &tally{blanks: len(g.Cells), lacking: g.Sum, caged: g.Sum != 0}
		for _, cell := range g.Cells {
			n.groups[cell] = append(n.groups[cell], t)
		}
	}
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		if !n.fitting(cell).Has(digit) {
			return 0
		}
		n.toggle(cell, digit, +1)
	}
	return n.count(limit)
}

type naive struct {
	size   int
	grid   rules.Digits
	groups [][]*tally // of each cell
	tests  [][]test
}

// A tally is what a group holds so far.
type tally struct {
	used            rules.Set
	blanks, lacking int
	caged           bool
}

// fitting returns the digits that repeat none, pass all tests, and leave a cage's other blanks from 1 to size each.
func (n *naive) fitting(cell int) rules.Set {
	digits := rules.Set(1<<n.size - 1)
	for _, t := range n.groups[cell] {
		digits &^= t.used
		if !t.caged {
			continue
		}
		for digit := range digits.All() {
			if rest := t.lacking - int(digit); rest < t.blanks-1 || rest > (t.blanks-1)*n.size {
				digits &^= rules.SetOf(digit)
			}
		}
	}
	for digit := range digits.All() {
		if n.grid[cell] = digit; slices.ContainsFunc(n.tests[cell], func(passes test) bool { return !passes(n.grid) }) {
			digits &^= rules.SetOf(digit)
		}
	}
	n.grid[cell] = 0
	return digits
}

// toggle writes a digit into a blank cell with sign +1, and erases it with -1.
func (n *naive) toggle(cell int, digit uint8, sign int) {
	n.grid[cell] ^= digit
	for _, t := range n.groups[cell] {
		t.used ^= rules.SetOf(digit)
		t.blanks -= sign
		t.lacking -= sign * int(digit)
	}
}

func (n *naive) count(limit int) (found int) {
	tightest, options := -1, rules.Set(0)
	for cell, digit := range n.grid {
		if digit != 0 {
			continue
		}
		if digits := n.fitting(cell); tightest < 0 || digits.Len() < options.Len() {
			tightest, options = cell, digits
		}
	}
	if tightest < 0 {
		return 1
	}
	for digit := range options.All() {
		if found < limit {
			n.toggle(tightest, digit, +1)
			found += n.count(limit - found)
			n.toggle(tightest, digit, -1)
		}
	}
	return found
}
