package vision

import (
	"context"
	"image"
)

const (
	// searchPixels is the size of the copy in which seeds are sought first.
	searchPixels = 520_000
	// mainShare of the picture is covered by a grid that is surely its subject.
	mainShare = 0.06
)

// Located is what a search of a picture turned up.
type Located struct {
	// Meshes are 9×9 lattices whose lines were seen, the largest first. One grid
	// may be there in several fits, the best first.
	Meshes []Mesh
	// Guesses are squares whose cell lines are missing or unclear, the likeliest
	// first. Only their digits can tell whether they are Sudokus.
	Guesses []Mesh
	// Other is the largest lattice of another size, in columns and rows.
	Other image.Point
	// OtherCutOff is set when that lattice runs out of the picture.
	OtherCutOff bool
	// Partial is set when the search stopped early, so that a thorough one may find more.
	Partial bool
}

// Locate looks for 9×9 lattices. It takes every four-sided outline for a cell,
// and grows a lattice from it for as long as lines go on. That needs no outer
// border, and works at any angle and on a curved page.
//
// Unless told to be thorough, it stops once it has the picture's evident subject.
func (p *Picture) Locate(ctx context.Context, thorough bool) (Located, error) {
	if len(p.levels) == 0 {
		return Located{}, nil
	}
	s := search{picture: p, thorough: thorough}
	end := p.colour.Rect.Max
	for _, l := range p.searchLevels() {
		for _, light := range []bool{false, true} {
			if err := s.trySeeds(ctx, l.seeds(light)); err != nil {
				return Located{}, err
			}
			if !thorough && s.largestArea() > mainShare*float64(end.X*end.Y) {
				s.Partial = true
				return s.located(), nil
			}
		}
	}
	// A grid that is cropped to its very edge may have no closed outline but the picture's.
	w, h := float64(end.X), float64(end.Y)
	if whole := (Quad{{0, 0}, {w, 0}, {w, h}, {0, h}}); whole.plausible() {
		s.try(whole)
	}
	return s.located(), nil
}

// FitMesh returns the grid of size×size cells that a person has marked by its corners,
// in any order, moved onto the lines nearby. It reports false if the corners make no grid.
func (p *Picture) FitMesh(corners Quad, size int) (Mesh, bool) {
	flat, ok := NewMesh(corners, size)
	if !ok {
		return flat, false
	}
	l := p.latticeIn(flat.Outline(), size)
	l.refit()
	l.refit()
	if l.innerSupport() < gridSupport {
		return flat, true
	}
	return l.mesh(l.cells), true
}

// searchLevels returns the copy to search first, then a finer and a coarser one.
func (p *Picture) searchLevels() (levels []level) {
	first := 0
	for first < len(p.levels)-1 && len(p.levels[first].Pix) > searchPixels {
		first++
	}
	for _, i := range []int{first, first - 1, first + 1} {
		if i >= 0 && i < len(p.levels) {
			levels = append(levels, p.levels[i])
		}
	}
	return levels
}

// Lines returns what the search takes for dark lines, as a mask.
func (p *Picture) Lines() *image.Gray {
	if len(p.levels) == 0 {
		return image.NewGray(p.colour.Rect)
	}
	l := p.searchLevels()[0]
	mask := l.lineMask(false)
	defer mask.Close()
	return &image.Gray{Pix: mask.ToBytes(), Stride: l.Stride, Rect: l.Rect}
}
