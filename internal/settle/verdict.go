package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// A Verdict is a reading of a grid.
type Verdict struct {
	Givens, Entries solver.Grid
	// Sure is set when the givens have one solution, and no plausible reading has another.
	Sure       bool
	Confidence [81]float64   // in each cell's digit, or in its having none
	Corrected  []solver.Cell // where the readers' first choice was overruled
	Uncertain  []solver.Cell

	solution solver.Grid // zero unless the givens have exactly one
	mistakes int
	cost     float64
}

func (v Verdict) unique() bool { return v.solution != solver.Grid{} }

// tidied lists each uncertain cell once, in reading order.
func (v Verdict) tidied() Verdict {
	slices.Sort(v.Uncertain)
	v.Uncertain = slices.Compact(v.Uncertain)
	return v
}

// against withdraws the trust in v if another split plausibly leads to another
// solution. The clues on which the two disagree are then uncertain.
func (v Verdict) against(others []Verdict) Verdict {
	for _, other := range others {
		if !other.unique() || other.solution == v.solution || math.Exp(v.cost-other.cost) < rivalOdds {
			continue
		}
		v.Sure = false
		for c, digit := range v.Givens {
			if digit != 0 && digit != other.solution[c] || other.Givens[c] != 0 && other.Givens[c] != v.solution[c] {
				v.Uncertain = append(v.Uncertain, solver.Cell(c))
			}
		}
	}
	return v.tidied()
}

// fitted reads each cell in the light of a reading's one solution.
func fitted(cells *[81]Cell, entries *roles, r *reading) (v Verdict) {
	v.solution, v.cost = r.solution, r.cost
	for c := range solver.Cell(81) {
		cell := cells[c]
		if best := cell.Best(); entries[c] && best != 0 && best != r.solution[c] {
			cell.Likelihood[r.solution[c]] *= habit(cells, entries, &r.solution, c)
		}
		digit, confidence := cell.knowing(r.solution[c], entries[c], r.clues[c] != 0)
		if digit != 0 && digit != r.solution[c] {
			v.mistakes++
		}
		v.set(cells, entries, c, digit, confidence)
	}
	return v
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
	if r == nil {
		v.Uncertain = append(v.Uncertain, firstChoices(cells).Clashes()...)
	}
	if r == nil && len(v.Uncertain) == 0 {
		v.Uncertain = leastClear(cells)
	}
	return v.tidied()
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
