package rulefit

import (
	"cmp"
	"math"
	"slices"
)

const (
	// mostSound bounds what a search returns.
	mostSound = 24
	// rivalReach is how much more than the cheapest sound choices others may cost. It is less than
	// two sure repairs, so a plain picture has nothing to search.
	rivalReach = 9
	// hopeless is the cost past which choices are not repaired.
	hopeless = 4 * surest
	// faultCost is about what it costs to mend one fault. Reckoning with it keeps the search from trying all ways to mend the first few.
	faultCost = 1.5
)

// A decision is an answer to every choice.
type decision struct {
	yes      []bool // nil until it is judged
	repaired []int  // in ascending order
	cost     float64
	rank     float64 // its cost, and a guess at that of the faults that it has left
}

// A validator returns the choices of which at least one must change to mend a decision's first fault, and how many faults it has.
type validator func(yes []bool) (toChange []int, faults int)

// soundDecisions returns the cheapest decisions that a judge accepts, given the log odds of each choice. It
// searches best-first, and mends one fault at a time. From a sound decision it goes on with any of the first
// choices. It judges at most so many tries.
func soundDecisions(odds []float64, first, tries int, judge validator) (sound []decision) {
	anyFirst := make([]int, first)
	for i := range anyFirst {
		anyFirst[i] = i
	}
	queue, limit := []decision{{}}, float64(hopeless)
	for left := tries; len(queue) > 0 && queue[0].rank <= limit+faultCost && len(sound) < mostSound; left-- {
		d := queue[0]
		queue, d.yes = queue[1:], convert(odds, func(odds float64) bool { return odds > 0 })
		for _, i := range d.repaired {
			d.yes[i] = !d.yes[i]
		}
		toChange, faults := judge(d.yes)
		if faults == 0 {
			sound, toChange, limit = append(sound, d), anyFirst, min(limit, d.cost+rivalReach)
		}
		for _, i := range toChange {
			isFull := len(queue) >= left-1
			cost, ahead := d.cost+math.Abs(odds[i]), faultCost*float64(max(faults-1, 0))
			if cost <= limit && !slices.Contains(d.repaired, i) && (!isFull || left > 1 && cost+ahead < queue[len(queue)-1].rank) {
				next := d.repairing(i, odds)
				next.rank = next.cost + ahead
				queue = enqueue(queue, next)
				queue = queue[:min(len(queue), left-1)] // the rest would never get a try
			}
		}
	}
	slices.SortStableFunc(sound, func(a, b decision) int { return cmp.Compare(a.cost, b.cost) })
	return sound
}

func (d decision) repairing(choice int, odds []float64) (next decision) {
	at, _ := slices.BinarySearch(d.repaired, choice)
	next.repaired = slices.Insert(slices.Clone(d.repaired), at, choice)
	for _, i := range next.repaired { // in one order, so that the same repairs cost exactly the same
		next.cost += math.Abs(odds[i])
	}
	return next
}

// enqueue keeps decisions in order of rank, each once.
func enqueue(queue []decision, d decision) []decision {
	at, known := slices.BinarySearchFunc(queue, d, func(a, b decision) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), slices.Compare(a.repaired, b.repaired))
	})
	if known {
		return queue
	}
	return slices.Insert(queue, at, d)
}
