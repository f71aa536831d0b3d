// Package geometry holds points, quadrilaterals, and the mesh that says where a grid lies in a picture.
package geometry

import (
	"math"
)

// A Point is a place in a picture, or in a grid. Pixel or cell (0, 0) covers the square from
// Point{0, 0} to Point{1, 1}.
type Point struct{ X, Y float64 }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns the sum of two vectors.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the vector from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales a vector.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q lies clockwise of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length returns that of a vector.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Mix returns the point that lies a share of the way from p to q.
func Mix(p, q Point, share float64) Point { return p.Plus(q.Minus(p).Times(share)) }

// Distance returns how far apart two points are.
func Distance(p, q Point) float64 { return p.Minus(q).Length() }

// Clamp keeps x in the range from 0 to limit. NaN becomes 0.
func Clamp(x, limit float64) float64 {
	if x > limit {
		return limit
	}
	if x > 0 {
		return x
	}
	return 0
}
