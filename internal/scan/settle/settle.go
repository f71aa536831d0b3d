package settle

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// mistakeOdds compares a player writing one particular wrong digit with writing the right one.
	mistakeOdds = 0.005
	// rivalOdds is the most that all rivals together may weigh against a reading that is relied on.
	rivalOdds = 0.004
	// notableOdds is the least that one rival weighs if its cells are worth a look.
	notableOdds = rivalOdds / 4
	// trustedRepairs is the highest cost of repairs in a reading that is relied on.
	trustedRepairs = 8
	// mostMistakes separates a player's slips from a solution that is not the player's.
	mostMistakes = 6
	// firstEffort and laterEffort bound the steps of the search, for the first split and for each later one.
	firstEffort, laterEffort = 4000, 2000
	// laterSplitCost is by how much a later split must beat an earlier one, when none is sure.
	laterSplitCost = 1
)

// Grid settles on a reading. It tries each split that the cells' looks suggest,
// and takes the first that it can rely on.
func Grid(ctx context.Context, r *rules.Rules, cells []evidence.Cell) (Verdict, error) {
	return grid{rules: r, cells: cells}.verdict(ctx)
}

func (g grid) verdict(ctx context.Context) (Verdict, error) {
	g.usualContrast = usualContrast(g.cells)
	g = g.expectingEntries()
	asClues := g.comparingClues()
	var verdicts []Verdict
	effort := firstEffort
	for _, split := range asClues.splits() {
		v, err := asClues.withEntriesOf(g, split.entries).settle(ctx, split, effort)
		if i := slices.IndexFunc(verdicts, v.isContestedIn); i >= 0 {
			v = verdicts[i] // another split is no answer to a doubt about a digit
		}
		// Mistakes may be true clues that a chance split has set aside. Then the other splits must be heard.
		if err != nil || v.Sure && (v.mistakes == 0 || split.evident) {
			return v, err
		}
		verdicts, effort = append(verdicts, v), laterEffort
	}
	if i := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.Sure }); i >= 0 {
		return verdicts[i].weighedAgainst(verdicts), nil
	}
	return likeliest(verdicts), nil
}

// likeliest chooses among verdicts of which none is sure.
func likeliest(verdicts []Verdict) Verdict {
	best := verdicts[0]
	for _, v := range verdicts {
		// Taking clues away makes any grid solvable, so a later split must do more than that.
		if v.cost < best.cost-laterSplitCost && (v.unique() || !best.unique() && v.Entries.Count() == 0) {
			best = v
		}
	}
	return best
}

// settle returns the verdict for one split.
func (g grid) settle(ctx context.Context, split split, effort int) (Verdict, error) {
	readings, searchedTo, err := newSearch(g, split).run(ctx, effort*max(len(g.cells)/rules.Classic().Len(), 1))
	if err != nil {
		return Verdict{}, err
	}
	first := slices.IndexFunc(readings, func(r reading) bool { return !r.invented && r.repairs <= maxCost })
	if first < 0 {
		return g.unsolvable(split.entries), nil
	}
	best := &readings[first]
	if best.several {
		return g.ambiguous(split.entries, best), nil
	}
	entries := slices.Clone(split.entries)
	for _, c := range split.suspects {
		entries[c] = entries[c] || best.clues[c] == 0 && g.cells[c].Best() != best.solution[c]
	}
	v := g.solved(entries, best)
	rivals, notable := rivalsOf(best, readings)
	essential, err := g.essential(ctx, v.Givens, split.borrowed)
	thorough := searchedTo-best.repairs > -math.Log(notableOdds)
	v.contested = rivals >= rivalOdds && best.repairs < mistakeCost
	v.Sure = thorough && rivals < rivalOdds && best.repairs <= trustedRepairs && v.mistakes <= mostMistakes && len(essential) == 0
	if !v.Sure {
		v.nameDoubts(g, notable, essential, thorough)
	}
	return v.tidied(), err
}

// rivalsOf returns the posterior odds of all rivals of a reading together, and those that weigh much alone.
func rivalsOf(best *reading, readings []reading) (total float64, notable []reading) {
	for _, r := range readings {
		if !slices.Equal(r.solution, best.solution) {
			odds := math.Exp(best.cost - r.cost)
			if total += odds; odds > notableOdds {
				notable = append(notable, r)
			}
		}
	}
	return total, notable
}

// essential returns those of the borrowed cells without which the clues have
// several solutions. If the player erred in one, nothing would show it.
func (g grid) essential(ctx context.Context, clues rules.Digits, borrowed []int) (needed []int, err error) {
	for _, c := range borrowed {
		without := slices.Clone(clues)
		without[c] = 0
		_, outcome, err := g.solve(ctx, without)
		if err != nil {
			return nil, err
		}
		if outcome == solver.Several {
			needed = append(needed, c)
		}
	}
	return needed, nil
}
