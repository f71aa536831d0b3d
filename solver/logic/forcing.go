package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// forcingChain supposes a candidate, and finds that it leads to a clash by
// singles that each follow from just one digit before them.
func forcingChain(b *board, longest int) []*finding {
	return slices.DeleteFunc(b.refutations(true), func(f *finding) bool { return f.length > longest })
}

// forcingNet does the same with singles that may each need several.
func forcingNet(b *board) []*finding { return b.refutations(false) }

func (b *board) refutations(onlyChains bool) (found []*finding) {
	var t trial
	for _, supposed := range b.candidates(scope{b.blanks, b.allDigits}) {
		if t.run(b, supposed) {
			if r, isChain := t.refutation(b); isChain || !onlyChains {
				found = append(found, r.finding())
			}
		}
	}
	return found
}

// A refutation is what a trial needed to reach its clash: the supposed
// candidate, the digits that it forced, and last the clash.
type refutation []consequence

// refutation leaves out the consequences that played no part in the clash.
func (t *trial) refutation(before *board) (r refutation, isChain bool) {
	clash, isChain := len(t.steps)-1, true
	for _, i := range traceBack([]int{clash}, func(i int) []int {
		causes := t.causes(before, t.steps[i])
		isChain = isChain && (len(causes) < 2 || i == clash)
		return causes
	}) {
		r = append(r, t.steps[i])
	}
	return r, isChain
}

func (r refutation) finding() *finding {
	return &finding{
		removes:  []scope{r[0].scope()},
		premises: append(convert(r[1:], consequence.premise), convert(r, consequence.scope)...),
		length:   len(r) - 1,
		tell:     r.story,
	}
}

func (r refutation) story(b *board) story {
	supposed, forced, clash := r[0], r[1:len(r)-1], r[len(r)-1]
	s := story{
		start: supposed.cells, because: supposed.cells,
		working:    []string{b.say("Suppose %v.", b.isTrue(supposed.node))},
		highlights: b.madeTrue(Supposed, supposed.node, 1),
		clash:      clash.premise().cells.and(b.blanks),
	}
	var outcomes []string
	for i, step := range forced {
		s.working = append(s.working, b.say("Then %v: %v.", b.isTrue(step.node), step.why(b)))
		s.highlights = append(s.highlights, b.madeTrue(FirstColour, step.node, len(s.working))...)
		s.because = s.because.or(step.cells)
		format := "%v %v"
		if i == 0 || step.cells.size() > 1 {
			format = "%v would be %v"
		}
		outcomes = append(outcomes, b.say(format, anyOf(step.cells), step.digit))
	}
	end := b.say("%v would have no candidate left", clash.cells)
	if clash.house != nil {
		end = b.say("%v would have no place for %v", clash.house, clash.digit)
		s.clash = s.clash.and(b.places[clash.digit])
	}
	s.working = append(s.working, "Then "+end+".")
	s.highlights = append(s.highlights, b.highlight(SecondColour, s.clash, clash.premise().digits)...)
	s.text = b.say("If %v were %v, then %v, which cannot be.", supposed.cells, supposed.digit, english.List(append(outcomes, end)))
	return s
}

func (c consequence) why(b *board) string {
	if c.house == nil {
		return "it has no other candidate left"
	}
	return b.say("%v has no other place left for it", c.house)
}
