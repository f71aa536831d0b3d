package logic

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A finding is a pattern on the board and what follows from it.
type finding struct {
	*technique
	grid int    // which of the [grids] it lies in
	rule *group // the constraint that it follows from, if it is named after that

	fills   candidate // the digit to place, or zero
	removes []scope   // or else the candidates to remove

	// The pattern holds only because candidates within these scopes are gone.
	// That is how a finding is traced to the earlier ones that it needs.
	premises []scope

	// length counts the links of a chain, or the like. It is 0 for a pattern of fixed size.
	length int

	// tell is a function because few findings are ever told. It is given the board that
	// the player sees, which still has the candidates that untold findings removed.
	tell func(*board) story
}

// A story is a finding in words and as a picture.
type story struct {
	text       string
	working    []string
	because    cellSet
	groups     []*group // in which the pattern lies
	start      cellSet  // of a chain
	highlights []Highlight
	links      []Link
	clash      cellSet
	cages      []sum
}

// A scope is some digits in some cells.
type scope struct {
	cells  cellSet
	digits rules.Set
}

// cellsFor returns the cells in which some scopes cover a digit.
func cellsFor(digit uint8, scopes []scope) (cells cellSet) {
	for _, s := range scopes {
		if s.digits.Has(digit) {
			cells = cells.or(s.cells)
		}
	}
	return cells
}

// title returns the name of the finding's technique, and what that is.
func (f *finding) title() (name, meaning string) {
	if f.rule != nil {
		return f.rule.Kind.Noun(), f.rule.Kind.Statement()
	}
	return f.name, about[f.name]
}

func (f *finding) places() bool { return f.fills.digit != 0 }

// deduction tells a finding on the board that the player sees.
func (f *finding) deduction(b *board) Deduction {
	s := f.tell(b)
	nudge, where := b.nudge(f, s)
	d := Deduction{
		Nudge: nudge, Where: b.list(where),
		Text: s.text, Working: s.working, Because: b.list(s.because), Removes: b.marks(f.removes...),
		Diagram: Diagram{Shaded: b.list(cellsOfAll(s.groups)), Links: s.links, Clash: b.list(s.clash)},
	}
	d.Technique, d.About = f.title()
	for _, cage := range s.cages {
		d.Diagram.Cages = append(d.Diagram.Cages, CageSum{b.list(cage.cells), cage.total})
	}
	var outcome []Highlight
	if f.places() {
		outcome = b.highlight(Placed, cellOf(f.fills.cell), digitOf(f.fills.digit))
		outcome = append(outcome, b.recall(f.premises, &d)...)
	} else {
		d.Text += " That rules out " + b.listing(f.removes) + "."
		for _, m := range d.Removes {
			if !slices.Contains(s.highlights, Highlight{m, Supposed, 1}) {
				outcome = append(outcome, Highlight{Candidate: m, Role: Removed})
			}
		}
	}
	d.Diagram.Highlights = firstOfEach(append(outcome, s.highlights...))
	return d
}

// recall adds to the words of a single the candidates that it needs to be gone, and that no digit of its own grid
// rules out. It returns those that only earlier steps have ruled out, for the picture.
func (b *board) recall(premises []scope, d *Deduction) (highlights []Highlight) {
	earlier := board{ruleTables: b.ruleTables}
	for digit := range b.allDigits.All() {
		earlier.places[digit] = b.blanks.without(b.seenByAny(b.holders[digit])).without(b.places[digit])
	}
	var outside []int // the cells of other grids whose digits do
	seen := map[int]cellSet{}
	for _, c := range earlier.candidates(premises...) {
		peers := b.rules.Peers(b.indexes[c.cell])
		peers = slices.Concat(slices.DeleteFunc(slices.Clone(outside), func(i int) bool { return !slices.Contains(peers, i) }), peers)
		n := slices.IndexFunc(peers, func(i int) bool { return b.digits[i] == c.digit })
		if n < 0 {
			highlights = append(highlights, Highlight{Candidate: Candidate{b.name(c.cell), int(c.digit)}, Role: Earlier})
			continue
		}
		earlier.places[c.digit] = earlier.places[c.digit].without(cellOf(c.cell))
		outside, seen[peers[n]] = appendNew(outside, peers[n]), seen[peers[n]].or(cellOf(c.cell))
	}
	if outside != nil {
		sights := convert(outside, func(i int) string { return b.say("the %v in %v sees %v", b.digits[i], b.rules.Cell(i), seen[i]) })
		d.Text, d.Because = d.Text+" From another grid, "+strings.Join(sights, "; ")+".", append(d.Because, b.rules.Cells(outside)...)
	}
	if gone := earlier.listing(premises); gone != "" {
		d.Text += " Ruled out before: " + gone + "."
	}
	return highlights
}
