package settle

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// rivalCost is how far beyond the best reading the search goes on for rivals.
	rivalCost = 7.5
	// maxCost ends the search. Past it, a grid is likelier to have no solution than to be so misread.
	maxCost = 14
	// severalCost is the price of a puzzle with several solutions, few of which are published.
	severalCost = 5.3
	// borrowingCost replaces it where the entries leave one solution, since some of them may be clues.
	borrowingCost = 1
	// followOnShare is the part of their cost that mistakes after the first pay, as one leads to the next.
	followOnShare = 0.2
)

// mistakeCost is the price of a player's first mistake.
var mistakeCost = -math.Log(mistakeOdds)

// A reading is a choice of clues that has a solution.
type reading struct {
	clues    rules.Digits
	solution rules.Digits // nil if it has several, unless the entries single one out
	several  bool         // solutions
	invented bool         // it needs a clue that the readers did not see
	credit   float64      // for the symmetry of its clues
	cost     float64      // of all cells
	repairs  float64      // the part of cost that comes from clues
}

// A search finds the likeliest readings of a grid, cheapest first.
//
// It decides the clue cells one by one, the clearest first. As soon as those
// decided have one solution, that solution settles all the others, so the
// doubtful cells rarely branch.
type search struct {
	grid
	split
	order      []int     // the cells that may hold a clue
	top        []float64 // the highest likelihood that each cell can have
	anyCovered bool
	solveFrom  int // the number of clues from which the solver is asked
}

func newSearch(g grid, split split) *search {
	s := &search{grid: g, split: split, top: make([]float64, len(g.cells))}
	for c := range g.cells {
		for digit := uint8(1); int(digit) <= g.rules.Size(); digit++ {
			s.top[c] = max(s.top[c], s.likelihood(c, digit))
		}
		if !s.entries[c] && g.cells[c].Likelihood[0] < 1 {
			s.order = append(s.order, c)
			s.anyCovered = s.anyCovered || g.covered(c)
		}
	}
	slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(g.cells[b].Clarity(), g.cells[a].Clarity()) })
	// Under other rules, a few of the clues may take far longer to solve than all of them.
	if s.solveFrom = g.fewestClues(); !g.rules.IsClassic() {
		s.solveFrom = len(where(s.order, func(c int) bool { return g.cells[c].Clarity() > legible })) - 1
	}
	return s
}

// likelihood is that of a cell's picture, if the solution has this digit there.
func (s *search) likelihood(c int, digit uint8) float64 {
	l, n := &s.cells[c].Likelihood, float64(s.rules.Size())
	likelihood := l[0] + n*l[digit]
	if s.entries[c] || slices.Contains(s.suspects, c) {
		likelihood += n * mistakeOdds * (1 - l[0] - l[digit])
	}
	return likelihood
}

// cluesAt returns the clues that a step has decided on.
func (s *search) cluesAt(at *step) rules.Digits {
	clues := s.blank()
	for ; at.previous != nil; at = at.previous {
		clues[s.order[at.decided-1]] = at.digit
	}
	return clues
}

// run returns the readings that it finds in so many steps, cheapest first, and
// the cost below which it has missed none.
func (s *search) run(ctx context.Context, effort int) (found []reading, searchedTo float64, err error) {
	queue, limit := &steps{{}}, float64(maxCost+rivalCost)
	for range effort {
		if searchedTo = queue.cheapest(); searchedTo > limit || len(found) == 0 && searchedTo > maxCost {
			break
		}
		at := heap.Pop(queue).(*step)
		clues, last := s.cluesAt(at), at.decided == len(s.order)
		solution, outcome := rules.Digits(nil), solver.Several
		if last || at.digit != 0 && at.clues >= s.solveFrom {
			if solution, outcome, err = s.solve(ctx, clues); err != nil {
				return nil, 0, err
			}
		}
		switch {
		case outcome == solver.None:
		case outcome == solver.Several && !last:
			s.branch(at, clues, queue, limit)
		default:
			r := s.priced(ctx, at, reading{clues: clues, solution: solution, several: outcome == solver.Several, invented: at.invented})
			if found = append(found, r); !r.invented {
				limit = min(limit, r.cost+rivalCost)
			}
		}
	}
	for i := range found { // only now, since a rival may earn the same credit
		found[i].cost -= found[i].credit
	}
	slices.SortStableFunc(found, func(a, b reading) int { return cmp.Compare(a.cost, b.cost) })
	return found, searchedTo, ctx.Err()
}

// branch queues each choice for the next cell.
func (s *search) branch(at *step, clues rules.Digits, queue *steps, limit float64) {
	c := s.order[at.decided]
	var taken [evidence.MaxDigit + 1]bool
	for _, peer := range s.rules.Peers(c) {
		taken[clues[peer]] = clues[peer] != 0
	}
	for digit, likelihood := range s.cells[c].Likelihood[:s.rules.Size()+1] {
		if digit != 0 {
			likelihood *= float64(s.rules.Size())
		}
		if cost := at.cost + math.Log(s.top[c]/likelihood); cost <= limit && !taken[digit] {
			next := at.then(uint8(digit), cost)
			next.invented = at.invented || digit != 0 && !s.supports(c, next.digit)
			heap.Push(queue, next)
		}
	}
	if at.dismissed < s.mostDismissed && slices.Contains(s.suspects, c) {
		next := at.then(0, at.cost+mistakeCost)
		next.dismissed++
		heap.Push(queue, next)
	}
}

// priced returns a step's reading with its costs, which include the cells that its solution settles.
func (s *search) priced(ctx context.Context, at *step, r reading) reading {
	pattern := slices.Clone(r.clues)
	for _, c := range s.order[at.decided:] {
		pattern[c] = s.cells[c].Best()
	}
	r.repairs, r.credit = at.cost, symmetryCredit(pattern, s.rules.Size())
	if r.several {
		return s.pricedAsAmbiguous(ctx, r)
	}
	cost := func(c int) float64 { return math.Log(s.top[c] / s.likelihood(c, r.solution[c])) }
	for _, c := range s.order[at.decided:] {
		r.repairs += cost(c)
	}
	entries := 0.0
	for c, entry := range s.entries {
		if entry {
			entries += cost(c)
		}
	}
	r.cost = r.repairs + min(entries, mistakeCost+followOnShare*(entries-mistakeCost))
	return r
}

// pricedAsAmbiguous prices clues with several solutions. The entries may fit none of
// those, which takes a mistake, or just one, which suggests that some are really clues.
func (s *search) pricedAsAmbiguous(ctx context.Context, r reading) reading {
	digits := slices.Clone(r.clues)
	for c, entry := range s.entries {
		if entry && s.cells[c].Sureness() > legible {
			digits[c] = s.cells[c].Best()
		}
	}
	r.cost, r.solution = r.repairs, nil
	solution, outcome, _ := s.solve(ctx, digits) // run checks the context
	switch outcome {
	case solver.One:
		r.cost, r.solution = r.cost+borrowingCost, solution
		return r
	case solver.None:
		r.cost += mistakeCost
	}
	if !s.anyCovered {
		r.cost += severalCost
	}
	return r
}
