package settle

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// A reading's cost is how much less likely it is than the readers' first
// choice in every cell, as a natural logarithm: 2.3 for a tenth as likely.
const (
	// rivalCost is how far beyond the best reading the search goes on for rivals.
	rivalCost = 8.5
	// maxCost ends the search. Past it, a grid is likelier to have no solution than to be so misread.
	maxCost = 14
	// severalCost is the price of a puzzle with several solutions, few of which are published.
	severalCost = 5.3
	// fewestClues is the least that a puzzle with one solution has.
	fewestClues = 17
)

// mistakeCost is the price of a player's first mistake.
var mistakeCost = -math.Log(mistakeOdds)

// A reading is a choice of clues that has a solution.
type reading struct {
	clues    solver.Grid
	solution solver.Grid
	several  bool    // solutions
	invented bool    // it needs a clue that the readers did not see
	cost     float64 // of all cells
	repairs  float64 // the part of cost that comes from clues
}

// A search finds the likeliest readings of a grid, cheapest first.
//
// It decides the clue cells one by one, the clearest first. As soon as those
// decided have one solution, that solution settles all the others, so the
// doubtful cells rarely branch.
type search struct {
	cells *[81]Cell
	split
	order  []solver.Cell // the cells that may hold a clue
	top    [81]float64   // the highest weight that each cell can have
	hidden bool          // some cell cannot be seen
}

func newSearch(cells *[81]Cell, split split) *search {
	s := &search{cells: cells, split: split}
	for c := range solver.Cell(81) {
		for digit := uint8(1); digit <= 9; digit++ {
			s.top[c] = max(s.top[c], s.weight(c, digit))
		}
		if !s.entries[c] && cells[c].Likelihood[0] < 1 {
			s.order = append(s.order, c)
			s.hidden = s.hidden || cells[c].hidden()
		}
	}
	clarity := func(c solver.Cell) float64 { return slices.Max(cells[c].Likelihood[1:]) }
	slices.SortStableFunc(s.order, func(a, b solver.Cell) int { return cmp.Compare(clarity(b), clarity(a)) })
	return s
}

// weight is how well a cell's looks go with the solution having this digit there.
//
// The readers take each digit for one of nine. Once the solution is known only
// one is expected, so seeing it counts nine times as much.
func (s *search) weight(c solver.Cell, digit uint8) float64 {
	l := &s.cells[c].Likelihood
	weight := l[0] + 9*l[digit]
	if s.entries[c] || s.suspects[c] {
		weight += 9 * mistakeOdds * (1 - l[0] - l[digit])
	}
	return weight
}

// A step is a reading whose first cells in order are decided.
type step struct {
	clues     solver.Grid
	count     int // of clues
	decided   int
	dismissed int // suspects that are taken for mistakes
	cost      float64
	invented  bool
	untested  bool // the solver has not seen the last clue
}

// run returns the readings that it finds in so many steps, cheapest first, and
// the cost below which it has missed none.
func (s *search) run(ctx context.Context, effort int) (found []reading, reached float64, err error) {
	queue, limit := &steps{{}}, float64(maxCost+rivalCost)
	for range effort {
		if reached = queue.cheapest(); reached > limit || len(found) == 0 && reached > maxCost {
			break
		}
		at := heap.Pop(queue).(*step)
		last := at.decided == len(s.order)
		solution, outcome := solver.Grid{}, solver.Several
		if last || at.untested && at.count >= fewestClues {
			if solution, outcome, err = solver.Solve(ctx, at.clues); err != nil {
				return nil, 0, err
			}
		}
		switch {
		case outcome == solver.None:
		case outcome == solver.Several && !last:
			s.branch(at, queue, limit)
		default:
			r := s.finish(ctx, at, solution, outcome == solver.Several)
			if found = append(found, r); !r.invented {
				limit = min(limit, r.cost+rivalCost)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b reading) int { return cmp.Compare(a.cost, b.cost) })
	return found, reached, ctx.Err()
}

// branch queues each choice for the next cell.
func (s *search) branch(at *step, queue *steps, limit float64) {
	c := s.order[at.decided]
	cell := &s.cells[c]
	for digit, likelihood := range cell.Likelihood {
		if digit != 0 {
			likelihood *= 9
		}
		cost := at.cost + math.Log(s.top[c]/likelihood)
		if cost > limit || digit != 0 && clashes(&at.clues, c, uint8(digit)) {
			continue
		}
		next := *at
		next.decided, next.cost, next.untested = at.decided+1, cost, digit != 0
		if digit != 0 {
			next.clues[c], next.count = uint8(digit), at.count+1
			next.invented = at.invented || !cell.shows(uint8(digit))
		}
		heap.Push(queue, &next)
	}
	if s.suspects[c] && at.dismissed < s.mostDismissed {
		next := *at
		next.decided, next.cost, next.untested, next.dismissed = at.decided+1, at.cost+mistakeCost, false, at.dismissed+1
		heap.Push(queue, &next)
	}
}

func clashes(clues *solver.Grid, c solver.Cell, digit uint8) bool {
	for other, d := range clues {
		if d == digit && c.Sees(solver.Cell(other)) {
			return true
		}
	}
	return false
}

// finish adds the cost of the cells that the solution settles.
func (s *search) finish(ctx context.Context, at *step, solution solver.Grid, several bool) reading {
	r := reading{clues: at.clues, solution: solution, several: several, invented: at.invented, repairs: at.cost}
	if several {
		r.cost = r.repairs + s.severalCost(ctx, at.clues)
		return r
	}
	for _, c := range s.order[at.decided:] {
		r.repairs += math.Log(s.top[c] / s.weight(c, solution[c]))
	}
	entries := 0.0
	for c, entry := range s.entries {
		if entry {
			entries += math.Log(s.top[c] / s.weight(solver.Cell(c), solution[c]))
		}
	}
	// One mistake leads to the next, so those after the first cost much less.
	const followOn = 0.2
	r.cost = r.repairs + min(entries, mistakeCost+followOn*(entries-mistakeCost))
	return r
}

// severalCost prices clues with several solutions, and a mistake if the entries fit none of them.
func (s *search) severalCost(ctx context.Context, clues solver.Grid) (cost float64) {
	if !s.hidden {
		cost = severalCost
	}
	for c, entry := range s.entries {
		if entry && s.cells[c].sureness() > legible {
			clues[c] = s.cells[c].Best()
		}
	}
	if _, outcome, _ := solver.Solve(ctx, clues); outcome == solver.None { // run checks the context
		cost += mistakeCost
	}
	return cost
}

// steps is a heap with the cheapest on top.
type steps []*step

func (q steps) Len() int           { return len(q) }
func (q steps) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q steps) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *steps) Push(x any)        { *q = append(*q, x.(*step)) }

func (q steps) cheapest() float64 {
	if len(q) == 0 {
		return math.Inf(1)
	}
	return q[0].cost
}

func (q *steps) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
