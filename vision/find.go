package vision

import (
	"cmp"
	"context"
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/dnn"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

//go:embed models/finder.onnx
var finderModel []byte

// mostBlindPixels bounds the copies that are searched all over, while nothing has been found.
const mostBlindPixels = 600_000

// A Finder finds grids by their lines alone. A network marks the cells that it sees, and
// those that adjoin make a lattice. It serves one goroutine at a time.
type Finder struct{ net dnn.Net }

// NewFinder returns one that loads its model when it is first used. Close it to free that.
func NewFinder() *Finder { return &Finder{dnn.Net{ONNX: finderModel}} }

// Close frees the model.
func (f *Finder) Close() error { return f.net.Close() }

// Find returns the lattices in a picture, one for each place, those with the largest cells first.
//
// It goes from the smallest copy of the picture to the largest. Once it has a grid, it searches
// only where the copy before has left something open. So a grid that fills the picture is cheap.
func (f *Finder) Find(ctx context.Context, p *Picture) (found []Lattice, err error) {
	var candidates []Lattice
	var open []image.Rectangle // in pixels of the next copy
	for i, l := range slices.Backward(p.levels) {
		if !slices.ContainsFunc(found, Lattice.IsGrid) && len(l.Pix) <= mostBlindPixels || i == len(p.levels)-1 {
			open = []image.Rectangle{l.Rect}
		}
		areas := open
		open = nil
		for _, area := range areas {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			seen, err := f.look(l, area.Intersect(l.Rect))
			if err != nil {
				return nil, err
			}
			candidates = append(candidates, seen.lattices(p)...)
			found = strongest(candidates)
			open = append(open, seen.unexplained(found)...)
		}
		open = merged(open)
	}
	slices.SortStableFunc(found, func(a, b Lattice) int { return cmp.Compare(b.CellSize, a.CellSize) })
	return found, nil
}

// strongest returns the lattices that no stronger one overlaps. The others have a part of it, or its boxes or notes, for their cells.
func strongest(candidates []Lattice) (kept []Lattice) {
	slices.SortStableFunc(candidates, func(a, b Lattice) int { return cmp.Compare(b.strength, a.strength) })
	for _, l := range candidates {
		if !slices.ContainsFunc(kept, l.overlaps) {
			kept = append(kept, l)
		}
	}
	return kept
}

// merged joins the rectangles that overlap.
func merged(all []image.Rectangle) (apart []image.Rectangle) {
	for _, r := range all {
		for i := slices.IndexFunc(apart, r.Overlaps); i >= 0; i = slices.IndexFunc(apart, r.Overlaps) {
			r, apart = r.Union(apart[i]), slices.Delete(apart, i, i+1)
		}
		apart = append(apart, r)
	}
	return apart
}

// Marked returns the grid that a person has marked by its corners, in any order. That is one of the lattices
// if it has those corners, and otherwise flat. A size of 0 is told from the cells that were seen
// there, or is else the usual one. It reports false if the corners make no grid.
func Marked(corners geometry.Quad, size int, lattices []Lattice) (geometry.Site, bool) {
	const slack = 0.5 // cells
	whole, ok := geometry.NewMesh(corners, 1)
	if !ok {
		return geometry.Site{}, false
	}
	seenSize := usualGrid
	for _, l := range lattices {
		if l.IsGrid() && l.Mesh.IsWithin(slack, whole) && (size == 0 || size == l.Mesh.Size()) {
			return l.Site, true
		}
		if cells := int(math.Round(whole.Side() / l.CellSize)); l.Outline.Contains(corners.Centre()) && cells >= smallestGrid && cells <= largestGrid {
			seenSize = cells
		}
	}
	mesh, ok := geometry.NewMesh(corners, cmp.Or(size, seenSize))
	return geometry.Site{Mesh: mesh}, ok
}
