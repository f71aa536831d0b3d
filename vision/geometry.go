package vision

import (
	"image"
	"math"
)

// A Point is a place in a picture. Pixel (0, 0) covers the square from
// Point{0, 0} to Point{1, 1}.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }
func mix(p, q Point, t float64) Point { return p.plus(q.minus(p).times(t)) }
func distance(p, q Point) float64     { return p.minus(q).length() }

// A Quad is four corners, clockwise.
type Quad [4]Point

func quadOfBox(box image.Rectangle) Quad {
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	return Quad{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

func (q Quad) scaled(k float64) Quad {
	return Quad{q[0].times(k), q[1].times(k), q[2].times(k), q[3].times(k)}
}

// area is negative if the corners run anticlockwise.
func (q Quad) area() float64 {
	return q[2].minus(q[0]).cross(q[3].minus(q[1])) / 2
}

func (q Quad) centre() Point {
	return mix(mix(q[0], q[2], 0.5), mix(q[1], q[3], 0.5), 0.5)
}

// contains reports whether p lies inside q, which must be convex and may be mirrored.
func (q Quad) contains(p Point) bool {
	area := q.area()
	for i, corner := range q {
		if area*q[(i+1)%4].minus(corner).cross(p.minus(corner)) < 0 {
			return false
		}
	}
	return true
}

// plausible reports whether a square could look like q in a photo: convex,
// clockwise, and neither a sliver nor a spike.
func (q Quad) plausible() bool {
	const (
		minSine   = 0.45 // corners between 27° and 153°
		maxAspect = 4.0
	)
	for i, corner := range q {
		next, previous := q[(i+1)%4].minus(corner), q[(i+3)%4].minus(corner)
		a, b := next.length(), previous.length()
		if !(next.cross(previous) > minSine*a*b) || max(a, b) > maxAspect*min(a, b) {
			return false
		}
	}
	return true
}

// at interpolates between the corners; u runs across and v down, from 0 to 1.
func (q Quad) at(u, v float64) Point {
	return mix(mix(q[0], q[1], u), mix(q[3], q[2], u), v)
}

// inPerspective is like at, but for a flat square seen in perspective.
func (q Quad) inPerspective(u, v float64) Point {
	right, down := q[1].minus(q[2]), q[3].minus(q[2])
	skew := q[0].minus(q[1]).plus(q[2]).minus(q[3])
	g, h := skew.cross(down)/right.cross(down), right.cross(skew)/right.cross(down)
	across := q[1].times(1 + g).minus(q[0])
	along := q[3].times(1 + h).minus(q[0])
	return q[0].plus(across.times(u)).plus(along.times(v)).times(1 / (1 + g*u + h*v))
}
