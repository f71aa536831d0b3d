package geometry

import "image"

// A Quad is four corners, clockwise.
type Quad [4]Point

// QuadOfBox returns the corners of a rectangle.
func QuadOfBox(box image.Rectangle) Quad {
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	return Quad{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// Scaled returns the same corners in a picture that is k times as wide and high.
func (q Quad) Scaled(k float64) Quad {
	return Quad{q[0].Times(k), q[1].Times(k), q[2].Times(k), q[3].Times(k)}
}

// Area is negative if the corners run anticlockwise.
func (q Quad) Area() float64 {
	return q[2].Minus(q[0]).Cross(q[3].Minus(q[1])) / 2
}

// Centre returns the mean of the corners.
func (q Quad) Centre() Point {
	return Mix(Mix(q[0], q[2], 0.5), Mix(q[1], q[3], 0.5), 0.5)
}

// Contains reports whether p lies inside q, which must be convex and may be mirrored.
func (q Quad) Contains(p Point) bool {
	area := q.Area()
	for i, corner := range q {
		if area*q[(i+1)%4].Minus(corner).Cross(p.Minus(corner)) < 0 {
			return false
		}
	}
	return true
}

// Plausible reports whether a square could look like q in a photo: convex,
// clockwise, and neither a sliver nor a spike.
func (q Quad) Plausible() bool {
	const (
		minSine   = 0.45 // corners between 27° and 153°
		maxAspect = 4.0
	)
	for i, corner := range q {
		next, previous := q[(i+1)%4].Minus(corner), q[(i+3)%4].Minus(corner)
		a, b := next.Length(), previous.Length()
		if !(next.Cross(previous) > minSine*a*b) || max(a, b) > maxAspect*min(a, b) {
			return false
		}
	}
	return true
}

// At interpolates between the corners; u runs across and v down, from 0 to 1.
func (q Quad) At(u, v float64) Point {
	return Mix(Mix(q[0], q[1], u), Mix(q[3], q[2], u), v)
}

// InPerspective is like At, but for a flat square seen in perspective.
func (q Quad) InPerspective(u, v float64) Point {
	right, down := q[1].Minus(q[2]), q[3].Minus(q[2])
	skew := q[0].Minus(q[1]).Plus(q[2]).Minus(q[3])
	g, h := skew.Cross(down)/right.Cross(down), right.Cross(skew)/right.Cross(down)
	across := q[1].Times(1 + g).Minus(q[0])
	along := q[3].Times(1 + h).Minus(q[0])
	return q[0].Plus(across.Times(u)).Plus(along.Times(v)).Times(1 / (1 + g*u + h*v))
}
