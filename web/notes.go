package web

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/link"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// cellSets holds some digits for each cell: the player's notes, or the candidates that hints have removed.
type cellSets []rules.Set

func blankSets(r *rules.Rules) cellSets { return make(cellSets, r.Len()) }

func (sets cellSets) String() string { return link.FormatSets(sets) }

// parseSets is the reverse of [cellSets.String].
func parseSets(r *rules.Rules, text string, sets *cellSets) (ok bool) {
	*sets, ok = link.ParseSets(r, text)
	return ok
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
