// Package rulefit turns the signs that a grid's cells show into ranked guesses at its rules.
//
// A side lies between two cells, and is a border if it parts two regions or two cages. A
// choice is one thing that the readers had to decide, such as whether a side is a border.
// A repair departs from their first choice. Its cost is the log odds against it, as in
// package settle, and a guess costs what its repairs cost together.
//
// A rule that was neither seen nor asked for is never relied on, and that holds for boxes too: it could make
// another game, or a puzzle with a hidden clue, seem to have one solution. A rule that was seen is never dropped in silence.
package rulefit

import (
	"cmp"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// surest is the highest cost of one repair, since the readers' errors are not as rare as they think.
	surest = 10
	// lastResort is the cost of a guess that leaves out what cannot be read.
	lastResort = 13
	// reach is how much more than the cheapest guess another may cost.
	reach = 18
	// mostGuesses bounds the work of the solver.
	mostGuesses = 80
	// mustBeTried is the cost beyond a guess's own within which its rivals lie. If one of those is left untried, the guess is in doubt.
	mustBeTried = 3.5
)

// A Guess is rules that a grid may have.
type Guess struct {
	Rules   *rules.Rules
	Cost    float64 // beyond that of the readers' first choices
	Repairs []Part
	Unclear []Part // what a person must confirm, whatever the solver finds
	// LacksRule is set if the grid shows the signs of a further rule, which is not known.
	LacksRule bool
	// Incomplete is set if these rules or the picture leave something out, so that it is no surprise if several solutions fit.
	Incomplete bool
	// IfSeveral is the least that it costs for them to have several, since other rules would then explain the picture better.
	IfSeveral float64

	meanings []meaning
}

// Assumes reports whether the guess gives a meaning to what the picture cannot tell.
func (g Guess) Assumes() bool {
	return slices.ContainsFunc(g.Unclear, func(p Part) bool { return p.Kind.IsAssumption() })
}

// A Part is a [rules.Part] with its cells as indexes.
type Part struct {
	Kind  rules.PartKind
	Cells []int
	Was   int // the sum that the readers saw, if it was repaired
}

// MissingFrom returns those of some parts that a list lacks, each once.
func MissingFrom(list, parts []Part) (missing []Part) {
	for _, p := range parts {
		equals := func(other Part) bool { return p.Kind == other.Kind && slices.Equal(p.Cells, other.Cells) }
		if !slices.ContainsFunc(list, equals) && !slices.ContainsFunc(missing, equals) {
			missing = append(missing, p)
		}
	}
	return missing
}

// GridSigns are the signs of a grid's cells, row by row.
type GridSigns struct {
	Size  int
	Signs []evidence.Signs
	Asking

	// These are set once its marks have been read.
	Marks        []evidence.Marks
	Filled       []bool // the cell holds a large symbol
	OutsideClues int
	spots        []spot

	overlap *overlap // nil for one grid
}

// WithSigns returns the grid with a copy of what a network saw in its cells, and with what the fills and lines of its plan add to that.
func (g GridSigns) WithSigns(signs []evidence.Signs, plan evidence.Plan) GridSigns {
	g.Signs = slices.Clone(signs)
	g.weighByFills(plan)
	g.weighByHeavyLines(plan)
	return g
}

// Asking is what the user says of every grid.
type Asking struct {
	Asked    []rules.Kind // it has these, whether or not they show
	AllShown bool         // so is every instance of its dots and letters
}

// An option is one way to fill in some of the rules.
type option struct {
	fill             func(*rules.Description)
	cost, ifSeveral  float64
	repairs, unclear []Part
	meanings         []meaning
	incomplete       bool
	explainsSigns    bool // it gives a meaning to those of a foreign rule
}

// Guesses returns the rules that the grid may have, the cheapest first.
func (g GridSigns) Guesses(symbols rules.Symbols) (guesses []Guess) {
	var grids []rules.Cell
	if g.overlap != nil {
		grids = g.overlap.boxes.Grids()
	}
	all := []option{{fill: func(d *rules.Description) { d.Size, d.Symbols, d.Grids = g.Size, symbols, grids }}}
	for _, options := range [][]option{g.regions(), g.diagonals(), g.windows(), g.cages(), g.marks(), g.shading(), g.unseen()} {
		all = cheapest(combine(all, options))
	}
	isForeign := g.ShowsForeignRule()
	for _, o := range all {
		var description rules.Description
		o.fill(&description)
		lacksRule := isForeign && !o.explainsSigns || g.ShowsOutsideClues()
		if r, err := description.Rules(); err == nil {
			guesses = append(guesses, Guess{r, o.cost, o.repairs, o.unclear, lacksRule, lacksRule || o.incomplete, o.ifSeveral, o.meanings})
		}
	}
	return guesses
}

func combine(some, others []option) (both []option) {
	for _, a := range some {
		for _, b := range others {
			both = append(both, option{
				fill: func(d *rules.Description) { a.fill(d); b.fill(d) },
				cost: a.cost + b.cost, repairs: slices.Concat(a.repairs, MissingFrom(a.repairs, b.repairs)), unclear: slices.Concat(a.unclear, b.unclear),
				meanings: slices.Concat(a.meanings, b.meanings), incomplete: a.incomplete || b.incomplete, explainsSigns: a.explainsSigns || b.explainsSigns, ifSeveral: max(a.ifSeveral, b.ifSeveral),
			})
		}
	}
	return both
}

// cheapest sorts options, and drops those that are out of reach or too many.
func cheapest(options []option) []option {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	if i := slices.IndexFunc(options, func(o option) bool { return o.cost > options[0].cost+reach }); i >= 0 {
		options = options[:i]
	}
	if len(options) <= mostGuesses {
		return options
	}
	kept, untried := options[:mostGuesses], options[mostGuesses]
	for i, o := range kept {
		if untried.cost < o.cost+mustBeTried {
			kept[i].unclear = slices.Concat(o.unclear, MissingFrom(o.repairs, untried.repairs))
		}
	}
	return kept
}

// without is the option that adds nothing.
func without(cost float64) option { return option{fill: func(*rules.Description) {}, cost: cost} }

func (g GridSigns) asks(kind rules.Kind) bool { return slices.Contains(g.Asked, kind) }

func (g GridSigns) count(test func(*evidence.Signs) bool) (cells int) {
	for c := range g.Signs {
		if test(&g.Signs[c]) {
			cells++
		}
	}
	return cells
}
