package rules

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// This file has the kinds that hold everywhere. Nothing is drawn for them, so a puzzle has to state them in words.

// A shownKind pairs a mark with the kind which says that every instance of it is shown.
type shownKind struct {
	mark, absence Kind
	family        []Kind // an edge with one of these marks is free of the rule
	fits          func(a, b uint8) bool
	relation      string // completes "the two cannot ..."
}

var shownKinds = []shownKind{
	{Consecutive, NonConsecutive, []Kind{Consecutive, Double}, areConsecutive, "differ by 1"},
	{Double, NonDouble, []Kind{Consecutive, Double}, areDouble, "be a digit and its double"},
	{V, NonV, []Kind{V, X}, makeFive, "add up to 5"},
	{X, NonX, []Kind{V, X}, makeTen, "add up to 10"},
}

func unseenKinds() []kindEntry {
	return []kindEntry{{
		kind: Knight, noun: "knight's move", title: "anti-knight", option: "knight", statement: "Cells a knight's move apart differ.",
		form: Everywhere, fixed: once(Knight), lower: differAt([2]int{1, 2}, [2]int{2, 1}, [2]int{1, -2}, [2]int{2, -1}),
	}, {
		kind: King, noun: "king's move", title: "anti-king", option: "king", statement: "Cells a king's move apart differ.",
		form: Everywhere, fixed: once(King), lower: differAt([2]int{1, 1}, [2]int{1, -1}), // its other moves stay in a row or a column
	},
		shownKinds[0].entry("dot", "nonconsecutive"), shownKinds[1].entry("dot", ""),
		shownKinds[2].entry("letter", ""), shownKinds[3].entry("letter", ""),
	}
}

func once(kind Kind) func(*Rules) ([]Constraint, error) {
	return func(*Rules) ([]Constraint, error) { return []Constraint{{Kind: kind}}, nil }
}

// pairsAt returns a constraint for every two cells that lie some rows and columns apart.
func (r *Rules) pairsAt(kind Kind, moves ...[2]int) (pairs []Constraint) {
	for i, c := range r.cells {
		for _, move := range moves {
			if other := r.moved(c, move[0], move[1]); other >= 0 {
				pairs = append(pairs, Constraint{Kind: kind, Cells: []int{i, other}})
			}
		}
	}
	return pairs
}

func differAt(moves ...[2]int) func(*Rules, Constraint, *Primitives) {
	return func(r *Rules, c Constraint, p *Primitives) {
		p.Groups = append(p.Groups, r.pairsAt(c.Kind, moves...)...)
	}
}

func (s shownKind) entry(mark, option string) kindEntry {
	return kindEntry{
		kind: s.absence, form: Everywhere, noun: "missing " + mark, title: "non-" + string(s.mark), option: option,
		statement: fmt.Sprintf("Side-by-side cells with no %s between them cannot %s.", mark, s.relation),
		fixed:     once(s.absence), lower: s.lower,
		explain: func(r *Rules, c Constraint, _ []int) string {
			return fmt.Sprintf("No %s lies between %s, so they cannot %s.", mark, english.List(r.Cells(c.Cells)), s.relation)
		},
	}
}

func (s shownKind) lower(r *Rules, _ Constraint, p *Primitives) {
	marked := map[[2]int]bool{}
	for _, c := range r.constraints {
		if slices.Contains(s.family, c.Kind) {
			marked[[2]int{slices.Min(c.Cells), slices.Max(c.Cells)}] = true
		}
	}
	allows := func(a, b uint8) bool { return !s.fits(a, b) }
	for _, edge := range r.pairsAt(s.absence, [2]int{0, 1}, [2]int{1, 0}) {
		if !marked[[2]int(edge.Cells)] {
			p.Pairs = append(p.Pairs, Pair{edge, edge.Cells[0], edge.Cells[1], allows})
		}
	}
}

// shownKindOf returns the pair that has a kind on either side, or the zero one.
func shownKindOf(kind Kind) shownKind {
	for _, s := range shownKinds {
		if kind == s.mark || kind == s.absence {
			return s
		}
	}
	return shownKind{}
}

// ShownKinds returns the marks of which a [Description] can say that every instance is shown.
func ShownKinds() (marks []Kind) {
	for _, shown := range shownKinds {
		marks = append(marks, shown.mark)
	}
	return marks
}
