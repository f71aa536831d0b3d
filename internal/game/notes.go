package game

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Players keep notes in two ways. Candidate lists hold every digit that a cell may
// still take, so a digit that is missing has been ruled out. Partial notes say only
// where some digits can go, and about a quarter of them lack the cell's true digit.
// Hints build on the first kind alone, and only the first kind can be wrong.

const (
	leastNoted  = 0.9     // the share of the blank cells that lists cover
	mostLacking = 1.0 / 8 // the share of lists that may lack their digit, and still pass for slips
)

// judgeMarks reports whether the marks are candidate lists, and names those
// that lack their cell's digit. The game must have its one solution.
func (g *Game) judgeMarks() (areLists bool, wrong []rules.Cell) {
	if g.Marks == nil {
		return false, nil
	}
	read, noted := g.Read(), 0
	for c, marks := range g.Marks {
		if read[c] == 0 && marks != 0 {
			if noted++; !marks.Has(g.Solution[c]) {
				wrong = append(wrong, g.Rules.Cell(c))
			}
		}
	}
	switch blanks := len(read) - read.Count(); {
	case noted == 0, float64(noted) < leastNoted*float64(blanks):
		return false, nil
	case float64(len(wrong)) > max(1, mostLacking*float64(noted)), wrong != nil && g.notesOnlyPairsOfPlaces():
		return false, nil
	}
	return true, slices.DeleteFunc(wrong, g.doubtsMarks)
}

// notesOnlyPairsOfPlaces reports whether the marks look like the commonest partial
// notes, which can cover the grid late in a game: a digit is noted in a box only if
// it has at most two places there, and one with more is left out.
func (g *Game) notesOnlyPairsOfPlaces() bool {
	type digitInBox struct {
		box   int
		digit uint8
	}
	possible, noted := map[digitInBox]int{}, map[digitInBox]int{}
	for c, candidates := range g.Rules.Candidates(g.Read()) {
		for digit := range candidates.All() {
			key := digitInBox{g.Rules.Region(c), digit}
			if possible[key]++; g.Marks[c].Has(digit) {
				noted[key]++
			}
		}
	}
	leavesOut := false
	for key, places := range possible {
		if noted[key] > 2 {
			return false
		}
		leavesOut = leavesOut || places > 2 && noted[key] == 0
	}
	return leavesOut
}

func (g *Game) doubtsMarks(c rules.Cell) bool {
	return slices.Contains(g.UncertainMarks, c) || slices.Contains(g.Uncertain, c)
}

// ruledOut returns what the player knows already: what earlier hints have
// told, and what is missing from a candidate list that is sure and right.
func (g *Game) ruledOut() []rules.Set {
	known := make([]rules.Set, g.Rules.Len())
	copy(known, g.RuledOut)
	for c, marks := range g.Marks {
		if g.MarksAreLists && marks.Has(g.Solution[c]) && !g.doubtsMarks(g.Rules.Cell(c)) {
			known[c] |= ^marks
		}
	}
	return known
}

// candidates returns what some digits leave for each blank cell, less what hints have shown to be false.
func (g *Game) candidates(digits rules.Digits) []rules.Set {
	candidates := g.Rules.Candidates(digits)
	for c, gone := range g.RuledOut {
		candidates[c] &^= gone
	}
	return candidates
}

// FullNotes returns a candidate list for every blank cell, for [SetNotes]. Lists that the player
// has keep what the player has ruled out, and partial notes are replaced.
func (g Game) FullNotes() []rules.Set {
	digits := g.Read()
	for _, c := range g.Mistakes { // or they would take right digits out of their peers' lists
		digits[g.Rules.Index(c)] = 0
	}
	notes := g.candidates(digits)
	for c, own := range g.Marks {
		if g.MarksAreLists && own&notes[c] != 0 && !slices.Contains(g.UncertainMarks, g.Rules.Cell(c)) {
			notes[c] &= own
		}
	}
	return notes
}

// NotesAfter returns the player's notes that are left once a digit is written, for [PruneNotes].
func (g Game) NotesAfter(cell rules.Cell, digit uint8) []rules.Set {
	digits, notes := g.Read(), make([]rules.Set, g.Rules.Len())
	digits[g.Rules.Index(cell)] = digit
	candidates := g.candidates(digits)
	for c, own := range g.Marks {
		notes[c] = own & candidates[c]
	}
	return notes
}
