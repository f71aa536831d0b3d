package overlay

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file draws the marks that pass a verdict or point at a cell. Each has a
// shape of its own, so that none is told by its colour alone. All lengths are in cells.

// The measures of a frame around a cell, and of a badge in its corner.
const (
	frameInset, frameWidth   = 0.02, 0.06
	badgeRadius, badgeLetter = 0.2, 0.27
	badgeEdge                = 0.015
)

// badgeCentre is at the top right, away from a cage's sum.
var badgeCentre = geometry.Point{X: 1 - badgeRadius, Y: badgeRadius}

// Ring circles what a cell holds.
func (c *Canvas) Ring(cell int, ink Ink) {
	const outer, inner = 0.46, 0.4
	hole := circle(middle, inner)
	slices.Reverse(hole)
	c.paint(cell, shape{circle(middle, outer), hole}, ink, 1)
}

// Frame outlines a cell.
func (c *Canvas) Frame(cell int, ink Ink) { c.paint(cell, frame([][2]float64{{0, 1}}), ink, 1) }

// Query marks a cell that could not be read for sure, with a dashed frame and a
// question mark. It is amber and black on any paper, since a darkened amber
// would pass for the red of a mistake.
func (c *Canvas) Query(cell int) {
	dashes := [][2]float64{{0, 0.14}, {0.26, 0.44}, {0.56, 0.74}, {0.86, 1}}
	c.fill(cell, frame(dashes), queryAmber, 1, nil)
	c.questionMark(cell, badgeCentre, 1)
}

// questionMark draws the badge of a query, at a multiple of its usual size.
func (c *Canvas) questionMark(cell int, at geometry.Point, scale float64) {
	c.fill(cell, shape{circle(at, badgeRadius*scale)}, black, 1, nil)
	c.fill(cell, shape{circle(at, (badgeRadius-badgeEdge)*scale)}, queryAmber, 1, nil)
	c.fill(cell, row("?", at, badgeLetter*scale), black, 1, nil)
}

// frame returns the same stretches of each of a cell's sides, from 0 at one corner to 1 at the next.
func frame(stretches [][2]float64) (bars shape) {
	const side = 1 - 2*frameInset
	for _, stretch := range stretches {
		along, length := frameInset+stretch[0]*side, (stretch[1]-stretch[0])*side
		for _, across := range []float64{frameInset, 1 - frameInset - frameWidth} {
			bars = append(bars, box(across, along, frameWidth, length), box(along, across, length, frameWidth))
		}
	}
	return bars
}

// Highlight tints a cell's paper as a marker pen would, and leaves its writing as it is.
func (c *Canvas) Highlight(cell int) {
	const inset, opacity = 0.03, 0.5
	s := &c.cells[cell]
	tint := marker.onLight
	if c.isDark(s.paper) {
		tint = marker.onDark
	}
	c.fill(cell, shape{insetSquare(inset)}, tint, opacity, s.isWriting)
}

// Tick draws one large tick across the grid, through which the digits still show.
func (c *Canvas) Tick() {
	const opacity = 0.5
	// In sides of the grid, from the tip of the short stroke.
	outline := []geometry.Point{{X: 0.2, Y: 0.55}, {X: 0.26, Y: 0.49}, {X: 0.41, Y: 0.64}, {X: 0.77, Y: 0.22}, {X: 0.835, Y: 0.275}, {X: 0.415, Y: 0.765}}
	size := float64(c.mesh.Size())
	for i, p := range outline {
		outline[i] = geometry.Point{X: p.X * size, Y: p.Y * size}
	}
	c.fill(0, shape{outline}, c.readable(green, c.usualPaper()), opacity, nil)
}
