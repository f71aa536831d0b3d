package scan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// smallCell, in pixels, is where digits begin to be lost.
	smallCell = 16
	// farShare of a frame's shorter side separates a grid that the camera could come much closer to.
	farShare = 0.6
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
	Dark    Flaw = "this one is too dark, so find more light" // only a frame of a video is told so
)

// flaw returns what most keeps a grid that is followed from being read in a frame.
func (s *subject) flaw(v view) Flaw {
	bounds := image.Rectangle{Max: v.Full}
	corners := s.mesh.Outline()
	switch last := s.lastFlaw; {
	case slices.ContainsFunc(corners[:], func(p geometry.Point) bool { return !image.Pt(int(p.X), int(p.Y)).In(bounds) }):
		return CutOff
	case s.mesh.Side() < farShare*float64(min(v.Full.X, v.Full.Y)):
		return Small
	case v.isDark():
		return Dark
	case last == Glare, last == Blurred:
		return last
	}
	return ""
}

// flaw returns what may have kept a Sudoku from being found in a frame.
func (p *Page) flaw(v view) Flaw {
	switch {
	case v.isDark():
		return Dark
	case p.cutOff, slices.ContainsFunc(p.Others, func(g *Grid) bool { return !g.guessed && cutOff(g.cells) }):
		return CutOff
	}
	return ""
}

// isDark reports whether hardly any of a picture is lit.
func (v view) isDark() bool {
	const step, litLevel, litShare = 61, 90, 0.02 // pixels from one sample to the next; of its green
	lit := 0
	for i := 1; i < len(v.Image.Pix); i += 4 * step {
		if v.Image.Pix[i] > litLevel {
			lit++
		}
	}
	return float64(lit*4*step) < litShare*float64(len(v.Image.Pix))
}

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
