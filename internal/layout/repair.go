package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// mostTries bounds the search for repairs.
	mostTries = 1500
	// rivalReach is how much more than the cheapest sound choices others may cost. It is less than
	// two sure repairs, so a plain picture has nothing to search.
	rivalReach = 9
	// hopeless is the cost past which choices are not repaired.
	hopeless = 3 * surest
)

// A decision is an answer to every choice.
type decision struct {
	yes      []bool
	repaired []int // in ascending order
	cost     float64
}

// A judge returns the choices of which at least one must change for a decision to make sense, or nil if it does.
type judge func(yes []bool) []int

// soundDecisions returns the cheapest decisions that a judge accepts, given the log
// odds of each choice. It searches best-first, and mends one fault at a time.
func soundDecisions(odds []float64, faults judge) (sound []decision) {
	first := decision{yes: make([]bool, len(odds))}
	all := make([]int, len(odds))
	for i := range odds {
		first.yes[i], all[i] = odds[i] > 0, i
	}
	queue, seen, limit := []decision{first}, map[string]bool{}, float64(hopeless)
	for tries := 0; len(queue) > 0 && queue[0].cost <= limit && tries < mostTries; tries++ {
		d := queue[0]
		queue = queue[1:]
		toChange := faults(d.yes)
		if toChange == nil {
			sound, toChange, limit = append(sound, d), all, min(limit, d.cost+rivalReach) // any change may lead to a rival
		}
		for _, i := range toChange {
			if d.cost+math.Abs(odds[i]) > limit || slices.Contains(d.repaired, i) {
				continue
			}
			next := d.repairing(i, odds[i])
			if key := fmt.Sprint(next.repaired); !seen[key] {
				at, _ := slices.BinarySearchFunc(queue, next, func(a, b decision) int { return cmp.Compare(a.cost, b.cost) })
				seen[key], queue = true, slices.Insert(queue, at, next)
			}
		}
	}
	return sound
}

func (d decision) repairing(choice int, odds float64) decision {
	next := decision{slices.Clone(d.yes), append(slices.Clone(d.repaired), choice), d.cost + math.Abs(odds)}
	next.yes[choice] = !next.yes[choice]
	slices.Sort(next.repaired)
	return next
}
