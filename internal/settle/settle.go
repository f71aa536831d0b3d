// Package settle uses the rules of Sudoku as a third reader. From the evidence
// for each cell it finds the likeliest reading whose clues have exactly one
// solution, and says whether that can be relied on.
package settle

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// mistakeOdds compares a player writing one particular wrong digit with writing the right one.
	mistakeOdds = 0.005
	// rivalOdds is the most that all readings with another solution may weigh against one that is relied on.
	rivalOdds = 0.004
	// trustedRepairs is the highest cost of repairs to the clues of a reading that is relied on.
	trustedRepairs = 8
	// mostMistakes separates a player's slips from a solution that is not the player's.
	mostMistakes = 6
	// effort bounds the steps of the search for the first split. Each later one gets half.
	effort = 4000
	// legible is the probability from which a cell needs no second look.
	legible = 0.9
)

// Grid settles on a reading. It tries each way of telling clues from entries
// that the cells' looks suggest, and takes the first that it can rely on.
func Grid(ctx context.Context, cells *[81]Cell) (Verdict, error) {
	cells = inContext(*cells)
	var verdicts []Verdict
	for i, split := range splits(cells) {
		v, err := settle(ctx, cells, split, effort/min(1+i, 2))
		// Mistakes may be true clues that a chance split has set aside. Then the other splits must be heard.
		if err != nil || v.Sure && (v.mistakes == 0 || split.evident) {
			return v, err
		}
		verdicts = append(verdicts, v)
	}
	if i := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.Sure }); i >= 0 {
		return verdicts[i].against(verdicts), nil
	}
	best := verdicts[0]
	for _, v := range verdicts {
		// Taking clues away makes any grid solvable, so a later split must do more than that.
		if v.cost < best.cost-1 && (v.unique() || !best.unique() && v.Entries == solver.Grid{}) {
			best = v
		}
	}
	return best, nil
}

func settle(ctx context.Context, cells *[81]Cell, split split, effort int) (Verdict, error) {
	readings, reached, err := newSearch(cells, split).run(ctx, effort)
	if err != nil {
		return Verdict{}, err
	}
	first := slices.IndexFunc(readings, func(r reading) bool { return !r.invented && r.repairs <= maxCost })
	if first < 0 {
		return asSeen(cells, &split.entries, nil), nil
	}
	best := &readings[first]
	if best.several {
		return asSeen(cells, &split.entries, best), nil
	}
	for c, suspect := range split.suspects {
		split.entries[c] = split.entries[c] || suspect && best.clues[c] == 0 && cells[c].Best() != best.solution[c]
	}
	v := fitted(cells, &split.entries, best)
	rivals := 0.0
	for _, r := range readings {
		if r.several || r.solution != best.solution {
			odds := math.Exp(best.cost - r.cost)
			if rivals += odds; odds > rivalOdds/4 {
				v.doubtDifferences(cells, &r, &split.entries)
			}
		}
	}
	leaning, err := leansOn(ctx, v.Givens, split.borrowed)
	thorough := reached-best.repairs > -math.Log(rivalOdds/4)
	v.Sure = thorough && rivals < rivalOdds && best.repairs <= trustedRepairs && v.mistakes <= mostMistakes && len(leaning) == 0
	if !v.Sure {
		v.Uncertain = slices.Concat(v.Uncertain, v.Corrected, leaning, doubtful(cells))
	}
	if !v.Sure && len(v.Uncertain) == 0 {
		v.Uncertain = leastClear(cells)
	}
	return v.tidied(), err
}

// leansOn returns those of the borrowed cells without which the clues have
// several solutions. If the player erred in one, nothing would show it.
func leansOn(ctx context.Context, clues solver.Grid, borrowed []solver.Cell) (needed []solver.Cell, err error) {
	for _, c := range borrowed {
		without := clues
		without[c] = 0
		_, outcome, err := solver.Solve(ctx, without)
		if err != nil {
			return nil, err
		}
		if outcome == solver.Several {
			needed = append(needed, c)
		}
	}
	return needed, nil
}
