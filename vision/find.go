package vision

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
)

const (
	// searchPixels is the size of the copy in which seeds are sought first.
	searchPixels = 520_000
	// seedsPerPass bounds the work in one copy.
	seedsPerPass = 60
	// retries is how many seeds are tried inside a lattice that was no Sudoku.
	retries = 3
	// mainShare of the picture is covered by a grid that is surely its subject.
	mainShare = 0.1
)

// Findings are what a search of a picture turned up.
type Findings struct {
	// Grids are 9×9 lattices whose lines were seen, the largest first.
	Grids []Grid
	// Guesses are squares that show the lines of nine boxes at most, the
	// largest first. Only their digits can tell whether they are Sudokus.
	Guesses []Grid
	// Other is the largest lattice of another size, in columns and rows.
	Other image.Point
	// OtherCutOff is set when that lattice runs out of the picture.
	OtherCutOff bool
	// Partial is set when the search stopped early, so that a thorough one may find more.
	Partial bool
}

// Find looks for 9×9 lattices. It takes every four-sided outline for a cell,
// and grows a lattice from it for as long as lines go on. That needs no outer
// border, and works at any angle and on a curved page.
//
// Unless told to be thorough, it stops once it has the picture's evident subject.
func (p *Picture) Find(ctx context.Context, thorough bool) (Findings, error) {
	if len(p.levels) == 0 {
		return Findings{}, nil
	}
	s := search{picture: p}
	end := p.colour.Rect.Max
	for _, l := range p.searchLevels() {
		for _, light := range []bool{false, true} {
			if err := s.trySeeds(ctx, l.seeds(light)); err != nil {
				return Findings{}, err
			}
			if !thorough && s.covered() > mainShare*float64(end.X*end.Y) {
				s.Partial = true
				return s.findings(), nil
			}
		}
	}
	// A grid that is cropped to its very edge may have no closed outline but the picture's.
	w, h := float64(end.X), float64(end.Y)
	if whole := (Quad{{0, 0}, {w, 0}, {w, h}, {0, h}}); whole.plausible() && len(s.Grids) == 0 {
		s.try(whole)
	}
	return s.findings(), nil
}

// Fit returns the grid that a person has marked by its corners, in any order,
// moved onto the lines nearby. It reports false if the corners make no grid.
func (p *Picture) Fit(corners Quad) (Grid, bool) {
	flat, ok := NewGrid(corners)
	if !ok {
		return flat, false
	}
	l := p.latticeIn(flat.outline(), size)
	l.refit()
	l.refit()
	if l.innerSupport() < gridSupport {
		return flat, true
	}
	return l.grid(l.cells), true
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

type search struct {
	Findings
	picture *Picture
	failed  []*lattice // in this pass
}

func (s *search) trySeeds(ctx context.Context, seeds []seed) error {
	s.failed = nil
	tried := 0
	for _, seed := range seeds {
		if s.explored(seed.Quad) {
			continue
		}
		if tried++; tried > seedsPerPass || ctx.Err() != nil {
			break
		}
		s.try(seed.Quad)
	}
	return ctx.Err()
}

// explored reports whether a seed could only lead to a lattice that is known.
func (s *search) explored(q Quad) bool {
	if covers(s.Grids, q.centre()) {
		return true
	}
	failures := 0
	for _, l := range s.failed {
		if cell := l.cellSize(); q.area() < 2*cell*cell && l.outline(l.cells).contains(q.centre()) {
			failures++
		}
	}
	return failures >= retries
}

func covers(grids []Grid, p Point) bool {
	return slices.ContainsFunc(grids, func(g Grid) bool { return g.outline().contains(p) })
}

// try grows a lattice from a seed, which it takes for a cell, then a box, then a whole grid.
func (s *search) try(q Quad) {
	l := s.picture.latticeIn(q, 1)
	for range 3 {
		l.grow()
		cols, rows := l.cells.Dx(), l.cells.Dy()
		if w, ok := l.window(); ok {
			if g := l.grid(w); g.outline().plausible() && !covers(s.Grids, g.outline().centre()) {
				s.Grids = append(s.Grids, g)
				return
			}
		}
		if min(cols, rows) > 4 || max(cols, rows) > 5 || l.cellSize() < 3*smallestCell {
			break
		}
		finer := l.divided()
		if finer.innerSupport() < gridSupport {
			if cols == 3 && rows == 3 {
				s.guess(finer)
			}
			break
		}
		l = finer
	}
	s.note(l)
}

// smallestCell, in pixels, is too small for a digit to be read in.
const smallestCell = 7

func (s *search) guess(l *lattice) {
	g := l.grid(l.cells)
	same := func(other Grid) bool {
		return distance(other[0][0], g[0][0])+distance(other[size][size], g[size][size]) < g.CellSize()
	}
	if g.outline().plausible() && !slices.ContainsFunc(s.Guesses, same) {
		s.Guesses = append(s.Guesses, g)
	}
}

// note remembers a lattice that is no Sudoku.
func (s *search) note(l *lattice) {
	s.failed = append(s.failed, l)
	cells := l.cells.Size()
	if min(cells.X, cells.Y) < 3 || cells.X*cells.Y <= s.Other.X*s.Other.Y || l.innerSupport() < 0.8 {
		return
	}
	beyond := strips(l.cells)
	s.Other, s.OtherCutOff = cells, slices.ContainsFunc(beyond[:], func(r image.Rectangle) bool { return !l.inPicture(r) })
	if row := l.outline(l.cells); math.Abs(row[1].X-row[0].X) < math.Abs(row[1].Y-row[0].Y) {
		s.Other = image.Pt(cells.Y, cells.X) // its rows run down the picture
	}
}

// covered is the area of the grids found so far.
func (s *search) covered() (area float64) {
	for _, g := range s.Grids {
		area += g.outline().area()
	}
	return area
}

func (s *search) findings() Findings {
	largestFirst := func(a, b Grid) int { return cmp.Compare(b.CellSize(), a.CellSize()) }
	slices.SortStableFunc(s.Grids, largestFirst)
	slices.SortStableFunc(s.Guesses, largestFirst)
	return s.Findings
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
