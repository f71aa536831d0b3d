package vision

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// fewestDiscs in one cluster are most of a grid's cells, though some are highlighted or run together.
const fewestDiscs = 60

// A disc is a round outline. Some apps draw each cell as one, and no line at all.
type disc struct {
	centre geometry.Point
	width  float64
}

// isRound tells from an outline's area and the box around it.
func isRound(box image.Rectangle, area float64) bool {
	const (
		oval                = 1.2       // the ratio of its sides
		leastFill, mostFill = 0.7, 0.86 // a circle fills 0.79 of its box
	)
	w, h := float64(box.Dx()-1), float64(box.Dy()-1) // an outline runs through the middles of its pixels
	return max(w, h) < oval*min(w, h) && area > leastFill*w*h && area < mostFill*w*h
}

// adjoins reports whether two discs could be cells side by side, even across the gap between boxes.
func (d disc) adjoins(other disc) bool {
	const alike, nearest, farthest = 1.15, 0.9, 1.7 // in widths
	apart := geometry.Distance(d.centre, other.centre) / d.width
	return math.Max(d.width/other.width, other.width/d.width) < alike && apart > nearest && apart < farthest
}

// gridsOfDiscs returns a mesh around each cluster of discs that is large enough for a grid.
func gridsOfDiscs(discs []disc) (meshes []geometry.Mesh) {
	for rest := slices.Clone(discs); len(rest) >= fewestDiscs; {
		cluster := []disc{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(cluster); i++ {
			rest = slices.DeleteFunc(rest, func(d disc) bool {
				joins := d.adjoins(cluster[i])
				if joins {
					cluster = append(cluster, d)
				}
				return joins
			})
		}
		if len(cluster) < fewestDiscs {
			continue
		}
		centres := make([]geometry.Point, len(cluster))
		for i, d := range cluster {
			centres[i] = d.centre
		}
		// The corner discs are eight cells apart, and half a cell inside the grid.
		if inner, ok := geometry.NewMesh(quadAround(centres), gridCells-1); ok {
			meshes = append(meshes, geometry.MeshOf(gridCells, func(row, col int) geometry.Point { return inner.At(float64(col)-0.5, float64(row)-0.5) }))
		}
	}
	return meshes
}
