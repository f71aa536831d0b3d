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
	// mistakeOdds compares a player writing one particular wrong digit with writing the right one.
	mistakeOdds = 0.005
	// misprintCost is the price of a page that has no solution just as it stands. No reading may be bent more.
	misprintCost = 13.5
	// rivalCost is how far beyond the best reading the search goes on for rivals.
	rivalCost = 7.5
	// The solver gets fullEffort guesses for each grid under each of the rules, and leastEffort once it has made allEffort.
	fullEffort, leastEffort, allEffort = 20_000, 1_000, 60_000
	// mostUnfinished is how many searches may be cut short before the rest are not begun.
	mostUnfinished = 4
)

// Under settles on a reading under known rules.
func Under(ctx context.Context, r *rules.Rules, cells []evidence.Cell) (Verdict, error) {
	return Among(ctx, []rulefit.Guess{{Rules: r}}, cells)
}

// Among scores the readings under each of some guesses at the rules, which come cheapest first, and
// under each way to tell clues from entries. It returns the best, weighed against all others. There must be a guess.
func Among(ctx context.Context, guesses []rulefit.Guess, cells []evidence.Cell) (Verdict, error) {
	asWritten := grid{rules: guesses[0].Rules, cells: cells, usualContrast: usualContrast(cells)}.expectingEntries()
	asClues := asWritten.comparingClues()
	splits := asClues.splits()
	f := field{misprint: splits[0].cost + misprintCost, cheapest: math.Inf(1)}
	var asRead *search
	effortLeft, grids := allEffort, len(guesses[0].Rules.Grids())
	for _, guess := range guesses {
		if guess.Cost+splits[0].cost > f.limit() && asRead != nil {
			break
		}
		effort := budget.Guesses(ctx, grids*min(max(effortLeft, leastEffort), fullEffort))
		searches, err := f.searchUnder(effort, guess, splits, asClues, asWritten)
		if err != nil {
			return Verdict{}, err
		}
		effortLeft -= effort.Spent() / grids
		if asRead == nil && searches != nil {
			asRead = searches[0]
		}
	}
	if best := f.best(); best != nil {
		return f.verdictOn(best), nil
	}
	if asRead == nil {
		asRead = newSearch(asClues, guesses[0], splits[0])
	}
	return asRead.asRead(), nil
}

// A field is the readings that compete.
type field struct {
	readings   []reading
	unfinished []reading // each stands for those that a search had no time for, and is bent no more than they
	misprint   float64   // the cost of the standing rival
	cheapest   float64   // of the readings, before any credit
}

// limit is the cost past which a reading can neither win nor cast a doubt.
func (f *field) limit() float64 {
	if math.IsInf(f.cheapest, 1) {
		return f.misprint
	}
	return min(f.cheapest, f.misprint) + rivalCost
}

// searchUnder adds the readings under one guess, and returns the searches that it made: none if the cages allow no solution.
func (f *field) searchUnder(ctx context.Context, guess rulefit.Guess, splits []split, asClues, asWritten grid) (searches []*search, err error) {
	asClues.rules = guess.Rules
	if len(f.unfinished) >= mostUnfinished && guess.Unclear == nil {
		err = budget.ErrSpent
	} else if guess.Rules.Has(rules.Cage) {
		solution, outcome, failed := solver.Search(ctx, guess.Rules, asClues.blank())
		if err = failed; err == nil && outcome == solver.None {
			return nil, nil
		} else if outcome == solver.One {
			asClues.forced = solution
		}
	}
	for _, split := range splits {
		if guess.Cost+split.cost <= f.limit() || searches == nil {
			searches = append(searches, newSearch(asClues.withEntriesOf(asWritten, split), guess, split))
		}
	}
	reached := guess.Cost + splits[0].cost
	if err == nil {
		reached, err = f.run(ctx, searches)
	}
	if !errors.Is(err, budget.ErrSpent) {
		return searches, err
	}
	// Rules that only add to those of the best reading allow no solution that those do not.
	if best := f.best(); best == nil || best.several || best.rules == guess.Rules || !guess.Rules.Includes(best.rules) {
		f.unfinished = append(f.unfinished, reading{search: searches[0], bent: reached})
	}
	return searches, nil
}

func (f *field) add(r reading) {
	if f.readings = append(f.readings, r); f.mayWin(&r) {
		f.cheapest = min(f.cheapest, r.cost+r.credit)
	}
}

// mayWin reports whether the picture leaves room for a reading.
func (f *field) mayWin(r *reading) bool { return !r.invented && r.bent <= f.misprint }

// best returns nil if the page is likelier misprinted than so misread.
func (f *field) best() (best *reading) {
	for i := range f.readings {
		if r := &f.readings[i]; f.mayWin(r) && (best == nil || r.cost < best.cost) {
			best = r
		}
	}
	if best == nil || !best.several {
		return best
	}
	// What is assumed is asked about. So a player's slip, which several solutions would hide, need not count against it.
	open := best
	for i := range f.readings {
		if r := &f.readings[i]; f.mayWin(r) && !r.several && r.guess.Assumes() && r.bent < open.bent && (best == open || r.cost < best.cost) {
			best = r
		}
	}
	return best
}

// A rival is a reading that leads to another solution than the best does, or to several.
type rival struct {
	*reading
	odds float64 // against the best
}

// rivalsOf returns the likeliest reading for each other outcome, and the unfinished searches.
func (f *field) rivalsOf(best *reading) (rivals []rival) {
	// uncheckedCost is for clues that leave the best solution open, and differ from its own only in what they take for
	// entries. That does harm only if the player has erred there.
	const uncheckedCost = 3
	for i := range f.readings {
		r := &f.readings[i]
		agrees, cost := slices.Equal(r.solution, best.solution), r.cost
		switch {
		case r.guess.Contradicts(best.guess):
			continue
		case r.several && (agrees || r.split.cost != best.split.cost):
			cost += uncheckedCost
		case agrees:
			continue
		}
		next := rival{r, math.Exp(best.cost - cost)}
		if known := slices.IndexFunc(rivals, func(other rival) bool { return other.hasOutcomeOf(r) }); known < 0 {
			rivals = append(rivals, next)
		} else if next.odds > rivals[known].odds {
			rivals[known] = next
		}
	}
	for i := range f.unfinished {
		if r := &f.unfinished[i]; !r.guess.Contradicts(best.guess) {
			rivals = append(rivals, rival{r, math.Exp(best.bent - r.bent)})
		}
	}
	return rivals
}

// oddsOfMisprint weighs the standing rival against the best reading. It gains by all that the reading bends, and most by the one
// digit that is plainest and does not fit: that may be a misprint or a stray entry. But a player seldom gets far with such a puzzle.
func (f *field) oddsOfMisprint(best *reading) float64 {
	const strayDigitCost, unnoticed = 10, 0.1
	dearest := 0.0
	for _, c := range best.all(func(c int) bool { return !best.split.isEntry(c) }) {
		l := &best.cells[c].Likelihood
		dearest = max(dearest, min(math.Log(best.cells[c].Sureness()/(l[0]+l[best.solution[c]])), math.Log(best.top[c]/best.likelihood(c, best.solution[c]))))
	}
	odds := math.Exp(best.bent-f.misprint) + math.Exp(dearest-strayDigitCost)
	if best.guess.Repairs == nil && best.isUnderWay(best.firstChoices()) {
		return unnoticed * odds
	}
	return odds
}
