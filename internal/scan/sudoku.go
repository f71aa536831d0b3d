package scan

import (
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file tells a Sudoku, even a misread one, from a crossword, a table or a KenKen.

const (
	// plentyOfDigits, all clear, are enough for a whole classic puzzle, and more than chance marks make.
	plentyOfDigits = 17
	// clashingShare of its clues repeat in a table, but not in a misread Sudoku.
	clashingShare = 0.2
	// mostOverflow digits that are too high for a small grid may be misread. More make it part of a larger one.
	mostOverflow = 1
)

// fewestDigits separates a sparse Sudoku from an empty lattice with some stray marks.
func (g *GridReading) fewestDigits() int { return g.size() - 1 }

// mayBeSudokuUnder reports whether the likeliest rules are worth settling on. Without its boxes, only a
// grid of the usual size is taken for a Sudoku, or a smaller one that shows no sign of being another game.
func (g *GridReading) mayBeSudokuUnder(r *rules.Rules) bool {
	switch {
	case len(g.overflow) > mostOverflow:
		return false
	case g.seen.SpeaksFor(r), r.Size() == rules.ClassicSize:
		return true
	}
	return r.Size() < rules.ClassicSize && g.sums == nil && !g.isAnswer() && !g.seen.ShowsForeignRule() && !g.seen.ShowsOtherRegionsThan(r)
}

func (g *GridReading) isSudoku() bool {
	switch {
	case g.Rules == nil:
		return false
	case g.Firm:
		return true
	case g.seen.ShowsMarks() && !g.seen.ShowsForeignRule() && g.showsItsRegions():
		return true
	case g.sums != nil: // or a KenKen, if it has no boxes and its cages do not add up as a Killer's do
		return g.cages() > 1 && (g.showsItsRegions() || g.HasOneSolution() && g.CorrectedParts == nil)
	case g.Rules.Size() != rules.ClassicSize && !g.showsItsRegions():
		return g.HasOneSolution()
	}
	clashes := len(g.Rules.Clashes(g.Givens))
	return g.clearDigits() >= g.fewestDigits() && float64(clashes) < clashingShare*float64(g.Givens.Count())
}

func (g *GridReading) showsItsRegions() bool { return g.given != nil || g.seen.ShowsRegionsOf(g.Rules) }
