package scan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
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

// flaw returns what most keeps a grid that is followed from being read in a frame.
func (s *trackedGrid) flaw(v view) advice.Flaw {
	bounds := image.Rectangle{Max: v.Full}
	corners := s.mesh.Outline()
	switch last := s.lastFlaw; {
	case slices.ContainsFunc(corners[:], func(p geometry.Point) bool { return !image.Pt(int(p.X), int(p.Y)).In(bounds) }):
		return advice.CutOff
	case s.mesh.Side() < farShare*float64(min(v.Full.X, v.Full.Y)):
		return advice.Small
	case v.isDark():
		return advice.Dark
	case last == advice.Glare, last == advice.Blurred:
		return last
	}
	return ""
}

// flaw returns what may have kept a Sudoku from being found in a frame.
func (p *Page) flaw(v view) advice.Flaw {
	switch {
	case v.isDark():
		return advice.Dark
	case p.cutOff, slices.ContainsFunc(p.Others, func(g *GridReading) bool { return cutOff(g.cells) }):
		return advice.CutOff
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
func (g *GridReading) Flaw() advice.Flaw {
	switch sharpness := g.among(g.Givens, func(ink evidence.Ink) float64 { return ink.Sharpness }); {
	case cutOff(g.cells):
		return advice.CutOff
	case g.Mesh.CellSize() < smallCell:
		return advice.Small
	case g.hasGlare():
		return advice.Glare
	case sharpness > 0 && sharpness < blurredEdge:
		return advice.Blurred
	}
	return ""
}

// hasGlare reports whether some cells are burnt out on paper that mostly is not. Glare fades
// gradually, while a screenshot has only a few shades.
func (g *GridReading) hasGlare() bool {
	const (
		burntLevel, paperLevel = 250, 235 // of the darkest channel
		fewestBurnt            = 2
	)
	burnt := count(g.cells, func(c *vision.Cell) bool { return slices.Min(c.Ink.Paper[:]) >= burntLevel })
	paper := count(g.cells, func(c *vision.Cell) bool { return slices.Min(c.Ink.Paper[:]) < paperLevel })
	shades := map[int]bool{}
	for c := range g.cells {
		shades[int(g.cells[c].Ink.Paper[1])/2] = true
	}
	return len(shades) > g.Mesh.Size() && burnt >= fewestBurnt && paper > len(g.cells)/2
}
