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
	// retries is how many cells of one lattice are tried as seeds, and how many fits of it are kept.
	retries = 3
	// snugSupport separates a fit that no other seed will better from one that may have slipped.
	snugSupport = 0.85
	// mainShare of the picture is covered by a grid that is surely its subject.
	mainShare = 0.06
)

// Findings are what a search of a picture turned up.
type Findings struct {
	// Grids are 9×9 lattices whose lines were seen, the largest first. One grid
	// may be there in several fits, the best first.
	Grids []Grid
	// Guesses are squares whose cell lines are missing or unclear, the likeliest
	// first. Only their digits can tell whether they are Sudokus.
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
	s := search{picture: p, thorough: thorough}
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
	if whole := (Quad{{0, 0}, {w, 0}, {w, h}, {0, h}}); whole.plausible() {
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
	picture  *Picture
	thorough bool
	fits     []fit
	guesses  []fit
	grown    []*lattice // in this pass
}

// A fit is a grid, and how well the picture bears it out.
type fit struct {
	Grid
	support float64
}

// keep adds a fit, unless a better one has the same corners.
func (s *search) keep(f fit) {
	i := slices.IndexFunc(s.fits, func(other fit) bool { return other.Coincides(&f.Grid) })
	if i < 0 {
		s.fits = append(s.fits, f)
	} else if f.support > s.fits[i].support {
		s.fits[i] = f
	}
}

func (s *search) trySeeds(ctx context.Context, seeds []seed) error {
	s.grown = nil
	tried := 0
	for _, seed := range seeds {
		if s.needless(seed) {
			continue
		}
		if tried++; tried > seedsPerPass || ctx.Err() != nil {
			break
		}
		s.try(seed.Quad)
	}
	return ctx.Err()
}

// needless reports whether a seed could hardly lead to anything new.
func (s *search) needless(seed seed) bool {
	// sideGrid is the least size of a cell in a second puzzle, compared with the first.
	const sideGrid = 0.4
	centre, area := seed.centre(), seed.area()
	for _, f := range s.fits {
		if least := sideGrid * f.CellSize(); !s.thorough && f.support > snugSupport && (area < least*least || f.outline().contains(centre)) {
			return true
		}
	}
	tries := 0
	for _, l := range s.grown {
		if cell := l.cellSize(); area < 2*cell*cell && l.outline(l.cells).contains(centre) {
			tries++
		}
	}
	return tries >= retries
}

// try grows a lattice from a seed, which it takes for a cell, then a box, then a whole grid.
func (s *search) try(q Quad) {
	if flat, ok := NewGrid(q); ok && flat.CellSize() > 2*smallestCell {
		s.guess(flat)
	}
	l := s.picture.latticeIn(q, 1)
	for division := range 3 {
		l.grow()
		if division == 0 {
			s.grown = append(s.grown, l)
		}
		cols, rows := l.cells.Dx(), l.cells.Dy()
		w, ok := l.window()
		if !ok || min(cols, rows) > size {
			s.note(l)
		}
		if ok {
			if g := l.grid(w); g.even() && l.standsOut(w) {
				s.keep(fit{g, l.support(sidesOf(w))})
			}
			s.guess(l.smooth(w))
			return
		}
		if boxes := min(cols, rows) <= 4 && max(cols, rows) <= 5 || min(cols, rows) == 3 && max(cols, rows) == size; !boxes || l.cellSize() < 3*smallestCell {
			return
		}
		if min(cols, rows) == 3 && max(cols, rows) <= 4 { // nine boxes, and perhaps a keypad
			s.guess(l.smooth(image.Rectangle{l.cells.Min, l.cells.Min.Add(image.Pt(3, 3))}))
			s.guess(l.smooth(image.Rectangle{l.cells.Max.Sub(image.Pt(3, 3)), l.cells.Max}))
		}
		// Midway between box lines run columns of digits, so box lines need not stand out.
		if l = l.divided(); l.innerSupport() < gridSupport || cols*rows > 1 && !l.standsOut(l.cells) {
			return
		}
	}
}

// smallestCell, in pixels, is too small for a digit to be read in.
const smallestCell = 7

func (s *search) guess(g Grid) {
	// leastCentred separates digits in cells from text and texture.
	const leastCentred = 1.4
	known := slices.ContainsFunc(s.guesses, func(other fit) bool { return other.Coincides(&g) })
	if known || !g.even() {
		return
	}
	if centred := s.picture.centredness(&g); centred > leastCentred {
		s.guesses = append(s.guesses, fit{g, centred})
	}
}

// note remembers a lattice that is no Sudoku.
func (s *search) note(l *lattice) {
	cells := l.cells.Size()
	if min(cells.X, cells.Y) < 3 || cells.X*cells.Y <= s.Other.X*s.Other.Y || l.innerSupport() < 0.8 || !l.standsOut(l.cells) {
		return
	}
	beyond := strips(l.cells)
	s.Other, s.OtherCutOff = cells, slices.ContainsFunc(beyond[:], func(r image.Rectangle) bool { return !l.inPicture(r) })
	if row := l.outline(l.cells); math.Abs(row[1].X-row[0].X) < math.Abs(row[1].Y-row[0].Y) {
		s.Other = image.Pt(cells.Y, cells.X) // its rows run down the picture
	}
}

// covered is the area of the largest grid so far.
func (s *search) covered() (area float64) {
	for _, f := range s.fits {
		area = max(area, f.outline().area())
	}
	return area
}

func (s *search) findings() Findings {
	bestFirst := func(a, b fit) int { return cmp.Compare(b.support, a.support) }
	slices.SortStableFunc(s.guesses, bestFirst)
	for _, guess := range s.guesses {
		s.Guesses = append(s.Guesses, guess.Grid)
	}
	slices.SortStableFunc(s.fits, bestFirst)
	var places [][]Grid // the fits of each grid
	for _, f := range s.fits {
		i := slices.IndexFunc(places, func(fits []Grid) bool { return fits[0].Overlaps(&f.Grid) })
		if i < 0 {
			places = append(places, []Grid{f.Grid})
		} else if len(places[i]) < retries {
			places[i] = append(places[i], f.Grid)
		}
	}
	slices.SortStableFunc(places, func(a, b []Grid) int { return cmp.Compare(b[0].CellSize(), a[0].CellSize()) })
	s.Grids = slices.Concat(places...)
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
