package settle

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// roles marks the cells whose digit, if they have one, is the player's.
type roles [81]bool

// A split is one way to tell clues from entries.
type split struct {
	entries roles
	// evident is set when handwriting or colour shows the split plainly.
	evident bool
	// borrowed are cells that look like the player's, but are taken for clues.
	borrowed []solver.Cell
	// suspects look like clues, but up to mostDismissed of them may be the player's mistakes.
	suspects      roles
	mostDismissed int
}

// splits returns the ways to try, the likeliest first. Part of the clues has the
// true solution or several, and clues mixed with entries have the true one or
// none. Only a split that errs both ways can have another.
func splits(cells *[81]Cell) []split {
	// halfDone digits are more than nearly any puzzle is printed with.
	const halfDone = 40
	// strayHands digits may look handwritten in an app, under its cursor or a highlight.
	const strayHands = 2
	var (
		digits []solver.Cell
		seen   = firstChoices(cells)
		list   []split
	)
	for c := range solver.Cell(81) {
		if seen[c] != 0 {
			digits = append(digits, c)
		}
	}
	odds := handOdds(cells, digits)
	clearlyWritten := where(digits, func(c solver.Cell) bool { return odds[c] > 3 })
	if len(digits)-len(clearlyWritten) < fewestClues/2 {
		clearlyWritten = nil // a puzzle copied by hand
	}
	add := func(entries roles) {
		isClue := func(c solver.Cell) bool { return !entries[c] }
		known := slices.ContainsFunc(list, func(s split) bool { return s.entries == entries })
		if !known && (entries == roles{} || len(where(digits, isClue)) >= fewestClues) {
			list = append(list, split{entries: entries, borrowed: where(clearlyWritten, isClue)})
		}
	}
	byHand := func() {
		for _, threshold := range []float64{0, 3, -3} {
			var entries roles
			for c := range entries {
				entries[c] = odds[c] > threshold && !cells[c].hidden()
			}
			add(entries)
		}
	}
	byClues := func(groups ...[]solver.Cell) {
		for _, clues := range groups {
			add(rolesOf(where(digits, func(c solver.Cell) bool { return !slices.Contains(clues, c) })))
		}
	}
	written := len(where(digits, func(c solver.Cell) bool { return odds[c] > 0 }))
	coloured, styled, unmarked := styleGroups(cells, digits)
	if written > strayHands {
		byHand()
	}
	byClues(coloured...)
	if len(list) > 0 {
		list[0].evident = true
	}
	byClues(styled...)
	if written > 0 {
		byHand()
	}
	byClues(digits)
	byClues(unmarked...)
	// In a game under way, a wrong entry may look like a clue.
	if len(digits) >= halfDone || len(list) > 1 {
		list = append(list, list[0].suspecting(seen), split{borrowed: clearlyWritten}.suspecting(seen))
	}
	return list
}

// suspecting lets the clues that clash be mistakes, or any one clue if none does.
func (s split) suspecting(seen solver.Grid) split {
	s.evident = false
	for c, entry := range s.entries {
		if entry {
			seen[c] = 0
		}
	}
	if clashes := seen.Clashes(); len(clashes) > 0 {
		s.suspects, s.mostDismissed = rolesOf(clashes), 3
		return s
	}
	for c, digit := range seen {
		s.suspects[c] = digit != 0
	}
	s.mostDismissed = 1
	return s
}

func rolesOf(entries []solver.Cell) (r roles) {
	for _, c := range entries {
		r[c] = true
	}
	return r
}

func where(cells []solver.Cell, keep func(solver.Cell) bool) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return !keep(c) })
}
