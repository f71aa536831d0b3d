package settle

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// strayHands digits may look handwritten in an app, under its cursor or a highlight.
	strayHands = 2
	// clearHand is the log odds from which a digit is plainly handwritten.
	clearHand = 3
	// The log odds of an entry for a digit that looks like the clues: where nothing speaks for one, and in a game under way.
	plainClue, mayBeMistake = -12, -0.5
)

// A split is one way in which a page may set entries apart from clues.
type split struct {
	entryOdds []float64 // by cell: the log odds that its digit is an entry
	cost      float64   // for how little the ink speaks for it
	// byChance is set if light or wear could have made it. Part of the clues always has
	// several solutions, so such a split counts only if it leaves one.
	byChance bool
}

func (s split) isEntry(c int) bool { return s.entryOdds[c] > 0 }

// splits returns those that the ink suggests, the cheapest first: by hand, by an app's styles, or in no way that shows.
func (g grid) splits() []split {
	// What each costs. Colour is the usual way, unless there is handwriting.
	const byColour, byOtherStyle, unplayed, unmarked, againstInk, eachFurther = 0, 1, 1.5, 1.6, 2.5, 0.1
	digits := g.all(func(c int) bool { return g.cells[c].Best() != 0 })
	hand, coloured := g.handOdds(digits), g.cluesByColour(digits)
	isWritten := !g.copied && len(where(digits, func(c int) bool { return hand[c] > 0 })) > strayHands
	isUnderWay := g.isUnderWay(g.firstChoices())

	var all []split
	add := func(s split, cost float64) {
		s.cost = cost + eachFurther*float64(len(all))
		if !g.copied {
			s.cost += writtenCost(where(digits, func(c int) bool { return !s.isEntry(c) }), hand, isWritten)
		}
		all = append(all, s)
	}
	addStyles := func(groups [][]int, cost float64, firstIsEvident bool) {
		for i, clues := range groups {
			s := g.byStyle(digits, clues, i > 0 || !firstIsEvident)
			isKnown := func(other split) bool {
				return len(where(digits, func(c int) bool { return s.isEntry(c) != other.isEntry(c) })) == 0
			}
			if len(clues) >= g.fewestClues() && len(clues) < len(digits) && !slices.ContainsFunc(all, isKnown) {
				add(s, cost)
			}
		}
	}
	ignoringInk := 0.0
	if isUnderWay && coloured != nil {
		ignoringInk = againstInk
	}
	if isWritten {
		add(g.byHand(digits, hand), 0)
		addStyles(coloured, byColour+againstInk, false)
	} else {
		addStyles(coloured, byColour, true)
		addStyles(slices.Concat(g.cluesByWeight(digits), g.cluesByShade(digits)), byOtherStyle, false)
	}
	if !isWritten && !g.copied {
		add(g.byHand(digits, hand), unplayed+ignoringInk)
	}
	add(g.unmarked(digits, isUnderWay), unmarked+ignoringInk)
	if g.rules.Has(rules.Cage) || isUnderWay { // it may need no clues
		addStyles([][]int{nil}, unmarked, false)
	}
	slices.SortStableFunc(all, func(a, b split) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// writtenCost is that of taking some digits for clues, as far as they are plainly handwritten.
// Where many look so, the typeface may be at fault, and then the plainest few are free.
func writtenCost(clues []int, hand []float64, manyLookWritten bool) (cost float64) {
	if manyLookWritten {
		slices.SortFunc(clues, func(a, b int) int { return cmp.Compare(hand[b], hand[a]) })
		clues = clues[min(strayHands, len(clues)):]
	}
	for _, c := range clues {
		cost += max(hand[c]-clearHand, 0)
	}
	return cost
}

// byHand takes for entries what looks handwritten. The less there is of that, the plainer it must be.
func (g grid) byHand(digits []int, hand []float64) split {
	const unseen = 0.15 // of an entry, which every grid is counted to have
	written := len(where(digits, func(c int) bool { return hand[c] > 0 }))
	rarity := min(math.Log((float64(written)+unseen)/float64(len(digits)-written+1)), 0)
	s := split{entryOdds: make([]float64, len(g.cells))}
	for c := range s.entryOdds {
		if s.entryOdds[c] = hand[c] + rarity; g.covered(c) {
			s.entryOdds[c] = min(s.entryOdds[c], 0)
		}
	}
	return s
}

// byStyle takes some digits for the clues, and the others for entries.
func (g grid) byStyle(digits, clues []int, byChance bool) split {
	const inStyle, outOfStyle = -4, 4
	s := split{entryOdds: slices.Repeat([]float64{plainClue}, len(g.cells)), byChance: byChance}
	for _, c := range digits {
		if !slices.Contains(clues, c) {
			s.entryOdds[c] = outOfStyle
		} else if !byChance {
			s.entryOdds[c] = inStyle
		}
	}
	return s
}

// unmarked takes every digit for a clue. In a game under way any may be a mistake all the same, and so may one that an app has tinted.
func (g grid) unmarked(digits []int, isUnderWay bool) split {
	s := split{entryOdds: slices.Repeat([]float64{plainClue}, len(g.cells))}
	tinted := g.oddOnes(digits)
	for _, c := range digits {
		switch {
		case slices.Contains(tinted, c) && !g.copied:
			s.entryOdds[c] = 0
		case isUnderWay:
			s.entryOdds[c] = mayBeMistake
		}
	}
	return s
}
