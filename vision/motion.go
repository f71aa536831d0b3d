package vision

import "github.com/sudokuscan/sudokuscan/internal/geometry"

// motionTerms is the number of unknowns in a homography.
const motionTerms = 8

// damping holds back each term of a motion, those of perspective most, so that a few points cannot fling the rest about.
var damping = [motionTerms]float64{0.01, 0.03, 0.03, 0.01, 0.03, 0.03, 0.1, 0.1}

// A motionFit finds the small homography that takes some points of a mesh nearest to where they were seen.
// That is how a rigid page moves in the picture when the camera does.
type motionFit struct {
	mesh      geometry.Mesh
	centre    geometry.Point
	radius    float64
	equations [motionTerms][motionTerms + 1]float64
}

func newMotionFit(m geometry.Mesh) *motionFit {
	return &motionFit{mesh: m, centre: m.Outline().Centre(), radius: m.Side() / 2}
}

// scaled returns coordinates that run from about -1 to 1 across the mesh.
func (f *motionFit) scaled(p geometry.Point) geometry.Point {
	return p.Minus(f.centre).Times(1 / f.radius)
}

// add asks that one point move to another.
func (f *motionFit) add(from, to geometry.Point, weight float64) {
	p, q := f.scaled(from), f.scaled(to)
	for _, row := range [...][motionTerms + 1]float64{
		{1, p.X, p.Y, 0, 0, 0, -p.X * q.X, -p.Y * q.X, q.X - p.X},
		{0, 0, 0, 1, p.X, p.Y, -p.X * q.Y, -p.Y * q.Y, q.Y - p.Y},
	} {
		for i := range f.equations {
			for j := i; j < len(row); j++ {
				f.equations[i][j] += weight * row[i] * row[j]
			}
		}
	}
}

// moved returns the mesh after the motion that fits best.
func (f *motionFit) moved() geometry.Mesh {
	var rows [motionTerms][]float64
	for i := range rows {
		rows[i] = f.equations[i][:]
		rows[i][i] += damping[i]
	}
	var h [motionTerms]float64
	eliminate(rows[:], h[:])
	return geometry.MeshOf(f.mesh.Size(), func(row, col int) geometry.Point {
		p := f.scaled(f.mesh[row][col])
		q := p.Plus(geometry.Pt(h[0]+h[1]*p.X+h[2]*p.Y, h[3]+h[4]*p.X+h[5]*p.Y))
		return f.centre.Plus(q.Times(f.radius / (1 + h[6]*p.X + h[7]*p.Y)))
	})
}
