package vision

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// smallestGrid and largestGrid are the cells along a side of any Sudoku.
	smallestGrid, largestGrid = 4, 16
	// plainSupport separates a lattice that is plainly there from a doubtful one.
	plainSupport = 0.8
	// keypadCells are the rows that a keypad or a caption can add to a grid's lattice.
	keypadCells = 3
	// cellCredit is what each further row counts for a square, beside the share of its lines that were seen.
	cellCredit = 0.03
	// sizedShare of the picture is covered by a grid of another size that is surely its subject.
	sizedShare = 0.15
)

// takeSquare keeps the square of a lattice that may be a Sudoku of another size than nine. Beside a window
// of nine cells, it must be the whole lattice or have heavy lines around boxes. It works on a copy.
func (s *search) takeSquare(l lattice, hasWindow bool) {
	if size := l.cells.Size(); size == image.Pt(gridCells, gridCells) || min(size.X, size.Y) < smallestGrid {
		return
	}
	l.seen = maps.Clone(l.seen)
	l.trim()
	w, bold := l.bestSquare()
	if w.Empty() || w.Dx() == gridCells || hasWindow && !bold && w != l.cells {
		return
	}
	// Large digits in every cell may outweigh faint lines, but then no line is missing.
	if !l.standsOut(w) && l.innerSupportOf(w) < flawless {
		return
	}
	if f := l.snapped(w); f.support > plainSupport && f.credible() {
		s.sized = append(s.sized, sizedFit{f, bold})
	}
}

// trim drops the outer rows and columns in which the lines are weak, as where a lattice has grown into text.
func (l *lattice) trim() {
	const fainter = 0.45 // than the usual line
	for direction, unchanged := 0, 0; unchanged < 4 && min(l.cells.Dx(), l.cells.Dy()) >= smallestGrid; direction = (direction + 1) % 4 {
		rest := l.cells
		*[...]*int{&rest.Max.X, &rest.Max.Y, &rest.Min.X, &rest.Min.Y}[direction] += direction/2*2 - 1
		sides, plain, cellSize := rungs(strips(rest)[direction], direction%2 == 1), 0.0, l.cellSize()
		for _, s := range sides {
			if l.lineAt(s).strength > fainter*l.usual {
				plain += l.trust(s, cellSize)
			}
		}
		if unchanged++; plain < growSupport*float64(len(sides)) {
			l.cells, unchanged = rest, 0
		}
	}
}

// A sizedFit is a grid of another size than nine.
type sizedFit struct {
	fit
	bold bool // it has heavy lines around boxes
}

// bestSquare returns the square that has the most lines and the heaviest boxes, among those that nearly fill the lattice.
func (l *lattice) bestSquare() (best image.Rectangle, bold bool) {
	fewer, more := min(l.cells.Dx(), l.cells.Dy()), max(l.cells.Dx(), l.cells.Dy())
	if fewer == maxCells { // squared paper
		return best, false
	}
	if fewer == more && l.innerSupport() > flawless && l.boxBoldness(l.cells) > boldBoxes { // though a part may have bolder boxes
		return l.cells, true
	}
	bestScore := plainSupport
	// A small part of a 6×6 grid can have boxes and one solution, so a smaller square must be nearly all of the lattice.
	least := min(max(fewer, more-1), fewestCells)
	for size := max(fewer-frameCells, more-keypadCells, smallestGrid, least); size <= min(fewer, largestGrid); size++ {
		for top := l.cells.Min.Y; top+size <= l.cells.Max.Y; top++ {
			for left := l.cells.Min.X; left+size <= l.cells.Max.X; left++ {
				w := image.Rect(left, top, left+size, top+size)
				boldness := l.boxBoldness(w)
				if score := l.innerSupportOf(w) + cellCredit*float64(size-fewer) + 2*boldCredit*math.Log(min(boldness, boldestBoxes)); score > bestScore {
					best, bold, bestScore = w, boldness > boldBoxes, score
				}
			}
		}
	}
	return best, bold
}

// boxBoldness returns how heavy the lines around a square's boxes are, for the shape of box that has the heaviest.
func (l *lattice) boxBoldness(w image.Rectangle) float64 {
	best := 1.0
	for rows := 2; rows < w.Dx(); rows++ {
		if w.Dx()%rows == 0 {
			best = max(best, min(l.boldness(w, false, rows), l.boldness(w, true, w.Dx()/rows)))
		}
	}
	return best
}

// hasSizedSubject is [search.hasSubject] for the other sizes.
func (s *search) hasSizedSubject() bool {
	end := s.picture.colour.Rect.Max
	return slices.ContainsFunc(s.sized, func(f sizedFit) bool {
		return f.bold && f.snug() && f.CellSize() > 2*smallestCell && f.Outline().Area() > sizedShare*float64(end.X*end.Y)
	})
}

// bestSized returns the grids of other sizes, those with the most cells first. It leaves out a part of another grid.
func (s *search) bestSized() (meshes []geometry.Mesh) {
	slices.SortStableFunc(s.sized, func(a, b sizedFit) int { return cmp.Or(b.Size()-a.Size(), bestFirst(a.fit, b.fit)) })
	for i, f := range s.sized {
		// Its boxes are heavy if any fit of it has seen them so.
		f.bold = slices.ContainsFunc(s.sized, func(other sizedFit) bool { return other.bold && other.Size() == f.Size() && other.Coincides(f.Mesh) })
		if !slices.ContainsFunc(s.sized[:i], f.yieldsTo) && !slices.ContainsFunc(s.Meshes, func(m geometry.Mesh) bool { return s.isPartOfNine(f, m) }) {
			meshes = append(meshes, f.Mesh)
		}
	}
	return meshes
}

// yieldsTo reports whether f is a worse fit of a grid that is no smaller, or a part of it.
func (f sizedFit) yieldsTo(other sizedFit) bool {
	return f.Overlaps(other.Mesh) && (f.Size() == other.Size() || other.bold || !f.bold)
}

// isPartOfNine reports whether f is evidently some cells of a 9×9 grid. Nine cells that
// run out of the picture, or are hardly more than f, may as well be a wrong guess.
func (s *search) isPartOfNine(f sizedFit, nine geometry.Mesh) bool {
	return f.Size() < gridCells && f.Overlaps(nine) && (!f.bold || f.Size() < gridCells-1 && s.picture.showsEveryStrip(nine))
}

// SizeWithin returns how many cells there are along a side of the grid that a person has marked by its corners.
func (p *Picture) SizeWithin(corners geometry.Quad) int {
	flat, ok := geometry.NewMesh(corners, 1)
	best, bestSupport := gridCells, plainSupport
	for size := largestGrid; ok && size >= smallestGrid; size-- {
		l := p.latticeIn(flat.Outline(), size)
		l.refit()
		// Every line of a grid of 4 is one of a grid of 8 too, so a smaller size must fit much better.
		if support := l.innerSupport(); support > bestSupport && l.standsOut(l.cells) {
			best, bestSupport = size, support+(1-plainSupport)/2
		}
	}
	return best
}
