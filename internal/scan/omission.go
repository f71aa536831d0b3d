package scan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// An Omission is a Sudoku that was seen and left out.
type Omission struct {
	Reason failure.Reason
	Mesh   geometry.Mesh
}

// omissions returns the Sudokus that are not among those chosen. The sites are those past the limit.
func omissions(lattices []vision.Lattice, page Page, unread []geometry.Site) (omitted []Omission) {
	for _, l := range lattices {
		if l.Overlapping && !l.IsGrid() {
			omitted = append(omitted, Omission{failure.Overlapping, geometry.FlatMesh(l.Outline, 1).Levelled()})
		}
	}
	for _, g := range page.Others {
		if reason := g.whyOmitted(page.Sudokus); reason != "" {
			omitted = append(omitted, Omission{reason, g.Mesh})
		}
	}
	for _, site := range unread {
		omitted = append(omitted, Omission{failure.PastLimit, site.Mesh})
	}
	slices.SortStableFunc(omitted, func(a, b Omission) int { return a.Mesh.Compare(b.Mesh) })
	return omitted
}

// whyOmitted returns nothing for a lattice that is no Sudoku, such as a crossword or an empty grid.
func (g *GridReading) whyOmitted(chosen []*GridReading) failure.Reason {
	digits := count(g.Evidence, func(c *evidence.Cell) bool { return c.Best() != 0 })
	switch {
	case g.isBeyondUs:
		return failure.Overlapping
	case !g.isSudoku() && (g.Rules == nil || !g.showsItsRegions() || g.sums == nil && digits < g.fewestDigits()):
		return ""
	case cutOff(g.cells):
		return failure.CutOff
	case g.isAnswer():
		return failure.PrintedAnswer
	case slices.ContainsFunc(chosen, func(other *GridReading) bool { return g.Side() < answerScale*other.Side() }):
		return failure.Smaller
	}
	return failure.Unclear
}
