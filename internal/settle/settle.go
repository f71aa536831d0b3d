// Package settle uses the rules of Sudoku as a third reader. From the evidence
// for each cell it finds the likeliest reading whose clues have exactly one
// solution, and says whether that can be relied on.
package settle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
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
	// legible is the probability from which a cell needs no second look.
	legible = 0.9
)

// A Cell is all that is known about one cell.
type Cell struct {
	ocr.Evidence
	Ink vision.Ink
}

// Unseen returns a cell of which nothing is known but how often cells hold clues.
func Unseen() Cell {
	var c Cell
	for digit := range c.Likelihood {
		c.Likelihood[digit] = 0.04
	}
	c.Likelihood[0] = 1 - 9*0.04
	return c
}

// hidden reports whether the cell may well hold a digit, and no digit stands out.
func (c *Cell) hidden() bool {
	inked := 1 - c.Likelihood[0]
	return inked > 0.1 && slices.Max(c.Likelihood[1:]) < 0.35*inked
}

// shows reports whether the readers saw something that could be this digit.
// To take it for a clue otherwise would be to invent one.
func (c *Cell) shows(digit uint8) bool {
	if c.hidden() {
		return false
	}
	return c.Best() != 0 || c.Likelihood[digit] > 0.02 && c.Likelihood[digit] > (1-c.Likelihood[0])/2
}

// A Verdict is a reading of a grid.
type Verdict struct {
	Givens, Entries solver.Grid
	// Sure is set when the givens have one solution, and no plausible reading has another.
	Sure       bool
	Confidence [81]float64   // in each cell's digit, or in its having none
	Corrected  []solver.Cell // where the readers' first choice was overruled
	Uncertain  []solver.Cell

	unique bool // the givens have one solution
	cost   float64
}

// Grid settles on a reading. It tries each way of telling clues from entries
// that the cells' looks suggest, and takes the first that it can rely on.
func Grid(ctx context.Context, cells *[81]Cell) (Verdict, error) {
	var best Verdict
	for i, split := range splits(cells) {
		v, err := settle(ctx, cells, split)
		if v.Sure || err != nil {
			return v, err
		}
		// Taking clues away makes any grid solvable, so a later split must do more than that.
		if i == 0 || v.cost < best.cost-1 && (v.unique || !best.unique && v.Entries == solver.Grid{}) {
			best = v
		}
	}
	return best, nil
}

func settle(ctx context.Context, cells *[81]Cell, split split) (Verdict, error) {
	readings, complete, err := newSearch(cells, &split.entries).run(ctx)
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
	v, mistakes := fitted(cells, &split.entries, best)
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
	v.Sure = complete && rivals < rivalOdds && best.repairs <= trustedRepairs && mistakes <= mostMistakes && len(leaning) == 0
	if !v.Sure {
		v.Uncertain = slices.Concat(v.Uncertain, v.Corrected, leaning, doubtful(cells))
	}
	if !v.Sure && len(v.Uncertain) == 0 {
		v.Uncertain = leastClear(cells)
	}
	slices.Sort(v.Uncertain)
	v.Uncertain = slices.Compact(v.Uncertain)
	return v, err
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

// fitted reads each cell in the light of a reading's one solution.
func fitted(cells *[81]Cell, entries *roles, r *reading) (v Verdict, mistakes int) {
	// expected is the credit for the solution's digit against a blank. It is
	// less than nine, because a lone pencil mark is often that digit too.
	const expected = 3
	v.unique, v.cost = true, r.cost
	for c := range solver.Cell(81) {
		weights, sum := cells[c].Likelihood, 0.0
		for digit := range weights {
			switch {
			case digit == 0:
			case digit == int(r.solution[c]):
				weights[digit] *= expected
			case entries[c]:
				weights[digit] *= expected * mistakeOdds
			default:
				weights[digit] = 0
			}
			sum += weights[digit]
		}
		digit := r.clues[c]
		if digit == 0 {
			digit = uint8(slices.Index(weights[:], slices.Max(weights[:])))
		}
		if digit != 0 && digit != r.solution[c] {
			mistakes++
		}
		v.set(cells, entries, c, digit, weights[digit]/sum)
	}
	return v, mistakes
}

// asSeen takes the clues from a reading with several solutions, if there is
// one, and all else from the readers' first choice.
func asSeen(cells *[81]Cell, entries *roles, r *reading) Verdict {
	v := Verdict{cost: math.Inf(1)}
	for c := range solver.Cell(81) {
		digit := cells[c].Best()
		if r != nil && !entries[c] {
			digit, v.cost = r.clues[c], r.cost
		}
		v.set(cells, entries, c, digit, cells[c].Likelihood[digit])
	}
	v.Uncertain = append(v.Uncertain, v.Givens.Clashes()...)
	if r == nil && len(v.Uncertain) == 0 {
		v.Uncertain = leastClear(cells)
	}
	slices.Sort(v.Uncertain)
	v.Uncertain = slices.Compact(v.Uncertain)
	return v
}

func (v *Verdict) set(cells *[81]Cell, entries *roles, c solver.Cell, digit uint8, confidence float64) {
	if entries[c] {
		v.Entries[c] = digit
	} else {
		v.Givens[c] = digit
	}
	v.Confidence[c] = confidence
	if digit != cells[c].Best() {
		v.Corrected = append(v.Corrected, c)
	}
	if confidence < legible || cells[c].hidden() {
		v.Uncertain = append(v.Uncertain, c)
	}
}

// doubtDifferences marks the clue cells that a rival reads differently.
func (v *Verdict) doubtDifferences(cells *[81]Cell, rival *reading, entries *roles) {
	for c, digit := range v.Givens {
		other := rival.clues[c]
		dropped := other == 0 && (rival.several || rival.solution[c] != digit)
		if !entries[c] && other != digit && (other != 0 || dropped) {
			v.Uncertain = append(v.Uncertain, solver.Cell(c))
			v.Confidence[c] = min(v.Confidence[c], cells[c].Likelihood[digit])
		}
	}
}

// doubtful returns the cells that the readers were not clear about.
func doubtful(cells *[81]Cell) (list []solver.Cell) {
	for c := range solver.Cell(81) {
		if cells[c].sureness() < legible {
			list = append(list, c)
		}
	}
	return list
}

// leastClear returns the few cells to look at first when nothing else points anywhere.
func leastClear(cells *[81]Cell) []solver.Cell {
	all := make([]solver.Cell, len(cells))
	for c := range all {
		all[c] = solver.Cell(c)
	}
	slices.SortStableFunc(all, func(a, b solver.Cell) int { return cmp.Compare(cells[a].sureness(), cells[b].sureness()) })
	return all[:3]
}

func (c *Cell) sureness() float64 { return c.Likelihood[c.Best()] }
