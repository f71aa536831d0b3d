package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A limit is a primitive of the rules other than a group: a mask, a pair, an equation or a choice. One technique
// serves them all. It lists the ways to fill the limit's cells, and takes its words from the rule.
type limit struct {
	rule  *group // the constraint that it is from
	on    *group // its own cells
	reach reach
	// ways calls found with the digits that each cell can have in each way, given their candidates.
	ways func(b *board, options []rules.Set, found func(way []rules.Set))
}

// A reach sorts limits by how hard they are to work with.
type reach int

const (
	oneCell reach = iota
	twoCells
	moreCells
)

func (l *ruleTables) limitsOf(p *rules.Primitives) (limits []limit) {
	add := func(from rules.Constraint, cells []int, r reach, ways func(*board, []rules.Set, func([]rules.Set))) {
		if rule := l.groupOf(from); rule != nil {
			limits = append(limits, limit{rule, l.groupOf(rules.Constraint{Cells: cells}), r, ways})
		}
	}
	for _, m := range p.Masks {
		add(m.From, []int{m.Cell}, oneCell, func(_ *board, options []rules.Set, found func([]rules.Set)) {
			found([]rules.Set{options[0] & m.Digits})
		})
	}
	for _, pair := range p.Pairs {
		cells := []int{pair.First, pair.Second}
		add(pair.From, cells, twoCells, fillings(cells, func(digits []uint8) bool { return len(digits) < 2 || pair.Allows(digits[0], digits[1]) }))
	}
	for _, e := range p.Equations {
		cells := slices.Concat(e.Minus, e.Plus)
		add(e.From, cells, moreCells, fillings(cells, func(digits []uint8) bool { return canBalance(e, digits, p.Size) }))
	}
	for _, c := range p.Choices {
		add(c.From, c.From.Cells, moreCells, dealings(c.Sets))
	}
	return limits
}

// fillings returns the ways to give some cells a digit each that repeats no peer's, and with which the digits so far may go on.
func fillings(indexes []int, mayGoOn func(digits []uint8) bool) func(*board, []rules.Set, func([]rules.Set)) {
	return func(b *board, options []rules.Set, found func([]rules.Set)) {
		var fill func(digits []uint8)
		fill = func(digits []uint8) {
			next := len(digits)
			if next == len(options) {
				found(convert(digits, digitOf))
				return
			}
			open := options[next]
			for n, digit := range digits {
				if _, isPeer := slices.BinarySearch(b.rules.Peers(indexes[next]), indexes[n]); isPeer {
					open &^= digitOf(digit)
				}
			}
			for digit := range open.All() {
				if more := append(digits, digit); mayGoOn(more) { //nolint:gocritic // each digit takes the last one's place
					fill(more)
				}
			}
		}
		fill(make([]uint8, 0, len(options)))
	}
}

// canBalance reports whether an equation can still hold, given the digits of its first cells, those that are subtracted first.
func canBalance(e rules.Equation, digits []uint8, size int) bool {
	least, most := 0, 0
	for n := range len(e.Minus) + len(e.Plus) {
		low, high := 1, size
		if n < len(digits) {
			low, high = int(digits[n]), int(digits[n])
		}
		if n < len(e.Minus) {
			low, high = -high, -low
		}
		least, most = least+low, most+high
	}
	return least <= e.Total && e.Total <= most
}

// dealings returns, as one way each, the sets that have a digit for every cell and a cell for every digit. Their orders would be too many.
func dealings(sets []rules.Set) func(*board, []rules.Set, func([]rules.Set)) {
	return func(_ *board, options []rules.Set, found func([]rules.Set)) {
		for _, set := range sets {
			if way := convert(options, func(own rules.Set) rules.Set { return own & set }); unionOf(way) == set && !slices.Contains(way, 0) {
				found(way)
			}
		}
	}
}

func unionOf(sets []rules.Set) (union rules.Set) {
	for _, set := range sets {
		union |= set
	}
	return union
}
