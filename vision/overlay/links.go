package overlay

import (
	"image/color"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file joins candidates with arrows. All lengths are in cells, and points count from the grid's corner.

// A Link is an arrow from one candidate to another. An end of several candidates is drawn as a band.
type Link struct {
	From, To []Candidate
	Dashed   bool
}

const (
	linkWidth                    = 0.03
	pieceLength                  = 0.02 // from one point of an arc to the next
	piecesPerDash, piecesPerHead = 4, 7
	headSpread                   = 0.45 // to either side, as a share of the head's length
	// A link bows, so that it misses the candidates that lie in line with its ends.
	bowShare, leastBow, mostBow = 0.08, 0.16, 0.3 // the share is of its length
	bandWidth                   = 0.4             // in sides of a slot
	bandOpacity                 = 0.3
)

// inGrid returns a slot's centre, measured from the grid's corner.
func (c *Canvas) inGrid(s slot) geometry.Point {
	size := c.mesh.Size()
	return geometry.Point{X: float64(s.cell%size) + s.centre.X, Y: float64(s.cell/size) + s.centre.Y}
}

func (c *Canvas) linkColour(paper color.RGBA) color.RGBA { return c.readable(blue, paper) }

// link draws an arrow between the nearest candidates of a link's two ends.
func (c *Canvas) link(all Candidates, l Link, colour color.RGBA) {
	var from, to slot
	shortest := math.Inf(1)
	for _, a := range l.From {
		for _, b := range l.To {
			start, end := c.slot(all, a), c.slot(all, b)
			if length := distance(c.inGrid(start), c.inGrid(end)); length < shortest {
				from, to, shortest = start, end, length
			}
		}
	}
	if shortest > 0 && !math.IsInf(shortest, 1) {
		c.arrow(arc(c.inGrid(from), c.inGrid(to), markRadius*from.side, markRadius*to.side), l.Dashed, colour)
	}
}

// band joins the candidates of one end of a link.
func (c *Canvas) band(all Candidates, end []Candidate, colour color.RGBA) {
	var band shape
	for i := 1; i < len(end); i++ {
		from, to := c.slot(all, end[i-1]), c.slot(all, end[i])
		band = append(band, stroke(c.inGrid(from), c.inGrid(to), bandWidth*min(from.side, to.side)))
	}
	c.fill(0, band, colour, bandOpacity, nil)
}

// arc returns close points on a bowed line, but for those within some distance of its start and of its end.
func arc(from, to geometry.Point, startGap, endGap float64) (points []geometry.Point) {
	length := distance(from, to)
	bow := min(max(bowShare*length, leastBow), mostBow) / length
	steps := math.Ceil(length / pieceLength)
	for i := 0.0; i <= steps; i++ {
		t := i / steps
		p := offset(from, to, t, 4*t*(1-t)*bow)
		if distance(p, from) >= startGap && distance(p, to) >= endGap {
			points = append(points, p)
		}
	}
	return points
}

// arrow draws a line through the points of an arc, with a head if it is long enough for one.
func (c *Canvas) arrow(points []geometry.Point, dashed bool, colour color.RGBA) {
	width := max(linkWidth, 1/c.mesh.CellSize()) // a thinner line than a pixel would fade
	last := len(points) - 1
	if last > 2*piecesPerHead {
		neck, tip := points[last-piecesPerHead], points[last]
		c.fill(0, shape{{tip, offset(neck, tip, 0, headSpread), offset(neck, tip, 0, -headSpread)}}, colour, 1, nil)
		last -= piecesPerHead - 1
	}
	for i := 0; i < last; i += piecesPerDash {
		end := min(i+piecesPerDash+1, last) // the overlap hides the joint
		if !dashed || i/piecesPerDash%2 == 0 {
			c.fill(0, shape{stroke(points[i], points[end], width)}, colour, 1, nil)
		}
	}
}
