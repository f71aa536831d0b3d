package scan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// smallCell, in pixels, is where digits begin to be lost.
	smallCell = 16
	// blurredEdge separates a digit that blur has begun to close up from a soft one. See vision.Ink.Sharpness.
	blurredEdge = 0.24
)

// A Flaw is something evidently wrong with the picture of a grid, worded to follow "take another picture:".
type Flaw string

// The flaws. A picture without one has the empty Flaw.
const (
	CutOff  Flaw = "the grid is partly outside this one, so step back until all four corners show"
	Small   Flaw = "the grid is too small in this one, so move closer"
	Glare   Flaw = "glare hides part of the grid, so tilt it away from the light"
	Blurred Flaw = "this one is too blurred, so hold still and let the camera focus"
)

// Flaw returns the worst flaw in the picture of the grid.
func (g *Grid) Flaw() Flaw {
	switch sharpness := g.among(g.Givens, func(ink evidence.Ink) float64 { return ink.Sharpness }); {
	case cutOff(g.cells):
		return CutOff
	case g.Mesh.CellSize() < smallCell:
		return Small
	case g.hasGlare():
		return Glare
	case sharpness > 0 && sharpness < blurredEdge:
		return Blurred
	}
	return ""
}

// hasGlare reports whether some cells are burnt out on paper that mostly is not.
func (g *Grid) hasGlare() bool {
	const (
		burntLevel, paperLevel = 250, 235 // of the darkest channel
		fewestBurnt            = 2
	)
	burnt := count(g.cells, func(c *vision.Cell) bool { return slices.Min(c.Ink.Paper[:]) >= burntLevel })
	paper := count(g.cells, func(c *vision.Cell) bool { return slices.Min(c.Ink.Paper[:]) < paperLevel })
	return burnt >= fewestBurnt && paper > len(g.cells)/2
}
