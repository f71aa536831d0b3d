package scan

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file tells a Sudoku, even a misread one, from a crossword, a table or a KenKen.

const (
	// plentyOfDigits, all clear, are enough for a whole classic puzzle, and more than chance marks make.
	plentyOfDigits = 17
	// clashingShare of its clues repeat in a table, or in letters that are taken for digits, but not in a misread Sudoku.
	clashingShare = 0.2
	// mostOverflow digits that are too high for a small grid may be misread. More make it part of a larger one.
	mostOverflow = 1
	// smallKiller is the size up to which a repair could make a KenKen pass for a Killer.
	smallKiller = 6
)

// fewestDigits separates a sparse Sudoku from an empty lattice with some stray marks.
func (g *GridReading) fewestDigits() int { return g.Mesh.Size() - 1 }

func (g *GridReading) isSudoku() bool {
	switch {
	case g.Rules == nil:
		return false
	case g.guessed:
		return g.Sure || g.readsCleanly()
	case g.sums != nil && !g.showsItsRegions(): // a KenKen, unless all its cages add up as a Killer's do
		return g.Sure && (g.Rules.Size() > smallKiller || g.CorrectedParts == nil)
	case g.Sure:
		return true
	case len(g.overflow) > mostOverflow, g.Rules.Size() != rules.Classic().Size() && !g.showsItsRegions():
		return false
	case g.sums != nil:
		return g.cages() >= g.Rules.Size()/2
	}
	clashes := len(g.Rules.Clashes(g.Givens))
	return g.clearDigits() >= g.fewestDigits() && float64(clashes) < clashingShare*float64(g.Givens.Count())
}

// mayBeSudokuUnder reports whether the likeliest rules are worth settling on.
func (g *GridReading) mayBeSudokuUnder(r *rules.Rules) bool {
	shows := g.seen.ShowsRegionsOf(r)
	switch {
	case len(g.overflow) > mostOverflow && !shows:
		return false
	case g.sums != nil, r.Size() == rules.Classic().Size():
		return true
	}
	return g.clearDigits() >= g.fewestDigits() && (shows || r.Size() < rules.Classic().Size() && !g.isAnswer() && !g.seen.ShowsOtherRegionsThan(r))
}

func (g *GridReading) showsItsRegions() bool {
	return g.seen.Signs == nil || g.seen.ShowsRegionsOf(g.Rules)
}

func (g *GridReading) readsCleanly() bool {
	return g.Rules != nil && g.clearDigits() >= plentyOfDigits && len(g.Rules.Clashes(g.Givens)) == 0
}

func (g *GridReading) isOverlapped() bool { return g.overlapped }

// isPartOfOverlapping reports whether g belongs to a Samurai, of which another grid is known to be one.
func (g *GridReading) isPartOfOverlapping(other *GridReading) bool {
	return other.overlapped && other.isNear(g.Mesh)
}

// isNear reports whether a mesh has cells like g's, and may lie in the same Samurai.
func (g *GridReading) isNear(mesh geometry.Mesh) bool {
	const span, alike = 17.5, 1.25 // in cells, between the middles of two grids in opposite corners; the ratio of their cells
	half, otherHalf := float64(g.Mesh.Size())/2, float64(mesh.Size())/2
	middle, other, scale := g.Mesh.At(half, half), mesh.At(otherHalf, otherHalf), mesh.CellSize()/g.Mesh.CellSize()
	return max(scale, 1/scale) < alike && math.Hypot(middle.X-other.X, middle.Y-other.Y) < span*g.Mesh.CellSize()
}

// isEvidentVariant reports whether the grid lies where its lines show, under other rules than the classic ones.
func (g *GridReading) isEvidentVariant() bool {
	return g.isSudoku() && !g.Rules.IsClassic() && !g.guessed && !cutOff(g.cells) && g.showsItsRegions()
}

// readsBetterThan compares two readings of one grid, of which neither is sure.
func (g *GridReading) readsBetterThan(other *GridReading) bool {
	if g.Rules == nil || g.Rules.IsClassic() {
		return false
	}
	return g.cages() > other.cages() || g.isSudoku() && !other.isSudoku()
}
