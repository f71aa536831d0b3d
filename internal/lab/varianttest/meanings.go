package varianttest

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file says a second time what each listed kind means, in the words of the docs and without the rules' primitives.

// neighbourly says which two digits may follow each other among a constraint's cells.
var neighbourly = map[rules.Kind]func(a, b, size int) bool{
	rules.Thermo:      func(a, b, _ int) bool { return a < b },
	rules.Whisper:     func(a, b, size int) bool { return 2*max(a-b, b-a) >= size },
	rules.Consecutive: func(a, b, _ int) bool { return a == b+1 || b == a+1 },
	rules.Double:      func(a, b, _ int) bool { return a == 2*b || b == 2*a },
	rules.V:           func(a, b, _ int) bool { return a+b == 5 },
	rules.X:           func(a, b, _ int) bool { return a+b == 10 },
	rules.Greater:     func(a, b, _ int) bool { return a > b },
}

// obeys reports whether the digits of a constraint's cells, of which some may be 0, do not break it yet.
func obeys(kind rules.Kind, digits []int, size int) bool {
	filled := slices.DeleteFunc(slices.Clone(digits), func(d int) bool { return d == 0 })
	slices.Sort(filled)
	differ, total := len(slices.Compact(slices.Clone(filled))) == len(filled), 0
	for n, digit := range digits {
		total += digit
		if mirrored := digits[len(digits)-1-n]; kind == rules.Palindrome && digit*mirrored != 0 && digit != mirrored {
			return false
		}
		if fits := neighbourly[kind]; fits != nil && n > 0 && digit*digits[n-1] != 0 && !fits(digits[n-1], digit, size) {
			return false
		}
	}
	switch kind {
	case rules.Odd, rules.Even:
		return !slices.ContainsFunc(filled, func(d int) bool { return d%2 == 1 != (kind == rules.Odd) })
	case rules.Extra:
		return differ
	case rules.Renban:
		return differ && (len(filled) == 0 || filled[len(filled)-1]-filled[0] < len(digits))
	case rules.Arrow:
		return len(filled) < len(digits) || total == 2*digits[0]
	}
	return true
}

// A test reports whether a grid does not break something yet.
type test func(grid rules.Digits) bool

// testsOf returns, for each cell, those that a digit in it has to pass.
func testsOf(r *rules.Rules) [][]test {
	d, tests := r.Describe(), make([][]test, r.Len())
	add := func(cells []rules.Cell, holds func(digits []int) bool) {
		for _, c := range cells {
			tests[r.Index(c)] = append(tests[r.Index(c)], func(grid rules.Digits) bool { return holds(digitsAt(r, grid, cells)) })
		}
	}
	for _, c := range d.Constraints {
		add(c.Cells, func(digits []int) bool { return obeys(c.Kind, digits, r.Size()) })
	}
	for i := range r.Len() {
		for j := range i {
			a, b := r.Cell(i), r.Cell(j)
			step := a.Point().Sub(b.Point())
			apart := step.X*step.X + step.Y*step.Y
			if apart == 5 && r.Has(rules.Knight) || apart <= 2 && r.Has(rules.King) {
				add([]rules.Cell{a, b}, func(digits []int) bool { return obeys(rules.Extra, digits, r.Size()) })
			}
			for _, mark := range d.AllShown {
				if apart == 1 && !isMarkedAs(d, mark, a, b) {
					add([]rules.Cell{a, b}, func(digits []int) bool { return digits[0]*digits[1] == 0 || !obeys(mark, digits, r.Size()) })
				}
			}
		}
	}
	return tests
}

// isMarkedAs reports whether two cells have any dot between them if a mark is a dot, or else any letter.
func isMarkedAs(d rules.Description, mark rules.Kind, a, b rules.Cell) bool {
	isDot := func(k rules.Kind) bool { return k == rules.Consecutive || k == rules.Double }
	return slices.ContainsFunc(d.Constraints, func(c rules.ConstraintDescription) bool {
		return (isDot(c.Kind) || c.Kind == rules.V || c.Kind == rules.X) && isDot(c.Kind) == isDot(mark) && slices.Contains(c.Cells, a) && slices.Contains(c.Cells, b)
	})
}

func digitsAt(r *rules.Rules, grid rules.Digits, cells []rules.Cell) []int {
	digits := make([]int, len(cells))
	for n, c := range cells {
		digits[n] = int(grid[r.Index(c)])
	}
	return digits
}
