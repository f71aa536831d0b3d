package rules

import (
	"fmt"
	"slices"
)

// Fit says why some digits cannot stand in this grid: there are too few or too
// many, or one is too large.
func (r *Rules) Fit(digits Digits) error {
	if len(digits) != r.Len() {
		return fmt.Errorf("a %d×%[1]d grid has %d cells, not %d", r.size, r.Len(), len(digits))
	}
	for i, digit := range digits {
		if int(digit) > r.size {
			return fmt.Errorf("%v holds %d; a digit is 1 to %d, or 0 for a blank", r.Cell(i), digit, r.size)
		}
	}
	return nil
}

// Repeats returns the cells whose digit a peer holds too, in ascending order.
// The digits must [Rules.Fit].
func (r *Rules) Repeats(digits Digits) (cells []int) {
	for i, digit := range digits {
		if digit != 0 && slices.ContainsFunc(r.peers[i], func(peer int) bool { return digits[peer] == digit }) {
			cells = append(cells, i)
		}
	}
	return cells
}

// Clashes returns the cells that break a rule as they stand, in ascending order:
// the [Rules.Repeats], and the digits of a cage that can no longer reach its sum.
// A grid without clashes may still have no solution.
func (r *Rules) Clashes(digits Digits) []int {
	cells := r.Repeats(digits)
	for _, cage := range r.OfKind(Cage) {
		if !r.canReachSum(cage, digits) {
			cells = append(cells, slices.DeleteFunc(slices.Clone(cage.Cells), func(i int) bool { return digits[i] == 0 })...)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// canReachSum reports whether a cage's blanks could make up its sum with digits that it does not hold yet.
func (r *Rules) canReachSum(cage Group, digits Digits) bool {
	var used Set
	lacking, blanks := cage.Sum, 0
	for _, i := range cage.Cells {
		if lacking -= int(digits[i]); digits[i] == 0 {
			blanks++
		} else {
			used |= SetOf(digits[i])
		}
	}
	return addsUp(lacking, blanks, r.size, used)
}

// addsUp reports whether so many different digits, none of them used or above highest, have a sum.
func addsUp(sum, count, highest int, used Set) bool {
	if count == 0 || sum <= 0 || sum > count*highest {
		return count == 0 && sum == 0
	}
	return !used.Has(uint8(highest)) && addsUp(sum-highest, count-1, highest-1, used) || addsUp(sum, count, highest-1, used)
}

// Candidates returns, for each blank cell, the digits that none of its peers holds.
func (r *Rules) Candidates(digits Digits) []Set {
	sets := make([]Set, len(digits))
	for i, digit := range digits {
		if digit != 0 {
			continue
		}
		sets[i] = 1<<r.Size() - 1
		for _, peer := range r.Peers(i) {
			if digits[peer] != 0 {
				sets[i] &^= SetOf(digits[peer])
			}
		}
	}
	return sets
}
