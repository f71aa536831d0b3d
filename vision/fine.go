package vision

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// marksReach is how far from a cell's middle, in cells, pencil marks are expected and lines are not.
const marksReach = 0.4

// FineCutout cuts the whole cell out again, for its glyphs.
func (c *Cell) FineCutout() (cutout evidence.FineCutout) {
	c.cutAgain(evidence.Box{Width: cutSpan, Height: cutSpan}, cutout[:], evidence.FineSide)
	if c.origin.picture != nil {
		c.origin.curve.softenedFor(&cutout).apply(cutout[:])
	}
	return cutout
}

// softenedFor lowers a curve's gain until it clips no pencil mark. A cell's curve is
// made for its middle, so it takes a cell with a bold mark in one corner for a faint one.
func (c toneCurve) softenedFor(cutout *evidence.FineCutout) toneCurve {
	const (
		side   = evidence.FineSide
		specks = 1.0 / 250 // a smaller share of the pixels than one mark has
		// darkRoom and lightRoom are how far from the paper's level the marks may end up.
		darkRoom, lightRoom = 150, 100
	)
	inset := int(math.Round(side * (0.5 - marksReach/cutSpan)))
	h := histogramOf(cutout[:], side, inset)
	with, against := c.paper-h.quantile(specks), h.quantile(1-specks)-c.paper
	if c.gain < 0 {
		with, against = against, with
	}
	c.gain = math.Copysign(min(math.Abs(c.gain), darkRoom/max(with, 1), lightRoom/max(against, 1)), c.gain)
	return c
}

// IsWhole reports whether the picture shows all of the cell in which pencil marks are expected.
func (c *Cell) IsWhole() bool {
	const reach = marksReach / cutSpan
	from := c.origin
	for _, side := range [...]geometry.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		if from.picture != nil && !from.picture.holds(from.frame.At(0.5+reach*side.X, 0.5+reach*side.Y)) {
			return false
		}
	}
	return true
}

// Contrast returns how far the ink in a box of the cell is from its paper, as a share of the paper's brightness.
func (c *Cell) Contrast(box evidence.Box) float64 {
	const side, core = 12, 0.06 // pixels, and the share of them that lie in the middle of a stroke
	var pix [side * side]uint8
	c.cutAgain(box, pix[:], side)
	tones, paper := histogramOf(pix[:], side, 0), c.origin.curve.paper
	return max(paper-tones.quantile(core), tones.quantile(1-core)-paper) / max(paper, 1)
}
