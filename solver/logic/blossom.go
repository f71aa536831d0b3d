package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// deathBlossom finds a cell, the stem, of which each candidate takes a digit from an
// almost locked set, a petal. Whichever it is, a petal then needs the same other digit.
func deathBlossom(b *board) (found []*finding) {
	sets := almostLockedSets(b)
	slices.SortStableFunc(sets, func(s, t strongLink) int { return s.set.size() - t.set.size() })
	for stem := range b.blanks.without(b.cellsWith(2)).all() {
		petals := b.petalsAround(stem, sets)
		for digit := range (b.allDigits &^ b.options[stem]).All() {
			for target := range b.ruledOutByAll(stem, petals[digit]).all() {
				found = append(found, b.blossomFor(stem, target, petals[digit]).finding(b))
			}
		}
	}
	return found
}

// A petal is an inference that a candidate of the stem sets off.
type petal struct {
	inference
	rulesOut cellSet // the places of its digit
}

// petalsAround returns the petals that rule something out, by the digit that they make true.
func (b *board) petalsAround(stem cell, sets []strongLink) map[uint8][]petal {
	petals := map[uint8][]petal{}
	for i := range sets {
		for _, from := range sets[i].nodes {
			if !b.options[stem].Has(from.digit) || !from.cells.within(b.peers[stem]) {
				continue
			}
			for _, to := range sets[i].nodes {
				if seen := b.seeingAll(to.cells, b.places[to.digit]); !seen.empty() {
					petals[to.digit] = append(petals[to.digit], petal{inference{&sets[i], from, to}, seen})
				}
			}
		}
	}
	return petals
}

// ruledOutByAll returns the places that some petal rules out for each candidate of the stem.
func (b *board) ruledOutByAll(stem cell, petals []petal) cellSet {
	var byCandidate [len(b.places)]cellSet
	for _, p := range petals {
		byCandidate[p.from.digit] = byCandidate[p.from.digit].or(p.rulesOut)
	}
	common := b.allCells
	for digit := range b.options[stem].All() {
		common = common.and(byCandidate[digit])
	}
	return common
}

type blossom struct {
	stem   cell
	petals []petal // one for each candidate
}

// blossomFor picks the first petal for each candidate that rules a target out.
func (b *board) blossomFor(stem, target cell, petals []petal) blossom {
	bl := blossom{stem: stem}
	for digit := range b.options[stem].All() {
		i := slices.IndexFunc(petals, func(p petal) bool { return p.from.digit == digit && p.rulesOut.has(target) })
		bl.petals = append(bl.petals, petals[i])
	}
	return bl
}

// outcome returns the claim that holds whatever the stem is.
func (bl blossom) outcome() (n node) {
	for _, p := range bl.petals {
		n = node{p.to.digit, n.cells.or(p.to.cells)}
	}
	return n
}

func (bl blossom) finding(b *board) *finding {
	outcome := bl.outcome()
	f := &finding{
		removes:  []scope{{b.seenByAll(outcome.cells), digitOf(outcome.digit)}},
		premises: []scope{{cellOf(bl.stem), b.allDigits}}, tell: bl.story,
	}
	for _, p := range bl.petals {
		f.premises, f.length = append(f.premises, p.premise()), f.length+p.set.size()
	}
	return f
}

func (bl blossom) story(b *board) story {
	stem := cellOf(bl.stem)
	s := story{start: stem, because: stem}
	for i, p := range bl.petals {
		choice := node{p.from.digit, stem}
		s.working = append(s.working, p.words(b, b.say("If %v, then", b.isTrue(choice))))
		s.links = append(s.links, b.link(choice, p.from, false), b.link(p.from, p.to, true))
		s.highlights = slices.Concat(s.highlights, b.madeTrue(FirstColour, p.to, i+1), b.highlight(SecondColour, p.from.cells, digitOf(p.from.digit)))
		s.because = s.because.or(p.set)
	}
	s.highlights = append(s.highlights, b.highlight(Pattern, s.because, b.allDigits)...)
	choices := convert(bl.petals, func(p petal) string { return b.say("%v", p.from.digit) })
	s.text = b.say("Whether %v is %v, it follows that %v.", stem, english.Choice(choices), b.isTrue(bl.outcome()))
	return s
}
