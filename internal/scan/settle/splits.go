package settle

import "slices"

const (
	// strayHands digits may look handwritten in an app, under its cursor or a highlight.
	strayHands = 2
	// clearHand is the log odds from which a digit is plainly handwritten, or plainly not.
	clearHand = 3
	// underWay is a larger share of the cells than nearly any puzzle is printed with.
	underWay = 0.49
	// mostClashing is how many clues that clash may be mistakes in disguise.
	mostClashing = 3
)

// roles marks the cells whose digit, if they have one, is an entry.
type roles []bool

// A split is one way to tell clues from entries.
type split struct {
	entries  roles
	evident  bool // handwriting or colour shows it plainly
	borrowed []int
	// Up to mostDismissed of the suspects may be taken for mistakes.
	suspects      []int
	mostDismissed int
}

// splits returns the splits to try, the likeliest first. Part of the clues has the
// true solution or several, and clues mixed with entries have the true one or
// none. Only a split that errs both ways can have another.
func (g grid) splits() []split {
	digits := g.all(func(c int) bool { return g.cells[c].Best() != 0 })
	hand := g.handOdds(digits)
	written := where(digits, func(c int) bool { return hand[c] > 0 })
	clearlyWritten := where(digits, func(c int) bool { return hand[c] > clearHand })
	if g.copied || len(clearlyWritten) <= strayHands && g.all(g.covered) == nil {
		clearlyWritten = nil // these are clues, as far as anything shows
	}

	var evident, possible []roles
	if len(written) > strayHands && !g.copied {
		evident = g.byHand(hand)
	}
	evident = append(evident, g.byClues(digits, g.cluesByColour(digits)...)...)
	possible = g.byClues(digits, slices.Concat(g.cluesByWeight(digits), g.cluesByShade(digits))...)
	if len(written) > 0 {
		possible = append(possible, g.byHand(hand)...)
	}
	possible = append(possible, g.byClues(digits, digits)...)
	possible = append(possible, g.byClues(digits, g.cluesUnmarked(digits)...)...)
	if g.fewestClues() == 0 { // a Killer needs none, but that is the last thing to try
		possible = append(slices.DeleteFunc(possible, func(entries roles) bool { return slices.Equal(entries, g.byClues(digits, nil)[0]) }), g.byClues(digits, nil)...)
	}

	var list []split
	for i, entries := range slices.Concat(evident, possible) {
		isClue := func(c int) bool { return !entries[c] }
		known := slices.ContainsFunc(list, func(s split) bool { return slices.Equal(s.entries, entries) })
		if !known && (!slices.Contains(entries, true) || len(where(digits, isClue)) >= g.fewestClues()) {
			list = append(list, split{entries: entries, evident: len(list) == 0 && i < len(evident), borrowed: where(clearlyWritten, isClue)})
		}
	}
	// In a game under way, a wrong entry may look like a clue.
	if float64(len(digits)) >= underWay*float64(len(g.cells)) || len(list) > 1 {
		allClues := split{entries: make(roles, len(g.cells)), borrowed: clearlyWritten}
		list = append(list, g.withSuspects(list[0]), g.withSuspects(allClues))
	}
	return list
}

// byHand takes for entries what looks handwritten: on balance, then only plainly, then even faintly.
func (g grid) byHand(odds []float64) (all []roles) {
	for _, threshold := range []float64{0, clearHand, -clearHand} {
		entries := make(roles, len(g.cells))
		for c := range entries {
			entries[c] = odds[c] > threshold && !g.covered(c)
		}
		all = append(all, entries)
	}
	return all
}

// byClues takes each group in turn for the clues, and the other digits for entries.
func (g grid) byClues(digits []int, groups ...[]int) (all []roles) {
	for _, clues := range groups {
		entries := make(roles, len(g.cells))
		for _, c := range digits {
			entries[c] = !slices.Contains(clues, c)
		}
		all = append(all, entries)
	}
	return all
}

// withSuspects lets the clues of a split that clash be mistakes, or any one clue if none does.
func (g grid) withSuspects(s split) split {
	clues := g.firstChoices()
	for c, entry := range s.entries {
		if entry {
			clues[c] = 0
		}
	}
	s.evident, s.suspects, s.mostDismissed = false, g.rules.Clashes(clues), mostClashing
	if len(s.suspects) == 0 {
		s.suspects, s.mostDismissed = g.all(func(c int) bool { return clues[c] != 0 }), 1
	}
	return s
}
