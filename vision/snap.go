package vision

import "image"

// mesh returns the crossings of a square window. They start on the smooth shape,
// and then follow what it cannot: creases, and wider gaps between boxes.
func (l *lattice) mesh(w image.Rectangle) Mesh {
	const flawless = 0.95 // support that another look at the lines would not better
	l.cells = w
	l.fit()
	if l.support(sidesOf(w)) < flawless { // early lines were sought when the shape was little known
		l.refit()
	}
	return l.picture.snapped(l.smooth(w, w.Dx()), l.usual)
}

// smooth returns the mesh that the shape gives when a square window is divided into size×size cells.
func (l *lattice) smooth(w image.Rectangle, size int) Mesh {
	step := float64(w.Dx()) / float64(size)
	return meshOf(size, func(row, col int) Point {
		return l.shape.at(float64(w.Min.X)+float64(col)*step, float64(w.Min.Y)+float64(row)*step)
	}).levelled()
}

// snapped moves each crossing onto its two lines, as seen in the sides nearest to it.
func (p *Picture) snapped(before Mesh, usual float64) Mesh {
	const inertia = 0.35                     // of a crossing, against sides that pull with up to 1
	nearness := [...]float64{0.3, 1, 1, 0.3} // of the two sides before a crossing and the two after
	size, moved := before.Size(), before.Scaled(1)
	for _, down := range []bool{true, false} {
		for line := range size + 1 {
			crossing := func(i int) image.Point {
				if down {
					return image.Pt(line, i)
				}
				return image.Pt(i, line)
			}
			pulls, weights := make([]Point, size+1), make([]float64, size+1)
			for i := range size {
				from, to := crossing(i), crossing(i+1)
				found := p.sightSide(side{from, down}, before.At, usual)
				pull := found.at.minus(mix(before[from.Y][from.X], before[to.Y][to.X], 0.5))
				for k, near := range nearness {
					if j := i + k - 1; j >= 0 && j <= size && found.strength > faintShare*usual {
						weight := near * found.strength / (found.strength + usual/2)
						pulls[j], weights[j] = pulls[j].plus(pull.times(weight)), weights[j]+weight
					}
				}
			}
			for i, pull := range pulls {
				at := crossing(i)
				moved[at.Y][at.X] = moved[at.Y][at.X].plus(pull.times(1 / (weights[i] + inertia)))
			}
		}
	}
	return moved
}
