package rulefit

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file has the options for what a picture cannot tell. Each is an assumption for a person to confirm, unless they have asked for it.

// What it costs to assume a meaning at all, and one that is not the usual. Together they are less than a puzzle with several solutions costs.
const assumptionCost, unusualCost = 1.5, 1.5

// A meaning is what an option takes some part for. The usual one tells two parts of a kind apart, such as lines of two colours.
type meaning struct {
	of           rules.PartKind
	usual, taken rules.Kind
}

// meaningless is the option that takes a part for nothing more than it shows.
func meaningless(of rules.PartKind, cost float64) option {
	o := without(cost)
	o.meanings = []meaning{{of: of}}
	return o
}

// Contradicts reports whether the guess answers otherwise what a person is asked about another.
func (g Guess) Contradicts(other Guess) bool {
	return slices.ContainsFunc(other.meanings, func(asked meaning) bool {
		differs := func(m meaning) bool {
			return m.of == asked.of && m.taken != asked.taken && (m.taken == "" || m.usual == asked.usual)
		}
		return slices.ContainsFunc(other.Unclear, func(p Part) bool { return p.Kind == asked.of }) && slices.ContainsFunc(g.meanings, differs)
	})
}

// unassuming is the option that assumes nothing of a part. It gives way to one that makes the solution unique.
func unassuming(of rules.PartKind) option {
	o := meaningless(of, 0)
	o.ifSeveral = assumptionCost + unusualCost + 0.5
	return o
}

// assuming returns an option for each kind that a part may stand for, or for those of them that were asked for.
func (g GridSigns) assuming(part Part, usual rules.Kind, groups [][]int) (options []option) {
	kinds := part.Kind.Meanings()
	isAsked := slices.ContainsFunc(kinds, g.asks)
	for _, kind := range kinds {
		o := option{meanings: []meaning{{part.Kind, usual, kind}}, fill: func(d *rules.Description) {
			for _, cells := range groups {
				describe(d, kind, cells)
			}
		}}
		if kind != usual {
			o.cost = unusualCost
		}
		if !isAsked {
			o.unclear = []Part{part}
		}
		if !isAsked || g.asks(kind) {
			options = append(options, o)
		}
	}
	return options
}

// lineMeanings gives the lines of one colour one meaning.
func (g GridSigns) lineMeanings(d *drawing) []option {
	byUsual, options := map[rules.Kind][][]int{}, []option{without(0)}
	for _, l := range d.lines {
		byUsual[l.usualMeaning()] = append(byUsual[l.usualMeaning()], l.cells)
	}
	for _, usual := range rules.PartLines.Meanings() {
		if lines := byUsual[usual]; lines != nil {
			options = combine(options, g.assuming(Part{Kind: rules.PartLines, Cells: lines[0][:1]}, usual, lines))
		}
	}
	return options
}

func (l line) usualMeaning() rules.Kind {
	const coloured = 7 // tones of a plan
	switch {
	case max(l.tint.Blue, l.tint.Red) < -coloured: // green
		return rules.Whisper
	case min(l.tint.Blue, l.tint.Red) > coloured: // purple
		return rules.Renban
	}
	return rules.Palindrome
}

// strangeMeanings are those of shapes that stand for no rule in particular. Setters mark odd or even cells with all sorts.
func (g GridSigns) strangeMeanings(d *drawing) []option {
	const strayCost, ignoringCost = 4, 3 // for each of a few, and for all of many
	if !d.showsForeignRule() || d.strange == nil {
		stray := without(strayCost * float64(len(d.strange)))
		stray.unclear = convert(d.strange, func(c int) Part { return Part{Kind: rules.PartBadge, Cells: []int{c}} })
		return []option{stray}
	}
	options := g.cellMeanings(d.strange, nil)
	for i := range options {
		options[i].explainsSigns = d.unexplained == nil
	}
	return append(options, meaningless(rules.PartShading, ignoringCost))
}

// cellMeanings are those of some cells that are marked alike, and may make up regions.
func (g GridSigns) cellMeanings(cells []int, regions [][]int) []option {
	part := Part{Kind: rules.PartShading, Cells: cells[:1]}
	if regions != nil {
		return g.assuming(part, rules.Extra, regions)
	}
	return g.assuming(part, rules.Even, [][]int{cells})
}

// dotMeanings start with the dots and letters as they stand. That needs no confirming, since no more could change its one solution.
func (g GridSigns) dotMeanings(d *drawing) []option {
	var shown []rules.Kind
	for _, kind := range rules.ShownKinds() {
		if d.has(kind) {
			shown = append(shown, kind)
		}
	}
	if shown == nil {
		return []option{without(0)}
	}
	allShown := option{meanings: []meaning{{of: rules.PartAllShown, taken: "all"}}, fill: func(d *rules.Description) { d.AllShown = append(d.AllShown, shown...) }}
	first := d.constraints[slices.IndexFunc(d.constraints, func(c rules.Constraint) bool { return c.Kind == shown[0] })].Cells[:1]
	options := []option{allShown}
	if !g.AllShown {
		allShown.cost, allShown.unclear = assumptionCost, []Part{{Kind: rules.PartAllShown, Cells: first}}
		options = []option{unassuming(rules.PartAllShown), allShown}
	}
	if !d.has(rules.Double) || d.has(rules.Consecutive) {
		return options
	}
	// Dots of one sort are often filled, whatever they mean.
	asWhite := option{fill: rules.WhitenDots, cost: unusualCost, unclear: []Part{{Kind: rules.PartDots, Cells: first}}}
	asWhite.meanings = []meaning{{of: rules.PartDots, taken: rules.Consecutive}}
	return combine(options, []option{meaningless(rules.PartDots, 0), asWhite})
}

// unseen adds the rules that were asked for and are never drawn.
func (g GridSigns) unseen() []option {
	return []option{{fill: func(d *rules.Description) {
		for _, kind := range g.Asked {
			if kind == rules.NonConsecutive {
				d.AllShown = append(d.AllShown, rules.Consecutive)
			} else if kind.Form() == rules.Everywhere {
				describe(d, kind, nil)
			}
		}
	}}}
}
