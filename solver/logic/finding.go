package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A finding is a pattern on the board and what follows from it.
type finding struct {
	*technique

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

func (f *finding) places() bool { return f.fills.digit != 0 }

// deduction tells a finding on the board that the player sees.
func (f *finding) deduction(b *board) Deduction {
	s := f.tell(b)
	nudge, where := b.nudge(f, s)
	d := Deduction{
		Technique: f.name, About: about[f.name], Nudge: nudge, Where: b.list(where),
		Text: s.text, Working: s.working, Because: b.list(s.because), Removes: b.marks(f.removes...),
		Diagram: Diagram{
			Candidates: slices.Clone(b.options[:b.rules.Len()]),
			Shaded:     b.list(cellsOfAll(s.groups)), Links: s.links, Clash: b.list(s.clash),
		},
	}
	for _, cage := range s.cages {
		d.Diagram.Cages = append(d.Diagram.Cages, CageSum{b.list(cage.cells), cage.total})
	}
	var outcome []Highlight
	if f.places() {
		outcome = b.highlight(Placed, cellOf(f.fills.cell), digitOf(f.fills.digit))
		d.Text, outcome = b.recalling(f.premises, d.Text, outcome)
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

// recalling adds to the words and the picture of a single the candidates that it needs to be gone, and that only earlier steps have ruled out.
func (b *board) recalling(premises []scope, text string, highlights []Highlight) (string, []Highlight) {
	earlier := board{ruleTables: b.ruleTables}
	for digit := range b.allDigits.All() {
		earlier.places[digit] = b.blanks.without(b.seenByAny(b.holders[digit])).without(b.places[digit])
	}
	for _, m := range earlier.marks(premises...) {
		highlights = append(highlights, Highlight{Candidate: m, Role: Earlier})
	}
	if gone := earlier.listing(premises); gone != "" {
		text += " Ruled out before: " + gone + "."
	}
	return text, highlights
}
