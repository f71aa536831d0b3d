package vision

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// Paper in a hand is not rigid. This file bends a mesh that is followed, and straightens it again where nothing holds it.

// A pull says where one of a mesh's crossings was seen, and how much that counts, from 0 to 1.
type pull struct {
	to     geometry.Point
	weight float64
}

// pulled returns the mesh after the rigid motion that suits the pulls best. There is one for each crossing, row by row.
func pulled(m geometry.Mesh, pulls []pull) geometry.Mesh {
	fit := newMotionFit(m)
	for i, p := range pulls {
		fit.add(m[i/len(m)][i%len(m)], p.to, p.weight)
	}
	return fit.moved()
}

// pulledByMost is [pulled] where a pull counts the less, the further it strays from what the others agree on.
func pulledByMost(m geometry.Mesh, pulls []pull) geometry.Mesh {
	const rounds, near = 8, 0.05 // cells
	weighed, unit := slices.Clone(pulls), near*m.CellSize()
	for range rounds {
		for i, p := range pulls {
			off := geometry.Distance(p.to, m[i/len(m)][i%len(m)]) / unit
			weighed[i].weight = p.weight / (1 + off*off)
		}
		m = pulled(m, weighed)
	}
	return m
}

// flexed moves each crossing by the mean pull on it and its neighbours. Where nothing pulls, as under a thumb, the mesh springs back to a shape.
func flexed(m geometry.Mesh, pulls []pull, shape geometry.Mesh) geometry.Mesh {
	const stiffness = 0.4                           // of that spring, against the sum of those pulls
	nearness := [...]float64{0.2, 0.6, 1, 0.6, 0.2} // of the crossings along a line, to the middle one
	reach, rigid := len(nearness)/2, pulled(shape, pulls)
	return geometry.MeshOf(m.Size(), func(row, col int) geometry.Point {
		sum, total := rigid[row][col].Minus(m[row][col]).Times(stiffness), stiffness
		for r := max(row-reach, 0); r <= min(row+reach, m.Size()); r++ {
			for c := max(col-reach, 0); c <= min(col+reach, m.Size()); c++ {
				p := pulls[r*len(m)+c]
				weight := p.weight * nearness[r-row+reach] * nearness[c-col+reach]
				sum, total = sum.Plus(p.to.Minus(m[r][c]).Times(weight)), total+weight
			}
		}
		return m[row][col].Plus(sum.Times(1 / total))
	})
}

// relaxed takes the mesh a share of the way back to the shape of another.
func relaxed(m geometry.Mesh, shape geometry.Mesh, share float64) geometry.Mesh {
	var pulls []pull
	for _, row := range m {
		for _, at := range row {
			pulls = append(pulls, pull{at, 1})
		}
	}
	rigid := pulled(shape, pulls)
	return geometry.MeshOf(m.Size(), func(row, col int) geometry.Point { return geometry.Mix(m[row][col], rigid[row][col], share) })
}
