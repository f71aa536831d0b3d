package vision

// Paper in a hand is not rigid. This file bends a mesh that is followed, and straightens it again where nothing holds it.

// A pull says where one of a mesh's crossings was seen, and how much that counts, from 0 to 1.
type pull struct {
	to     Point
	weight float64
}

// pulled returns the mesh after the rigid motion that suits the pulls best. There is one for each crossing, row by row.
func (m Mesh) pulled(pulls []pull) Mesh {
	fit := newMotionFit(m)
	for i, p := range pulls {
		fit.add(m[i/len(m)][i%len(m)], p.to, p.weight)
	}
	return fit.moved()
}

// flexed moves each crossing by the mean pull on it and its neighbours. Where nothing pulls, as under a thumb, the mesh springs back to a shape.
func (m Mesh) flexed(pulls []pull, shape Mesh) Mesh {
	const stiffness = 0.4                           // of that spring, against the sum of those pulls
	nearness := [...]float64{0.2, 0.6, 1, 0.6, 0.2} // of the crossings along a line, to the middle one
	reach, rigid := len(nearness)/2, shape.pulled(pulls)
	return meshOf(m.Size(), func(row, col int) Point {
		sum, total := rigid[row][col].minus(m[row][col]).times(stiffness), stiffness
		for r := max(row-reach, 0); r <= min(row+reach, m.Size()); r++ {
			for c := max(col-reach, 0); c <= min(col+reach, m.Size()); c++ {
				p := pulls[r*len(m)+c]
				weight := p.weight * nearness[r-row+reach] * nearness[c-col+reach]
				sum, total = sum.plus(p.to.minus(m[r][c]).times(weight)), total+weight
			}
		}
		return m[row][col].plus(sum.times(1 / total))
	})
}

// relaxed takes the mesh a share of the way back to the shape of another.
func (m Mesh) relaxed(shape Mesh, share float64) Mesh {
	var pulls []pull
	for _, row := range m {
		for _, at := range row {
			pulls = append(pulls, pull{at, 1})
		}
	}
	rigid := shape.pulled(pulls)
	return meshOf(m.Size(), func(row, col int) Point { return mix(m[row][col], rigid[row][col], share) })
}

// Ahead returns where a grid will be next, if it goes on nearly as it came from another place.
func (m Mesh) Ahead(before Mesh) Mesh {
	const momentum = 0.7
	return meshOf(m.Size(), func(row, col int) Point { return mix(before[row][col], m[row][col], 1+momentum) })
}
