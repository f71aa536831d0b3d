package vision

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// searchPixels is the most that the middle one of the three searched copies has.
	searchPixels = 520_000
	// mainShare of the picture is covered by a grid that is surely its subject.
	mainShare = 0.06
	// plainCell, in pixels of the coarse copy, is so large that a second puzzle would show there too.
	plainCell = 16
)

// Located is what a search of a picture turned up.
type Located struct {
	// Meshes are 9×9 lattices whose lines were seen, the largest first. One grid may be there
	// in several fits, the best first. The grids of a crowd, whatever their size, come before all.
	Meshes []geometry.Mesh
	// Sized are the square lattices of other sizes from 4 to 16, those with the most cells first.
	Sized []geometry.Mesh
	// Guesses are squares whose cell lines are missing or unclear, the likeliest
	// first. Only their digits can tell whether they are Sudokus.
	Guesses []geometry.Mesh
	// Other is the largest lattice of another size, in columns and rows.
	Other image.Point
	// OtherCutOff is set when that lattice runs out of the picture.
	OtherCutOff bool
	// Partial is set when the search stopped early, so that a thorough one may find more.
	Partial bool
	// Crowded is set when there are signs of many grids, which [Picture.LocateCrowd] finds.
	Crowded bool
}

// Scaled returns the same grids in a picture that is k times as wide and high.
func (l Located) Scaled(k float64) Located {
	for _, meshes := range []*[]geometry.Mesh{&l.Meshes, &l.Sized, &l.Guesses} {
		*meshes = slices.Clone(*meshes)
		for i, m := range *meshes {
			(*meshes)[i] = m.Scaled(k)
		}
	}
	return l
}

// Locate looks for 9×9 lattices, or for those of any size. It takes every four-sided outline for a cell,
// and grows a lattice from it for as long as lines go on. That needs no outer
// border, and works at any angle and on a curved page.
//
// Unless told to be thorough, it stops once it has the picture's evident subject.
func (p *Picture) Locate(ctx context.Context, thorough, anySize bool) (Located, error) {
	if len(p.levels) == 0 {
		return Located{}, nil
	}
	s := search{picture: p, thorough: thorough, anySize: anySize}
	for _, pass := range p.passes() {
		quads, discs := p.copyFor(pass).outlines(pass.light)
		for _, m := range gridsOfDiscs(discs) {
			s.guess(m, leastCentred)
		}
		seeds := seedsOf(quads)
		if err := s.trySeeds(ctx, seeds); err != nil {
			return Located{}, err
		}
		s.noteCrowd(seeds)
		if !thorough && s.hasSubject(pass) {
			s.Partial = true
			return s.located(), nil
		}
	}
	// A grid that is cropped to its very edge may have no closed outline but the picture's.
	if whole := geometry.QuadOfBox(p.colour.Rect); whole.Plausible() {
		s.try(whole)
	}
	return s.located(), nil
}

// FitMesh returns the grid of size×size cells that a person has marked by its corners,
// in any order, moved onto the lines nearby. It reports false if the corners make no grid.
func (p *Picture) FitMesh(corners geometry.Quad, size int) (geometry.Mesh, bool) {
	flat, ok := geometry.NewMesh(corners, size)
	if !ok {
		return flat, false
	}
	l := p.latticeIn(flat.Outline(), size)
	l.refit()
	l.refit()
	if l.innerSupport() < gridSupport {
		return flat, true
	}
	if f := l.snapped(l.cells); f.IsEven(drawnJump) {
		return f.Mesh, true
	}
	return flat, true
}

// enlarged stands for a copy twice as wide as the picture, in which the lines of tiny cells part from their digits.
const enlarged = -1

// A pass seeks seeds in one copy of the picture, among its dark lines or its light ones.
type pass struct {
	level         int // an index of Picture.levels, or enlarged
	light, coarse bool
}

// passes returns the ways to seek seeds. The coarse copy comes first because it
// costs a quarter of the middle one, and is enough for a grid that fills the picture.
func (p *Picture) passes() (passes []pass) {
	middle := p.middleLevel()
	for _, way := range []struct {
		halvings int // from the middle copy
		light    bool
	}{{1, false}, {0, false}, {0, true}, {-1, false}, {-1, true}, {1, true}} {
		i := middle + way.halvings
		if i >= 0 && i < len(p.levels) || i == enlarged && 4*len(p.levels[0].Pix) <= searchPixels {
			passes = append(passes, pass{i, way.light, i > middle})
		}
	}
	return passes
}

func (p *Picture) copyFor(pass pass) level {
	if pass.level == enlarged {
		return level{doubled(p.levels[0].Gray), 2}
	}
	return p.levels[pass.level]
}

// middleLevel returns the index of the largest copy with at most searchPixels, or else of the smallest.
func (p *Picture) middleLevel() (i int) {
	for i < len(p.levels)-1 && len(p.levels[i].Pix) > searchPixels {
		i++
	}
	return i
}

// Lines returns what the search takes for dark lines, as a mask.
func (p *Picture) Lines() *image.Gray {
	if len(p.levels) == 0 {
		return image.NewGray(p.colour.Rect)
	}
	l := p.levels[p.middleLevel()]
	mask := l.lineMask(false)
	defer mask.Close()
	return &image.Gray{Pix: mask.ToBytes(), Stride: l.Stride, Rect: l.Rect}
}
