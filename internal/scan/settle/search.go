package settle

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/budget"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// severalCost is the price of a puzzle with several solutions, few of which are published.
	severalCost = 5.3
	// borrowingCost is the most that it costs to take an entry for a clue. One is likelier than several solutions, and two are not.
	borrowingCost = 5
	// followOnShare is the part of their cost that mistakes after the first pay, as one leads to the next.
	followOnShare = 0.2
	// stepsPerCell bounds the searches under one guess.
	stepsPerCell = 80
)

// mistakeCost is the price of a player's first mistake.
var mistakeCost = -math.Log(mistakeOdds)

// A reading is a choice of rules and clues that has a solution.
type reading struct {
	*search
	clues    rules.Digits
	solution rules.Digits // nil if it has several, unless the entries single one out
	several  bool         // solutions
	invented bool         // it needs a clue that the readers did not see
	bent     float64      // the cost of all by which it departs from a sound puzzle that is just as it looks
	cost     float64      // that, and the cost of the player's mistakes, less the credit
	credit   float64      // for the symmetry of its clues
}

func (r *reading) hasOutcomeOf(other *reading) bool {
	return r.several == other.several && slices.Equal(r.solution, other.solution) && (r.solution != nil || slices.Equal(r.clues, other.clues))
}

// A search finds the likeliest readings under one guess at the rules and one split, cheapest first.
//
// It decides for one cell after another whether it holds a clue, and which. As soon as those decided have one solution,
// that solution settles all the others. So the doubtful cells come last, and rarely branch.
type search struct {
	grid
	guess rulefit.Guess
	split split

	order     []int     // the cells that may hold a clue
	clashing  []int     // of those that look like clues
	top       []float64 // the highest likelihood that each cell can have
	solveFrom int       // the number of clues from which the solver is asked
	isSparse  bool      // enough for a symmetric pattern of clues to tell something
}

func newSearch(g grid, guess rulefit.Guess, split split) *search {
	s := &search{grid: g, guess: guess, split: split, top: make([]float64, len(g.cells))}
	clues := g.firstChoices()
	for c := range g.cells {
		for digit := uint8(1); int(digit) <= g.rules.Size(); digit++ {
			s.top[c] = max(s.top[c], s.likelihood(c, digit))
		}
		if split.isEntry(c) {
			clues[c] = 0
		}
	}
	s.clashing, s.isSparse = g.rules.Clashes(clues), 3*clues.Count() < 2*len(clues)
	trust := make([]float64, len(g.cells))
	for c := range trust {
		if trust[c] = g.cells[c].Clarity(); split.isEntry(c) {
			trust[c] = -split.entryOdds[c]
		} else if slices.Contains(s.clashing, c) {
			trust[c] /= 2
		}
	}
	s.order = g.all(func(c int) bool {
		return g.cells[c].Likelihood[0] < 1 && (!split.isEntry(c) || g.cells[c].Best() != 0 && !split.byChance)
	})
	slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(trust[b], trust[a]) })
	// Under other rules, a few of the clues may take far longer to solve than all of them.
	if s.solveFrom = g.fewestClues(); !g.rules.IsClassic() {
		s.solveFrom = len(where(s.order, func(c int) bool { return trust[c] > legible })) - 1
	}
	return s
}

// likelihood is that of a cell's picture, if the solution has this digit there.
func (s *search) likelihood(c int, digit uint8) float64 {
	l := &s.cells[c].Likelihood
	return l[0] + float64(s.rules.Size())*l[digit] + s.asMistake(c)*(1-l[0]-l[digit])
}

// asMistake weighs a wrong digit in a cell. It is the less likely, the more it looks like a clue.
func (s *search) asMistake(c int) float64 {
	return float64(s.rules.Size()) * mistakeOdds * math.Exp(min(s.split.entryOdds[c], 0))
}

// cluesAt returns the clues that a step has decided on.
func (s *search) cluesAt(at *step) rules.Digits {
	clues := s.blank()
	for ; at.previous != nil; at = at.previous {
		clues[s.order[at.decided-1]] = at.digit
	}
	return clues
}

// run takes the steps of some searches, the cheapest first, and adds the readings within the field's limit.
// If it is cut short, it returns [budget.ErrSpent] and the cost below which it has missed nothing.
func (f *field) run(ctx context.Context, searches []*search) (reached float64, err error) {
	queue := &steps{}
	for _, s := range searches {
		heap.Push(queue, &step{search: s, cost: s.guess.Cost + s.split.cost})
	}
	for range stepsPerCell * max(len(searches[0].cells), rules.Classic().Len()) {
		if reached = queue.cheapest(); reached > f.limit() {
			return reached, nil
		}
		at := heap.Pop(queue).(*step)
		s := at.search
		clues, last := s.cluesAt(at), at.decided == len(s.order)
		solution, outcome := rules.Digits(nil), solver.Several
		if last || s.forced != nil || at.digit != 0 && at.clues >= s.solveFrom {
			if solution, outcome, err = s.solve(ctx, clues); err != nil {
				return reached, err
			}
		}
		switch {
		case outcome == solver.One:
			f.add(s.withOneSolution(at, clues, solution))
		case outcome == solver.Several && !last:
			s.branch(at, clues, queue, min(f.cheapest, f.misprint)+rivalCost)
		case outcome == solver.Several && !s.split.byChance:
			f.add(s.withSeveral(ctx, at, clues))
		}
	}
	return reached, budget.ErrSpent
}

// branch queues each choice for the next cell.
func (s *search) branch(at *step, clues rules.Digits, queue *steps, limit float64) {
	c := s.order[at.decided]
	l, borrowing := &s.cells[c].Likelihood, min(max(s.split.entryOdds[c], 0), borrowingCost)
	var taken [evidence.MaxDigit + 1]bool
	for _, peer := range s.rules.Peers(c) {
		taken[clues[peer]] = true
	}
	for digit := uint8(1); int(digit) <= s.rules.Size(); digit++ {
		if cost := at.cost + borrowing + math.Log(s.top[c]/(float64(s.rules.Size())*l[digit])); cost <= limit && !taken[digit] {
			next := at.then(digit, cost)
			next.invented = at.invented || !s.supports(c, digit)
			heap.Push(queue, next)
		}
	}
	// Or it holds no clue. Of the digits that look like one and break no rule, only one may be a mistake, which bounds the search.
	next, mistake := at.then(0, at.cost), s.asMistake(c)*(1-l[0])
	if !slices.Contains(s.clashing, c) && mistake > l[0] && !s.split.isEntry(c) {
		if next.dismissed = true; at.dismissed {
			mistake = 0
		}
	}
	if !s.split.isEntry(c) { // an entry is priced once the solution is known
		next.cost += math.Log(s.top[c] / (l[0] + mistake))
	}
	if next.cost <= limit {
		heap.Push(queue, next)
	}
}

// readingAt returns a step's reading, with the cost of the cells that it has decided.
func (s *search) readingAt(at *step, clues rules.Digits) reading {
	pattern := slices.Clone(clues)
	for _, c := range s.order[at.decided:] {
		if !s.split.isEntry(c) {
			pattern[c] = s.cells[c].Best()
		}
	}
	r := reading{search: s, clues: clues, invented: at.invented, bent: at.cost}
	if s.isSparse {
		r.credit = symmetryCredit(pattern, s.rules)
	}
	return r
}

// withOneSolution adds the cost of the cells that the solution settles.
func (s *search) withOneSolution(at *step, clues, solution rules.Digits) reading {
	r, mistakes := s.readingAt(at, clues), 0.0
	for c := range s.cells {
		switch cost := math.Log(s.top[c] / s.likelihood(c, solution[c])); {
		case clues[c] != 0:
		case s.split.isEntry(c):
			mistakes += cost
		case slices.Contains(s.order[at.decided:], c):
			r.bent += cost
		}
	}
	followOn := followOnShare
	if s.split.byChance { // many mistakes suggest that it has set true clues aside
		followOn *= 2
	}
	r.solution, r.cost = solution, r.bent+min(mistakes, mistakeCost+followOn*(mistakes-mistakeCost))-r.credit
	return r
}

// withSeveral prices clues that have several solutions. That is no surprise where a clue
// is covered, or where the rules are incomplete. The entries may fit none, which takes a mistake.
func (s *search) withSeveral(ctx context.Context, at *step, clues rules.Digits) reading {
	r, digits := s.readingAt(at, clues), slices.Clone(clues)
	for c := range digits {
		if s.split.isEntry(c) && digits[c] == 0 && s.cells[c].Sureness() > legible {
			digits[c] = s.cells[c].Best()
		}
	}
	if at.dismissed || !s.guess.Incomplete && !slices.ContainsFunc(s.order, s.covered) {
		r.bent += max(severalCost, s.guess.IfSeveral)
	} else {
		r.bent += s.guess.IfSeveral
	}
	r.several, r.cost = true, r.bent-r.credit
	switch solution, outcome, _ := s.solve(ctx, digits); outcome { // an error comes again at the next step
	case solver.One:
		r.solution = solution
	case solver.None:
		r.cost += mistakeCost
	}
	return r
}
