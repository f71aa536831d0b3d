package settle

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/budget"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// trustedGuess is the highest cost of a guess at the rules that is relied on.
	trustedGuess = 13
	// firstEffortOfSolver and laterEffortOfSolver bound its guesses under the likeliest rules, and under each other.
	firstEffortOfSolver, laterEffortOfSolver = 12_000, 1_000
	// mostUntried is how often the solver may give up before the rest are not tried either.
	mostUntried = 3
)

// A Ruling is a verdict, and the rules under which it holds.
type Ruling struct {
	Verdict
	Rules          *rules.Rules
	CorrectedParts []rulefit.Part // in which the readers' first choice was overruled
	UncertainParts []rulefit.Part // that a person should look at. Their cells are Uncertain too
	guess          rulefit.Guess
}

// total is the cost of the rules and of the reading together.
func (r *Ruling) total() float64 { return r.guess.Cost + r.cost }

// Among settles on one of some guesses at the rules, and on a reading. Rival
// rules are weighed as rival readings are. There must be a guess.
func Among(ctx context.Context, guesses []rulefit.Guess, cells []evidence.Cell) (Ruling, error) {
	var rulings []Ruling
	var untried []rulefit.Guess // the solver gave up on them
	limit, effort := math.Inf(1), firstEffortOfSolver
	for _, guess := range guesses {
		if guess.Cost > limit {
			break
		}
		if len(untried) >= mostUntried && guess.Unclear == nil {
			untried = append(untried, guess)
			continue
		}
		v, err := under(budget.Guesses(ctx, effort), guess.Rules, cells)
		switch effort = laterEffortOfSolver; {
		case errors.Is(err, budget.ErrSpent):
			untried = append(untried, guess)
		case err != nil:
			return Ruling{}, err
		case v.Givens != nil:
			rulings = append(rulings, Ruling{Verdict: v, Rules: guess.Rules, guess: guess})
			if v.unique() {
				limit = min(limit, guess.Cost+max(v.repairs, 0)+rivalCost)
			}
		}
	}
	if len(rulings) == 0 {
		g := grid{rules: guesses[0].Rules, cells: cells}
		rulings = []Ruling{{Verdict: g.unsolvable(g.splits()[0].entries), Rules: g.rules, guess: guesses[0]}}
	}
	return likeliestRuling(rulings).weighedAgainstRules(rulings, untried), nil
}

// under returns the verdict under some rules, or none if their cages allow no solution whatever the digits.
func under(ctx context.Context, r *rules.Rules, cells []evidence.Cell) (Verdict, error) {
	g := grid{rules: r, cells: cells}
	if r.OfKind(rules.Cage) != nil {
		switch solution, outcome, err := solver.Search(ctx, r, g.blank()); outcome {
		case solver.None:
			return Verdict{}, err
		case solver.One:
			g.forced = solution
		}
	}
	return g.verdict(ctx)
}

// likeliestRuling prefers a later guess only if that has one solution.
func likeliestRuling(rulings []Ruling) Ruling {
	best := rulings[0]
	for _, r := range rulings[1:] {
		if r.unique() && r.total() < best.total() {
			best = r
		}
	}
	return best
}

// weighedAgainstRules withdraws the trust in r if other rules plausibly lead to another solution, and names the parts in doubt.
func (r Ruling) weighedAgainstRules(all []Ruling, untried []rulefit.Guess) Ruling {
	r.CorrectedParts, r.UncertainParts = r.guess.Repairs, r.guess.Unclear
	rivals := 0.0
	weigh := func(rival rulefit.Guess, cost float64) {
		odds := math.Exp(-cost)
		if rivals += odds; odds > notableOdds {
			r.UncertainParts = slices.Concat(r.UncertainParts, rulefit.MissingFrom(rival.Repairs, r.guess.Repairs), rulefit.MissingFrom(r.guess.Repairs, rival.Repairs))
		}
	}
	for _, other := range all {
		if r.unique() && !slices.Equal(other.solution, r.solution) {
			weigh(other.guess, other.total()-r.total())
		}
	}
	for _, guess := range untried {
		weigh(guess, guess.Cost-r.guess.Cost)
	}
	r.Sure = r.Sure && rivals < rivalOdds && r.guess.Cost <= trustedGuess && r.guess.Unclear == nil
	if r.Sure {
		r.UncertainParts = nil
		return r
	}
	r.UncertainParts = rulefit.MissingFrom(nil, append(r.UncertainParts, r.guess.Repairs...))
	for _, part := range r.UncertainParts {
		r.Uncertain = append(r.Uncertain, part.Cells...)
	}
	if r.Uncertain == nil && r.unique() {
		r.Uncertain = []int{0} // nothing points anywhere, but the reading needs confirming
	}
	r.Verdict = r.tidied()
	return r
}

// Agrees reports whether two verdicts have the same one solution.
func (v Verdict) Agrees(other Verdict) bool {
	return v.unique() && slices.Equal(v.solution, other.solution)
}
