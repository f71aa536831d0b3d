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
	hopeless = 3 * surest
)

// A decision is an answer to every choice.
type decision struct {
	yes      []bool // nil until it is judged
	repaired []int  // in ascending order
	cost     float64
}

// A validator returns the choices of which at least one must change for a decision to make sense, or nil if it does.
type validator func(yes []bool) []int

// soundDecisions returns the cheapest decisions that a judge accepts, given the log odds of each choice. It
// searches best-first, and mends one fault at a time. From a sound decision it goes on with any of the first
// choices. It judges at most so many tries.
func soundDecisions(odds []float64, first, tries int, faults validator) (sound []decision) {
	anyFirst := make([]int, first)
	for i := range anyFirst {
		anyFirst[i] = i
	}
	queue, limit := []decision{{}}, float64(hopeless)
	for left := tries; len(queue) > 0 && queue[0].cost <= limit && len(sound) < mostSound; left-- {
		d := queue[0]
		queue, d.yes = queue[1:], convert(odds, func(odds float64) bool { return odds > 0 })
		for _, i := range d.repaired {
			d.yes[i] = !d.yes[i]
		}
		toChange := faults(d.yes)
		if toChange == nil {
			sound, toChange, limit = append(sound, d), anyFirst, min(limit, d.cost+rivalReach)
		}
		for _, i := range toChange {
			isFull := len(queue) >= left-1
			if cost := d.cost + math.Abs(odds[i]); cost <= limit && !slices.Contains(d.repaired, i) && (!isFull || left > 1 && cost < queue[len(queue)-1].cost) {
				queue = enqueue(queue, d.repairing(i, odds))
				queue = queue[:min(len(queue), left-1)] // the rest would never get a try
			}
		}
	}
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

// enqueue keeps decisions in order of cost, each once.
func enqueue(queue []decision, d decision) []decision {
	at, known := slices.BinarySearchFunc(queue, d, func(a, b decision) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), slices.Compare(a.repaired, b.repaired))
	})
	if known {
		return queue
	}
	return slices.Insert(queue, at, d)
}
