package overlay

import (
	"image/color"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A Style sets a candidate apart. Each has a shape of its own as well as a colour.
type Style int

// The styles.
const (
	Plain   Style = iota
	Square        // on a purple square
	Disc          // on a green disc
	Hoop          // in a blue ring
	Diamond       // on an amber diamond
	Struck        // on pink, and struck out in red
)

// The measures of the styles, in sides of a slot.
const (
	markRadius    = 0.54
	squareRadius  = 0.47
	diamondRadius = 0.72
	hoopWidth     = 0.08
	strikeReach   = 0.5 // across and down from the middle
	strikeWidth   = 0.13
)

var struckPaper = color.RGBA{255, 185, 185, 255}

// writeStyled draws a candidate in its slot, for a paper of some colour.
func (c *Canvas) writeStyled(s slot, symbol string, style Style, paper color.RGBA) {
	fill := func(polygon []geometry.Point, colour color.RGBA) { c.fill(s.cell, shape{polygon}, colour, 1, nil) }
	around := func(x, y float64) geometry.Point {
		return geometry.Point{X: s.centre.X + x*s.side, Y: s.centre.Y + y*s.side}
	}
	solid := func(polygon []geometry.Point, hue shades) (ink color.RGBA) {
		ground := c.readable(hue, paper)
		fill(polygon, ground)
		return blackOrWhiteOn(ground)
	}
	ink := blackOrWhiteOn(paper)
	switch style {
	case Plain:
		ink = c.readable(graphite, paper)
	case Square:
		const r = squareRadius
		ink = solid([]geometry.Point{around(-r, -r), around(r, -r), around(r, r), around(-r, r)}, purple)
	case Disc:
		ink = solid(circle(s.centre, markRadius*s.side), green)
	case Diamond:
		const r = diamondRadius
		ink = solid([]geometry.Point{around(0, -r), around(r, 0), around(0, r), around(-r, 0)}, fixedShades[Doubt])
	case Hoop:
		fill(circle(s.centre, markRadius*s.side), c.readable(blue, paper))
		fill(circle(s.centre, (markRadius-hoopWidth)*s.side), paper)
	case Struck:
		ink = black
		fill(circle(s.centre, markRadius*s.side), struckPaper)
		fill(stroke(around(-strikeReach, -strikeReach), around(strikeReach, strikeReach), strikeWidth*s.side), fixedShades[Wrong].onLight)
	}
	c.fill(s.cell, s.lettering(symbol), ink, 1, nil)
}
