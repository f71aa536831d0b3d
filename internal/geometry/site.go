package geometry

import (
	"cmp"
	"image"
	"slices"
)

// OverlapSize is the number of cells along a side of each grid of a [Site] that has several.
const OverlapSize = 9

// A Site is where a puzzle lies: one grid, or several that overlap. The mesh of those is the square around them.
type Site struct {
	Mesh  Mesh
	Grids []image.Point // the top left cell of each, in reading order; nil for one
}

// Meshes returns that of each grid.
func (s Site) Meshes() (meshes []Mesh) {
	if s.Grids == nil {
		return []Mesh{s.Mesh}
	}
	for _, grid := range s.Grids {
		meshes = append(meshes, MeshOf(OverlapSize, func(row, col int) Point { return s.Mesh[grid.Y+row][grid.X+col] }))
	}
	return meshes
}

// Side returns that of one of its grids, in pixels, by which puzzles on a page are compared.
func (s Site) Side() float64 {
	if s.Grids == nil {
		return s.Mesh.Side()
	}
	return OverlapSize * s.Mesh.CellSize()
}

// On returns the same site on its mesh turned or mirrored. The grids still start in the first row and column.
func (s Site) On(posed Mesh) Site {
	if s.Grids == nil {
		return Site{Mesh: posed}
	}
	crossings := slices.Concat(posed...)
	find := func(p Point) image.Point {
		i := slices.Index(crossings, p)
		return image.Pt(i%len(posed), i/len(posed))
	}
	var grids []image.Point
	var all image.Rectangle
	for _, m := range s.Meshes() {
		block := image.Rectangle{find(m[0][0]), find(m[OverlapSize][OverlapSize])}.Canon()
		grids, all = append(grids, block.Min), all.Union(block)
	}
	for i := range grids {
		grids[i] = grids[i].Sub(all.Min)
	}
	slices.SortFunc(grids, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return Site{MeshOf(posed.Size(), func(row, col int) Point { return posed.At(float64(all.Min.X+col), float64(all.Min.Y+row)) }), grids}
}
