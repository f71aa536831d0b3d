package vision

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// terms is the number of products u^i v^j with i+j <= 3.
const terms = 10

// A surface maps lattice coordinates to the picture with a cubic polynomial,
// which follows perspective and the curve of a page alike.
type surface struct {
	origin  geometry.Point // in lattice coordinates
	weights [terms]geometry.Point
}

// stiffness holds back each term until the evidence asks for it. Without it, a
// few cells would predict wild places for their neighbours.
var stiffness = [terms]float64{0, 0, 0, 0.02, 0.005, 0.02, 0.1, 0.04, 0.04, 0.1}

// scaled returns lattice coordinates that run from -1 to 1 across a grid.
func (s *surface) scaled(at geometry.Point) (u, v float64) {
	const perCell = 2.0 / gridCells
	return (at.X - s.origin.X) * perCell, (at.Y - s.origin.Y) * perCell
}

func (s *surface) powers(at geometry.Point) [terms]float64 {
	u, v := s.scaled(at)
	return [terms]float64{1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v}
}

// at is the sum of the powers times their weights, by Horner's rule.
func (s *surface) at(x, y float64) geometry.Point {
	u, v := s.scaled(geometry.Pt(x, y))
	w := &s.weights
	return geometry.Pt(
		w[0].X+u*(w[1].X+u*(w[3].X+u*w[6].X+v*w[7].X)+v*w[4].X)+v*(w[2].X+v*(w[5].X+u*w[8].X+v*w[9].X)),
		w[0].Y+u*(w[1].Y+u*(w[3].Y+u*w[6].Y+v*w[7].Y)+v*w[4].Y)+v*(w[2].Y+v*(w[5].Y+u*w[8].Y+v*w[9].Y)))

}

// A surfaceFit collects a least-squares problem for a surface.
type surfaceFit struct {
	surface
	equations [2 * terms][2*terms + 1]float64 // the upper triangle, and the right-hand side
}

// onLine asks that a lattice point fall on the line through target with the given normal.
func (f *surfaceFit) onLine(lattice, target, normal geometry.Point, weight float64) {
	var row [2*terms + 1]float64
	for i, power := range f.powers(lattice) {
		row[2*i], row[2*i+1] = power*normal.X, power*normal.Y
	}
	row[2*terms] = target.Dot(normal)
	for i := range f.equations {
		k, equation := weight*row[i], &f.equations[i]
		for j := i; j < len(row); j++ {
			equation[j] += k * row[j]
		}
	}
}

// onPoint asks that a lattice point fall on target.
func (f *surfaceFit) onPoint(lattice, target geometry.Point, weight float64) {
	f.onLine(lattice, target, geometry.Pt(1, 0), weight)
	f.onLine(lattice, target, geometry.Pt(0, 1), weight)
}

// stiffen all but forbids the cubic terms, which leaves perspective and an even bow.
func (f *surfaceFit) stiffen() {
	const firstCubic, weight = 6, 100
	for i := 2 * firstCubic; i < len(f.equations); i++ {
		f.equations[i][i] += weight
	}
}

func (f *surfaceFit) solve() surface {
	var rows [2 * terms][]float64
	for i := range rows {
		rows[i] = f.equations[i][:]
		rows[i][i] += math.Max(stiffness[i/2], 1e-9)
	}
	var x [2 * terms]float64
	eliminate(rows[:], x[:])
	for i := range f.weights {
		f.weights[i] = geometry.Pt(x[2*i], x[2*i+1])
	}
	return f.surface
}
