package rules

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// Fit says why some digits cannot stand in this grid: there are too few or too
// many, or one is too large.
func (r *Rules) Fit(digits Digits) error {
	if len(digits) != r.Len() {
		return fmt.Errorf("%s has %d cells, not %d", english.A(r.extent()), r.Len(), len(digits))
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
		if digit != 0 && slices.ContainsFunc(r.Peers(i), func(peer int) bool { return digits[peer] == digit }) {
			cells = append(cells, i)
		}
	}
	return cells
}

// Clashes returns the cells that break a rule as they stand, in ascending order: the [Rules.Repeats], and
// the digits of any other primitive that can no longer hold. A grid without clashes may still have no solution.
func (r *Rules) Clashes(digits Digits) []int {
	cells := r.Repeats(digits)
	for _, broken := range r.broken(digits) {
		cells = append(cells, broken...)
	}
	slices.Sort(cells)
	return slices.DeleteFunc(slices.Compact(cells), func(i int) bool { return digits[i] == 0 })
}

// Breach says in a sentence or two which rule the [Rules.Clashes] break, or nothing if there are none.
func (r *Rules) Breach(digits Digits) string {
	for c := range r.broken(digits) {
		switch e := c.Kind.entry(); {
		case e.statement != "":
			return "A rule is broken at " + r.Name(c) + ". " + e.statement
		case r.Repeats(digits) == nil:
			return e.breach
		}
		var grouping []Kind
		for i := range kinds {
			if kinds[i].statement == "" && r.Has(kinds[i].kind) {
				grouping = append(grouping, kinds[i].kind)
			}
		}
		return "A digit repeats in a " + english.Choice(grouping) + "."
	}
	return ""
}

// broken yields each constraint that cannot hold, with the cells that are to blame unless they are repeats.
func (r *Rules) broken(digits Digits) iter.Seq2[Constraint, []int] {
	return func(yield func(Constraint, []int) bool) {
		more := true
		report := func(isBroken bool, c Constraint, cells ...int) { more = more && (!isBroken || yield(c, cells)) }
		for _, g := range r.primitives.Groups {
			held, count := digits.in(g.Cells)
			report(held.Len() < count, g)
			report(g.Sum != 0 && !r.canReachSum(g, digits), g, g.Cells...)
		}
		for _, e := range r.primitives.Equations {
			leastPlus, mostPlus := r.sumRange(e.Plus, digits)
			leastMinus, mostMinus := r.sumRange(e.Minus, digits)
			report(e.Total < leastPlus-mostMinus || e.Total > mostPlus-leastMinus, e.From, slices.Concat(e.Plus, e.Minus)...)
		}
		for _, p := range r.primitives.Pairs {
			first, second := digits[p.First], digits[p.Second]
			report(first != 0 && second != 0 && !p.Allows(first, second), p.From, p.First, p.Second)
		}
		for _, m := range r.primitives.Masks {
			report(digits[m.Cell] != 0 && !m.Digits.Has(digits[m.Cell]), m.From, m.Cell)
		}
		for _, c := range r.primitives.Choices {
			held, _ := digits.in(c.From.Cells)
			report(!slices.ContainsFunc(c.Sets, func(s Set) bool { return held&^s == 0 }), c.From, c.From.Cells...)
		}
	}
}

// in returns the digits of some cells, and how many of those hold one.
func (d Digits) in(cells []int) (held Set, count int) {
	for _, i := range cells {
		if d[i] != 0 {
			held, count = held|SetOf(d[i]), count+1
		}
	}
	return held, count
}

// sumRange returns the least and the most that some cells can add up to.
func (r *Rules) sumRange(cells []int, digits Digits) (least, most int) {
	for _, i := range cells {
		least, most = least+max(int(digits[i]), 1), most+cmp.Or(int(digits[i]), r.size)
	}
	return least, most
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
