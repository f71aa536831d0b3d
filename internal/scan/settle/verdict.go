package settle

import (
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// rivalOdds is the most that all rivals together may weigh against a reading that is relied on.
	rivalOdds = 0.004
	// notableOdds is the least that one rival weighs if what it differs in is worth a look.
	notableOdds = rivalOdds / 4
	// mostMistakes separates a player's slips from a solution that is not the player's.
	mostMistakes = 6
	// surprising is the cost of repairs that go against the picture, and do not just settle what it left open.
	surprising = 2
)

// A Verdict is what a grid is believed to show.
type Verdict struct {
	Rules           *rules.Rules
	Givens, Entries rules.Digits
	// Sure is set when the givens have one solution, and no plausible reading has another.
	Sure bool
	// Firm is set when it is Sure, or would be but for what it assumes.
	Firm       bool
	Confidence []float64 // in each cell's digit, or in its having none

	FirstRead      rules.Digits   // the readers' first choices
	Corrected      []int          // the cells in which that was overruled
	CorrectedParts []rulefit.Part // and likewise the parts of the rules
	Uncertain      []int          // the cells that a person should look at; never none, if the givens have one solution and it is not Sure
	UncertainParts []rulefit.Part // their cells are Uncertain too

	solution rules.Digits // nil unless the givens have exactly one
}

// HasOneSolution reports whether the givens have one, be the reading sure or not.
func (v Verdict) HasOneSolution() bool { return v.solution != nil }

// Agrees reports whether two verdicts have the same one solution.
func (v Verdict) Agrees(other Verdict) bool {
	return v.HasOneSolution() && slices.Equal(v.solution, other.solution)
}

// Doubt names some cells, if there are any, for a reason that their evidence does not show.
func (v *Verdict) Doubt(cells []int) {
	if len(cells) > 0 {
		v.Sure, v.Firm, v.Uncertain = false, false, slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.Uncertain, cells))))
	}
}

func (s *search) newVerdict() Verdict {
	return Verdict{
		Rules: s.rules, Givens: s.blank(), Entries: s.blank(), Confidence: make([]float64, len(s.cells)),
		FirstRead: s.firstChoices(), CorrectedParts: s.guess.Repairs, UncertainParts: s.guess.Unclear,
	}
}

// verdictOn weighs the best reading against its rivals, and names all on which it hangs.
func (f *field) verdictOn(best *reading) Verdict {
	if best.several {
		return best.ambiguous().doubting()
	}
	v, mistakes := best.solved()
	if best.guess.LacksRule && best.isUnderWay(v.Givens) { // some are entries, which that rule may fault
		v.UncertainParts = append(slices.Clip(v.UncertainParts), rulefit.Part{Kind: rules.PartSigns, Cells: []int{0}})
	}
	if best.guess.LacksRule || best.guess.Cost > surprising && v.mendsAMarkAmongOtherSurprises(mistakes) { // either leaves more room for a wrong repair
		v.UncertainParts = append(slices.Clip(v.UncertainParts), v.CorrectedParts...)
	}
	rivals, against := f.rivalsOf(best), f.oddsOfMisprint(best)
	for _, r := range rivals {
		against += r.odds
	}
	isMisread := func(p rulefit.Part) bool { return !p.Kind.IsAssumption() }
	if v.Firm = against < rivalOdds && mistakes <= mostMistakes && !slices.ContainsFunc(v.UncertainParts, isMisread); v.Firm {
		v.Sure = v.UncertainParts == nil
		return v.markingParts()
	}
	for _, r := range rivals {
		if r.odds > notableOdds {
			v.doubtDifferences(best, r.reading)
		}
	}
	if v.Uncertain = append(v.Uncertain, v.Corrected...); len(v.Uncertain)+len(v.UncertainParts)+len(v.CorrectedParts) == 0 {
		v.Uncertain = best.leastClear()
	}
	return v.doubting()
}

// mendsAMarkAmongOtherSurprises reports whether one misread mark might explain them all. No total checks marks, as one does sums.
func (v Verdict) mendsAMarkAmongOtherSurprises(mistakes int) bool {
	isMark := func(p rulefit.Part) bool {
		return p.Kind == rules.PartSide || p.Kind == rules.PartLink || p.Kind == rules.PartBadge
	}
	return slices.ContainsFunc(v.CorrectedParts, isMark) && len(v.CorrectedParts)+len(v.Corrected)+mistakes > 1
}

// solved reads each cell in the light of the reading's one solution, and counts the mistakes.
func (r *reading) solved() (v Verdict, mistakes int) {
	v = r.newVerdict()
	v.solution = r.solution
	isEntry := func(c int) bool { return r.split.isEntry(c) && r.clues[c] == 0 }
	played := r.all(func(c int) bool { return isEntry(c) && r.cells[c].Best() != 0 }) != nil || r.isUnderWay(r.firstChoices())
	confirmed := sync.OnceValue(func() shapes {
		return r.shapesOf(r.all(func(c int) bool { return r.mayBeWritten(c) && r.cells[c].Best() == r.solution[c] }))
	})
	for c, cell := range r.cells {
		if r.mayBeWritten(c) && !r.copied && cell.Best() != r.solution[c] {
			cell = r.inThisHand(c, confirmed())
		}
		p := posteriorOf(&cell, r.solution[c], r.clues[c] != 0)
		if r.clues[c] != 0 {
			p.digit = r.clues[c]
		}
		wrong := p.digit != 0 && p.digit != r.solution[c]
		if wrong {
			mistakes++
		}
		// A wrong digit can only be an entry. If nothing else is one, it may as well be a misprint or a misreading.
		v.set(c, p.digit, isEntry(c) || wrong, p.probability)
		if p.wrong > possibleMistake && (!p.isSure || !wrong) || wrong && !played || p.digit == 0 && r.mayHideDigit(c) {
			v.Uncertain = append(v.Uncertain, c)
		}
	}
	return v, mistakes
}

// ambiguous takes the clues from a reading with several solutions, and the entries as they were read.
func (r *reading) ambiguous() Verdict {
	const likely = 0.5 // the least probability of an entry's digit
	v := r.newVerdict()
	for c, digit := range r.firstChoices() {
		switch isEntry := r.split.isEntry(c) && r.clues[c] == 0; {
		case isEntry && r.cells[c].Clarity() < likely:
			v.setAsRead(r.grid, c, 0, true)
		case isEntry:
			v.setAsRead(r.grid, c, digit, true)
		case r.clues[c] == 0 && digit != 0 && r.cells[c].Sureness() > legible: // it fits no solution, but it is there
			v.set(c, digit, true, r.cells[c].Sureness())
			v.Uncertain = append(v.Uncertain, c)
		default:
			v.setAsRead(r.grid, c, r.clues[c], false)
		}
	}
	return v
}

// asRead takes every cell as it looks, since no reading that the picture allows has a solution.
func (s *search) asRead() Verdict {
	v, seen := s.newVerdict(), s.firstChoices()
	for c, digit := range seen {
		v.setAsRead(s.grid, c, digit, s.split.isEntry(c))
	}
	if v.Uncertain = append(v.Uncertain, s.rules.Clashes(seen)...); len(v.Uncertain) == 0 {
		v.Uncertain = s.leastClear()
	}
	return v.doubting()
}

// setAsRead sets a cell that no solution sheds light on.
func (v *Verdict) setAsRead(g grid, c int, digit uint8, entry bool) {
	confidence := g.cells[c].Likelihood[digit]
	if v.set(c, digit, entry, confidence); confidence < legible || g.covered(c) {
		v.Uncertain = append(v.Uncertain, c)
	}
}

func (v *Verdict) set(c int, digit uint8, entry bool, confidence float64) {
	if entry {
		v.Entries[c] = digit
	} else {
		v.Givens[c] = digit
	}
	v.Confidence[c] = confidence
	if digit != v.FirstRead[c] {
		v.Corrected = append(v.Corrected, c)
	}
}

// doubtDifferences marks the parts and the clues that a rival reads otherwise, and the mistakes that it takes for clues.
func (v *Verdict) doubtDifferences(best, rival *reading) {
	v.UncertainParts = slices.Concat(v.UncertainParts, rulefit.MissingFrom(best.guess.Repairs, rival.guess.Repairs))
	if rival.clues == nil { // its search was cut short
		v.Uncertain = append(v.Uncertain, best.illegible()...)
		return
	}
	for c, digit := range v.Givens {
		other := rival.clues[c]
		dropped := other == 0 && (rival.several || rival.solution[c] != digit)
		if other != digit && (other != 0 || dropped) && (other != v.solution[c] || v.Entries[c] == 0) {
			v.Uncertain = append(v.Uncertain, c)
			v.Confidence[c] = min(v.Confidence[c], best.cells[c].Likelihood[max(digit, v.Entries[c])])
		}
	}
}

// doubting finishes a verdict that is not sure. Its repairs are then in doubt too, and each doubt is listed once.
func (v Verdict) doubting() Verdict {
	v.UncertainParts = rulefit.MissingFrom(nil, slices.Concat(v.UncertainParts, v.CorrectedParts))
	return v.markingParts()
}

func (v Verdict) markingParts() Verdict {
	for _, part := range v.UncertainParts {
		v.Uncertain = append(v.Uncertain, part.Cells...)
	}
	v.Uncertain = slices.Compact(slices.Sorted(slices.Values(v.Uncertain)))
	return v
}
