package vision

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// seedsPerPass bounds the work in one copy.
	seedsPerPass = 60
	// retries is how many cells of one lattice are tried as seeds, and how many fits of it are kept.
	retries = 3
	// snugSupport separates a fit that no other seed will better from one that may have slipped.
	snugSupport = 0.9
	// printedJump, the ratio of two neighbouring cells' widths, is more than perspective and a gap between boxes make.
	printedJump = 1.45
	// drawnJump is more than a hand, a crease or a book's gutter makes.
	drawnJump = 2
	// smallestCell, in pixels, is too small for a digit to be read in.
	smallestCell = 7
)

// A search collects what the seeds of one picture grow into.
type search struct {
	Located
	picture           *Picture
	thorough, anySize bool
	fits              []fit
	sized             []sizedFit
	guesses           []fit
	straight          []geometry.Mesh // guesses that come first, as they are
	grown             []*lattice      // in this pass
}

// A fit is a grid, and how well the picture bears it out.
type fit struct {
	geometry.Mesh
	support float64
}

func bestFirst(a, b fit) int { return cmp.Compare(b.support, a.support) }

// credible reports whether the cells are as even as the lines demand: the plainer they are, the less.
func (f fit) credible() bool {
	return f.IsEven(printedJump) || f.support > flawless && f.IsEven(drawnJump)
}

// snug reports whether no other seed will better the fit.
func (f fit) snug() bool { return f.support > snugSupport && f.IsEven(printedJump) }

// keep adds a fit, unless a better one has the same corners.
func (s *search) keep(f fit) {
	i := slices.IndexFunc(s.fits, func(other fit) bool { return other.Coincides(f.Mesh) })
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
		if s.redundant(seed) {
			continue
		}
		if tried++; tried > seedsPerPass || ctx.Err() != nil {
			break
		}
		s.try(seed.Quad)
	}
	return ctx.Err()
}

// redundant reports whether a seed could hardly lead to anything new.
func (s *search) redundant(seed seed) bool {
	// sideGrid is the least size of a cell in a second puzzle, compared with the first.
	const sideGrid = 0.4
	centre, area := seed.Centre(), seed.Area()
	for _, f := range s.fits {
		if least := sideGrid * f.CellSize(); !s.thorough && f.snug() && (area < least*least || f.Outline().Contains(centre)) {
			return true
		}
	}
	// covers reports whether a lattice accounts for the seed. A much smaller seed may show that its cells are boxes.
	covers := func(cells int, cell float64) bool {
		mayBeBoxes := cells < fewestCells || s.thorough && cells <= largestGrid/2
		return area < 2*cell*cell && (!s.anySize || !mayBeBoxes || area >= cell*cell/3)
	}
	for _, f := range s.sized {
		if f.snug() && (f.bold || f.Size() > gridCells) && covers(f.Size(), f.CellSize()) && f.Outline().Contains(centre) {
			return true
		}
	}
	tries := 0
	for _, l := range s.grown {
		if covers(min(l.cells.Dx(), l.cells.Dy()), l.cellSize()) && l.outline(l.cells).Contains(centre) {
			tries++
		}
	}
	// Beside a grid that is found, one try is enough for what seems to be no grid.
	return tries >= retries || tries > 0 && !s.thorough && slices.ContainsFunc(s.fits, fit.snug)
}

// try grows a lattice from a seed, which it takes for a cell, then a box, then a whole grid.
func (s *search) try(q geometry.Quad) {
	if flat, ok := geometry.NewMesh(q, gridCells); ok && flat.CellSize() > 2*smallestCell {
		s.guess(flat, leastCentred)
	}
	l := s.picture.latticeIn(q, 1)
	s.grown = append(s.grown, l)
	const meanings = 3 // cell, box, grid
	for range meanings {
		if l.grow(); s.takeWindow(l) || !l.mayBeBoxes() {
			return
		}
		s.guessBoxes(l)
		several := l.cells.Dx()*l.cells.Dy() > 1
		// Midway between box lines run columns of digits, so box lines need not stand out.
		if l = l.divided(); l.innerSupport() < gridSupport || several && !l.standsOut(l.cells) {
			return
		}
	}
}

// takeWindow keeps a lattice's 9×9 cells, and reports whether it has them.
func (s *search) takeWindow(l *lattice) bool {
	w, ok := l.window()
	if !ok || min(l.cells.Dx(), l.cells.Dy()) > gridCells {
		s.noteOther(l)
	}
	if s.anySize {
		s.takeSquare(*l, ok)
	}
	if ok {
		if f := l.snapped(w); l.standsOut(w) {
			if s.guessStraight(f.Mesh); f.credible() {
				s.keep(f)
			}
		}
		s.guess(l.smooth(w, gridCells), leastCentred)
	}
	return ok
}

// noteOther remembers a lattice that is no Sudoku.
func (s *search) noteOther(l *lattice) {
	cells := l.cells.Size()
	if min(cells.X, cells.Y) < boxCells || cells.X*cells.Y <= s.Other.X*s.Other.Y || l.innerSupport() < plainSupport || !l.standsOut(l.cells) {
		return
	}
	beyond := strips(l.cells)
	s.Other, s.OtherCutOff = cells, slices.ContainsFunc(beyond[:], func(r image.Rectangle) bool { return !l.inPicture(r) })
	if row := l.outline(l.cells); math.Abs(row[1].X-row[0].X) < math.Abs(row[1].Y-row[0].Y) {
		s.Other = image.Pt(cells.Y, cells.X) // its rows run down the picture
	}
}

// hasSubject reports whether a pass has turned up what the picture was evidently taken of.
func (s *search) hasSubject(last pass) bool {
	end := s.picture.colour.Rect.Max
	return s.hasSizedSubject() || slices.ContainsFunc(s.fits, func(f fit) bool {
		if last.coarse && (!f.snug() || f.CellSize()*s.picture.levels[last.level].scale < plainCell || s.hasRoomBeside(f.Mesh)) {
			return false
		}
		return f.Outline().Area() > mainShare*float64(end.X*end.Y)
	})
}

// hasRoomBeside reports whether another grid as large would fit into the picture. If that is
// a Killer, its cells run together with their cages in the coarse copy.
func (s *search) hasRoomBeside(m geometry.Mesh) bool {
	centre, end := m.Outline().Centre(), s.picture.colour.Rect.Max
	return max(centre.X, centre.Y, float64(end.X)-centre.X, float64(end.Y)-centre.Y) > 1.5*m.Side()
}

func (s *search) located() Located {
	if s.Other == image.Pt(gridCells, gridCells) { // a poor fit, which only kept its parts from being named
		s.Other, s.OtherCutOff = image.Point{}, false
	}
	s.Guesses = s.bestGuesses()
	slices.SortStableFunc(s.fits, bestFirst)
	var places [][]geometry.Mesh // the fits of each grid
	for _, f := range s.fits {
		i := slices.IndexFunc(places, func(fits []geometry.Mesh) bool { return fits[0].Overlaps(f.Mesh) })
		if i < 0 {
			places = append(places, []geometry.Mesh{f.Mesh})
		} else if len(places[i]) < retries {
			places[i] = append(places[i], f.Mesh)
		}
	}
	slices.SortStableFunc(places, func(a, b []geometry.Mesh) int { return cmp.Compare(b[0].CellSize(), a[0].CellSize()) })
	s.Meshes = slices.Concat(places...)
	s.Sized = s.bestSized()
	s.Crowded = s.Crowded || len(places)+len(s.Sized) >= crowdGrids
	return s.Located
}
