package scan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An Omission is a Sudoku that was seen and left out.
type Omission struct {
	Reason failure.Reason
	Mesh   geometry.Mesh
}

// omissions returns the Sudokus among the meshes that were seen and lie apart from the chosen grids.
func (j Job) omissions(v view, seen []geometry.Mesh, read, chosen []*GridReading) (omitted []Omission) {
	var told []geometry.Mesh
	for _, g := range chosen {
		told = append(told, g.Mesh)
	}
	for _, mesh := range seen {
		if slices.ContainsFunc(told, mesh.Overlaps) {
			continue
		}
		if reason := j.whyOmitted(v, mesh, read, chosen); reason != "" {
			told, omitted = append(told, mesh), append(omitted, Omission{reason, mesh})
		}
	}
	slices.SortStableFunc(omitted, func(a, b Omission) int { return a.Mesh.Compare(b.Mesh) })
	return omitted
}

// whyOmitted returns nothing for a lattice that is no Sudoku, such as a crossword or an empty grid.
func (j Job) whyOmitted(v view, mesh geometry.Mesh, read, chosen []*GridReading) failure.Reason {
	i := slices.IndexFunc(read, func(g *GridReading) bool { return g.Mesh.Size() == mesh.Size() && g.Mesh.Coincides(mesh) })
	isSudoku, isKiller, pastMost := i >= 0 && read[i].isSudoku(), i >= 0 && read[i].sums != nil, i < 0 && !hasRoomFor(mesh, read)
	hasBoxes := mesh.Size() == rules.Classic().Size() && v.picture.HasPlainBoxes(mesh.Scaled(v.Scale()))
	if !isSudoku && !pastMost && !hasBoxes {
		return ""
	}
	switch cells := j.cut(v, mesh); {
	case slices.ContainsFunc(read, func(g *GridReading) bool { return g.overlapped && g.isNear(mesh) }):
		return failure.Overlapping
	case !isSudoku && !isKiller && count(cells, holdsDigit) < mesh.Size()-1:
		return ""
	case cutOff(cells):
		return failure.CutOff
	case looksFull(cells):
		return failure.PrintedAnswer
	case pastMost:
		return failure.PastLimit
	case slices.ContainsFunc(chosen, func(g *GridReading) bool { return mesh.Side() < answerScale*g.Mesh.Side() }):
		return failure.Smaller
	}
	return failure.Unclear
}
