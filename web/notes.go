package web

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// cellSets holds some digits for each cell: the player's notes, or the candidates that hints have removed.
type cellSets []rules.Set

func blankSets(r *rules.Rules) cellSets { return make(cellSets, r.Len()) }

// String joins the cells' digits with hyphens, as in "12--459", and leaves off the empty
// cells at the end. assets/notes.js reads and writes the same.
func (sets cellSets) String() string {
	words := make([]string, len(sets))
	for c, set := range sets {
		words[c] = set.String()
	}
	return strings.TrimRight(strings.Join(words, "-"), "-")
}

// parseSets is the reverse of [cellSets.String].
func parseSets(r *rules.Rules, text string, sets *cellSets) bool {
	*sets = blankSets(r)
	words := strings.Split(text, "-")
	if len(words) > len(*sets) {
		return false
	}
	for c, word := range words {
		digits, err := rules.ParseDigits(word)
		if err != nil || slices.ContainsFunc(digits, func(d uint8) bool { return d == 0 || int(d) > r.Size() }) {
			return false
		}
		(*sets)[c] = rules.SetOf(digits...)
	}
	return true
}

// union returns a set for every cell, unless all of its arguments are nil.
func union(all ...cellSets) (joined cellSets) {
	for _, sets := range all {
		if joined == nil {
			joined = slices.Clone(sets)
		}
		for c, set := range sets {
			joined[c] |= set
		}
	}
	return joined
}

func setsOfMarks(r *rules.Rules, marks []logic.Mark) cellSets {
	sets := blankSets(r)
	for _, m := range marks {
		sets[r.Index(m.Cell)] |= rules.SetOf(uint8(m.Digit))
	}
	return sets
}

// candidates returns what some digits leave for each blank cell, less what hints have shown to be false.
func (a *answer) candidates(digits rules.Digits) cellSets {
	candidates := a.Rules.Candidates(digits)
	for c, gone := range union(a.RuledOut, a.told) {
		candidates[c] &^= gone
	}
	return candidates
}

// filledNotes returns a candidate list for every blank cell. Lists that the player has
// keep what the player has ruled out, and partial notes are replaced.
func (a *answer) filledNotes() cellSets {
	digits := a.Read()
	for _, c := range a.Mistakes { // or they would take right digits out of their peers' lists
		digits[a.Rules.Index(c)] = 0
	}
	notes := a.candidates(digits)
	for c, own := range a.Marks {
		if a.MarksAreLists && own&notes[c] != 0 && !slices.Contains(a.UncertainMarks, a.Rules.Cell(c)) {
			notes[c] &= own
		}
	}
	return notes
}

// notesAfterHint returns the player's notes without those that the hint's steps and its digit rule out.
func (a *answer) notesAfterHint() cellSets {
	digits := a.Read()
	digits[a.Rules.Index(a.Hint.Cells[0])] = uint8(a.Hint.Digit)
	notes := union(a.Marks)
	for c, candidates := range a.candidates(digits) {
		notes[c] &= candidates
	}
	return notes
}

// notesIn returns the notes that a cell shows. A digit or an answer hides them.
func (a *answer) notesIn(c rules.Cell) rules.Set {
	if a.written(c) != 0 || a.tells(c) {
		return 0
	}
	return a.Marks[a.Rules.Index(c)]
}
