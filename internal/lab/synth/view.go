package synth

import (
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// View returns a small piece of a photo or a screenshot of a page, and where the page's grids lie in it. It is at most
// side×side pixels, and its cells are from far too small to read to too large to be seen together.
func View(seed uint64, page *image.RGBA, grids []geometry.Mesh, side int) (*image.RGBA, []geometry.Mesh) {
	d, half := newDice(seed), float64(side)/2
	cell, aim := float64(decoyCell), geometry.QuadOfBox(page.Rect).Centre()
	if len(grids) > 0 {
		aimedAt := oneOf(d, grids)
		size := float64(aimedAt.Size())
		cell, aim = aimedAt.CellSize(), aimedAt.At(d.between(0.1, 0.9)*size, d.between(0.1, 0.9)*size)
	}
	wanted := d.cellInView(cell, len(grids))
	shrink := min(oneOf(d, []float64{1, 1.5, 2})*wanted/cell, 1) // first, so that the lens does not alias
	page = filtered(page, func(in gocv.Mat, out *gocv.Mat) {
		gocv.Resize(in, out, image.Point{}, shrink, shrink, gocv.InterpolationArea)
	})

	isPhoto, l, stretch := d.chance(0.72), lens{}, 1+max(d.between(-0.5, 0.1), 0)
	if isPhoto {
		l, stretch = d.anyLens(wanted/half), math.Exp(d.about(0.13))
	}
	unit := geometry.Pt(stretch, 1/stretch).Times(half * cell / wanted) // of the lens, in the page's pixels
	large := warp(page, image.Pt(2*side, 2*side), d.tinted(d.between(20, 250), d.between(0, 30)), func(x, y float64) (float64, float64) {
		x, y = l.toPage(x/2/half-1, y/2/half-1)
		return (aim.X + x*unit.X) * shrink, (aim.Y + y*unit.Y) * shrink
	})
	view := filtered(large, func(in gocv.Mat, out *gocv.Mat) {
		gocv.Resize(in, out, image.Pt(side, side), 0, 0, gocv.InterpolationArea)
	})
	if wear := math.Pow(d.between(0.05, 1), 1.5); isPhoto {
		light(d, view, wear, d.chance(0.15))
		view = degrade(d, view, max(wanted, 14), wear)
	}

	seen := Picture{Image: view}
	for _, grid := range grids {
		seen.Games = append(seen.Games, Game{Mesh: grid.Scaled(1)})
	}
	seen.movePoints(func(at geometry.Point) geometry.Point {
		x, y := (at.X-aim.X)/unit.X, (at.Y-aim.Y)/unit.Y
		if far := max(math.Abs(x), math.Abs(y)); far > 2.5 { // out of sight, where the lens has no inverse
			x, y = x/far*2.5, y/far*2.5
		}
		x, y = l.toPhoto(x, y)
		return geometry.Pt(x+1, y+1).Times(half)
	})
	if len(grids) == 1 && d.chance(0.25) {
		seen.cropAround(seen.Games[0].Mesh, wanted*oneOf(d, []float64{0, 0, d.between(-0.4, 0.4)}))
	}
	grids = slices.Clone(grids)
	for i := range grids {
		grids[i] = seen.Games[i].Mesh
	}
	return seen.Image, grids
}

// cellInView returns the size of a view's cells, in pixels. Notes that are seen from close by look like
// a lattice, and so do the boxes of a crowded page from afar, so such views are frequent where a page allows them.
func (d dice) cellInView(onPage float64, grids int) float64 {
	const smallest, largest = 6.5, 26 // that are to be found
	switch {
	case d.chance(0.06), grids > 1 && d.chance(0.35):
		return smallest / math.Pow(3.5, d.Float64())
	case d.chance(0.1), onPage > 1.6*largest && d.chance(0.45):
		return largest * math.Pow(3.2, d.Float64())
	}
	return smallest * math.Pow(largest/smallest, d.Float64())
}

// anyLens bends a page more than most photos do. A cell is so long in its units.
func (d dice) anyLens(cell float64) lens {
	bend := oneOf(d, []float64{0, 0.3, 0.6, 1})
	l := lens{
		turn: oneOf(d, []float64{d.about(0.05), d.about(0.12), d.between(0, 7)}), tiltX: d.between(-0.14, 0.14), tiltY: d.between(-0.17, 0.17),
		bow: bend * d.between(-0.13, 0.13), ripple: bend * d.between(0, 0.04), phase: d.between(0, 7),
		crease: bend * max(d.between(-0.2, 0.2), 0), creaseAt: d.between(-0.7, 0.7),
	}
	if d.chance(0.15) {
		l.uneven, l.rhythm = cell*d.between(0, 0.12), d.between(0.7, 1.8)/cell
	}
	return l
}

// cropAround cuts away what lies more than some pixels outside a grid, unless too little would be left.
func (p *Picture) cropAround(grid geometry.Mesh, margin float64) {
	const least = 64
	var keep image.Rectangle
	for _, corner := range grid.Outline().Rounded() {
		keep = keep.Union(image.Rect(corner[0], corner[1], corner[0]+1, corner[1]+1))
	}
	if keep = keep.Inset(-int(margin)).Intersect(p.Image.Rect); min(keep.Dx(), keep.Dy()) >= least {
		p.cropTo(keep)
	}
}
