package vision

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// On a crowded page, a lattice that grows every way runs across the narrow gaps,
// and the grids themselves look like cells. So such a page is taken apart from one
// corner: the first cell that no known grid covers is the first cell of the next,
// whose lattice then needs to grow only away from those that are known.

const (
	// crowdSeeds cells with neighbours, outside every grid that was found, may belong to one that was missed.
	crowdSeeds = 40
	// crowdGrids make a page on which smaller or fainter ones may hide too.
	crowdGrids = 3
	// mostCrowdSeeds bounds the seeds that lead to no grid, as in a table or a page of text.
	mostCrowdSeeds = 600
)

// noteCrowd remembers whether the seeds of a pass speak for more grids than were found.
func (s *search) noteCrowd(seeds []seed) {
	const neighbours = 3 // of a cell at a grid's border
	found := slices.DeleteFunc(slices.Clone(s.fits), func(f fit) bool { return !f.snug() })
	for _, f := range s.sized {
		found = append(found, f.fit)
	}
	stray := 0
	for _, seed := range seeds {
		covers := func(f fit) bool {
			return seed.Area() > f.CellSize()*f.CellSize()/2 && f.Outline().Contains(seed.Centre())
		}
		if seed.promise >= neighbours && !slices.ContainsFunc(found, covers) {
			stray++
		}
	}
	s.Crowded = s.Crowded || stray >= crowdSeeds
}

// LocateCrowd finds plain grids however many there are and however close they stand, and adds
// them to what [Picture.Locate] found. It drops the lattices that ran across them.
func (p *Picture) LocateCrowd(ctx context.Context, before Located, anySize bool) (Located, error) {
	var crowd []geometry.Mesh
	for _, copied := range p.levels[:min(p.middleLevel()+1, len(p.levels))] { // the sharpest first, in which no box passes for a cell
		quads, _ := copied.outlines(false)
		var err error
		if crowd, err = p.takeApart(ctx, quads, crowd); err != nil {
			return Located{}, err
		}
	}
	if crowd = slices.DeleteFunc(crowd, func(m geometry.Mesh) bool { return !anySize && m.Size() != gridCells }); len(crowd) < 2 {
		return before, nil
	}
	runsAcross := func(m geometry.Mesh) bool {
		return slices.ContainsFunc(crowd, m.Overlaps) && !slices.ContainsFunc(crowd, func(g geometry.Mesh) bool { return g.IsWithin(0.5, m) })
	}
	slices.SortStableFunc(crowd, geometry.Mesh.Compare)
	after := before
	after.Meshes = slices.Concat(crowd, slices.DeleteFunc(slices.Clone(before.Meshes), runsAcross))
	after.Sized = slices.DeleteFunc(slices.Clone(before.Sized), runsAcross)
	after.Guesses = slices.DeleteFunc(slices.Clone(before.Guesses), runsAcross)
	return after, nil
}

// takeApart adds to the known grids those that grow from some outlines, from the top left on.
func (p *Picture) takeApart(ctx context.Context, quads []geometry.Quad, known []geometry.Mesh) ([]geometry.Mesh, error) {
	depth := func(p geometry.Point) float64 { return p.X + p.Y }
	slices.SortStableFunc(quads, func(a, b geometry.Quad) int { return cmp.Compare(depth(a.Centre()), depth(b.Centre())) })
	isKnown := func(at geometry.Point) bool {
		return slices.ContainsFunc(known, func(m geometry.Mesh) bool { return m.Outline().Contains(at) })
	}
	failed := 0
	for _, q := range quads {
		if isKnown(q.Centre()) {
			continue
		}
		if failed == mostCrowdSeeds || ctx.Err() != nil {
			break
		}
		first := slices.Index(q[:], slices.MinFunc(q[:], func(a, b geometry.Point) int { return cmp.Compare(depth(a), depth(b)) }))
		seed := seedAmong(geometry.Quad(slices.Concat(q[first:], q[:first])), quads)
		if seed.promise == 0 {
			continue
		}
		if f, ok := p.latticeIn(seed.Quad, 1).growFromCorner(isKnown); ok {
			known = append(known, f.Mesh)
		} else {
			failed++
		}
	}
	return known, ctx.Err()
}

// growFromCorner returns the grid of which the lattice is the first cell, or one of the first.
func (l *lattice) growFromCorner(isKnown func(geometry.Point) bool) (fit, bool) {
	const right, down, left, up = 0, 1, 2, 3 // as strips has them
	l.growWithin(gridCells, isKnown, left, up)
	l.growWithin(gridCells, isKnown, left, up, right, down)
	// Only its boxes tell a Sudoku that stands close to the next from a part of a larger grid.
	if l.cells.Size() != image.Pt(gridCells, gridCells) || min(l.boldness(l.cells, true, boxCells), l.boldness(l.cells, false, boxCells)) < boldBoxes {
		l.growWithin(maxCells, isKnown, left, up, right, down)
	}
	size := l.cells.Dx()
	if size != l.cells.Dy() || size < smallestGrid || size > largestGrid || !l.standsOut(l.cells) {
		return fit{}, false
	}
	f := l.snapped(l.cells)
	return f, f.snug()
}

// growWithin is [lattice.grow] in some directions, up to a size, and not into a known grid.
func (l *lattice) growWithin(size int, isKnown func(geometry.Point) bool, directions ...int) {
	for grew := true; grew; {
		grew = false
		for _, direction := range directions {
			strip := strips(l.cells)[direction]
			if larger := l.cells.Union(strip); max(larger.Dx(), larger.Dy()) <= size && !isKnown(l.outline(strip).Centre()) {
				grew = l.extend(direction, l.rungsGoOn) || grew
			}
		}
	}
}
