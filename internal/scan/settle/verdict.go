package settle

import (
	"math"
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A Verdict is what a grid is believed to show.
type Verdict struct {
	Givens, Entries rules.Digits
	// Sure is set when the givens have one solution, and no plausible reading has another.
	Sure       bool
	Confidence []float64 // in each cell's digit, or in its having none
	Corrected  []int     // the cells in which the readers' first choice was overruled
	Uncertain  []int     // the cells that a person should look at; never none, if the givens have one solution and it is not Sure

	solution      rules.Digits // nil unless the givens have exactly one
	mistakes      int
	contested     bool    // its reading is plausible, and so is a rival
	cost, repairs float64 // of its reading
}

func (g grid) newVerdict(cost float64) Verdict {
	return Verdict{Givens: g.blank(), Entries: g.blank(), Confidence: make([]float64, len(g.cells)), cost: cost}
}

// solved reads each cell in the light of a reading's one solution.
func (g grid) solved(entries roles, r *reading) Verdict {
	v := g.newVerdict(r.cost)
	v.solution, v.repairs = r.solution, r.repairs
	played := g.all(func(c int) bool { return entries[c] && g.cells[c].Best() != 0 }) != nil
	confirmed := sync.OnceValue(func() shapes {
		return g.shapesOf(g.all(func(c int) bool { return g.mayBeWritten(c) && g.cells[c].Best() == r.solution[c] }))
	})
	for c, cell := range g.cells {
		if g.mayBeWritten(c) && !g.copied && cell.Best() != r.solution[c] {
			cell = g.inThisHand(c, confirmed())
		}
		p := posteriorOf(&cell, r.solution[c], r.clues[c] != 0)
		wrong := p.digit != 0 && p.digit != r.solution[c]
		if wrong {
			v.mistakes++
		}
		// A wrong digit can only be an entry. If nothing else is one, it may as well be a misprint or a misreading.
		v.set(g, c, p.digit, entries[c] || wrong, p.probability)
		if p.inDoubt() || wrong && !played || p.digit == 0 && g.mayHideDigit(c) {
			v.Uncertain = append(v.Uncertain, c)
		}
	}
	return v
}

// ambiguous takes the clues from a reading with several solutions, and the entries as they were read.
func (g grid) ambiguous(entries roles, r *reading) Verdict {
	const likely = 0.5 // the least probability of an entry's digit
	v := g.newVerdict(r.cost)
	for c, digit := range g.firstChoices() {
		switch {
		case entries[c] && g.cells[c].Clarity() < likely:
			v.setAsRead(g, c, 0, true)
		case entries[c]:
			v.setAsRead(g, c, digit, true)
		case r.clues[c] == 0 && digit != 0 && g.cells[c].Sureness() > legible: // it fits no solution, but it is there
			v.set(g, c, digit, true, g.cells[c].Sureness())
			v.Uncertain = append(v.Uncertain, c)
		default:
			v.setAsRead(g, c, r.clues[c], false)
		}
	}
	return v
}

// unsolvable takes every cell as it was read, since no reading has a solution.
func (g grid) unsolvable(entries roles) Verdict {
	v, seen := g.newVerdict(math.Inf(1)), g.firstChoices()
	for c, digit := range seen {
		v.setAsRead(g, c, digit, entries[c])
	}
	if v.Uncertain = append(v.Uncertain, g.rules.Clashes(seen)...); len(v.Uncertain) == 0 {
		v.Uncertain = g.leastClear()
	}
	return v.tidied()
}

// setAsRead sets a cell that no solution sheds light on.
func (v *Verdict) setAsRead(g grid, c int, digit uint8, entry bool) {
	confidence := g.cells[c].Likelihood[digit]
	if v.set(g, c, digit, entry, confidence); confidence < legible || g.covered(c) {
		v.Uncertain = append(v.Uncertain, c)
	}
}

func (v *Verdict) set(g grid, c int, digit uint8, entry bool, confidence float64) {
	if entry {
		v.Entries[c] = digit
	} else {
		v.Givens[c] = digit
	}
	v.Confidence[c] = confidence
	if digit != g.cells[c].Best() {
		v.Corrected = append(v.Corrected, c)
	}
}

// nameDoubts lists the cells on which an unsure reading hangs. It falls back on
// the unclear ones where the search points nowhere, or was cut short.
func (v *Verdict) nameDoubts(g grid, rivals []reading, essential []int, thorough bool) {
	for _, rival := range rivals {
		v.doubtDifferences(g, &rival)
	}
	v.Uncertain = slices.Concat(v.Uncertain, v.Corrected, essential)
	if !thorough || len(v.Uncertain) == 0 {
		v.Uncertain = append(v.Uncertain, g.illegible()...)
	}
	if len(v.Uncertain) == 0 {
		v.Uncertain = g.leastClear()
	}
}

// doubtDifferences marks the clues that a rival reads differently, and the mistakes that it takes for clues.
func (v *Verdict) doubtDifferences(g grid, rival *reading) {
	for c, digit := range v.Givens {
		other := rival.clues[c]
		dropped := other == 0 && (rival.several || rival.solution[c] != digit)
		if other != digit && (other != 0 || dropped) && (other != v.solution[c] || v.Entries[c] == 0) {
			v.Uncertain = append(v.Uncertain, c)
			v.Confidence[c] = min(v.Confidence[c], g.cells[c].Likelihood[max(digit, v.Entries[c])])
		}
	}
}

// weighedAgainst withdraws the trust in v if another split plausibly leads to
// another solution. The clues on which the two disagree are then uncertain.
func (v Verdict) weighedAgainst(others []Verdict) Verdict {
	for _, other := range others {
		if !other.unique() || slices.Equal(other.solution, v.solution) || math.Exp(v.cost-other.cost) < rivalOdds {
			continue
		}
		v.Sure = false
		for c, digit := range v.Givens {
			if digit != 0 && digit != other.solution[c] || other.Givens[c] != 0 && other.Givens[c] != v.solution[c] {
				v.Uncertain = append(v.Uncertain, c)
			}
		}
	}
	return v.tidied()
}

// isContestedIn reports whether another verdict has the same solution, and found a plausible rival to it.
func (v Verdict) isContestedIn(other Verdict) bool {
	return other.contested && slices.Equal(other.solution, v.solution)
}

func (v Verdict) unique() bool { return v.solution != nil }

// tidied lists each uncertain cell once, in reading order.
func (v Verdict) tidied() Verdict {
	v.Uncertain = slices.Compact(slices.Sorted(slices.Values(v.Uncertain)))
	return v
}
