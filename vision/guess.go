package vision

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// leastCentred separates digits in cells from text and texture. See centredness.
	leastCentred = 1.4
	// leastCentredInBoxes is enough where nine plain boxes speak for a grid, whose digits may be faint or crowded.
	leastCentredInBoxes = 1
	// mostGuesses bounds the guesses that are moved onto their box lines and offered.
	mostGuesses = 12
	// boxSupport separates box lines that are drawn from the strokes of digits that were taken for them.
	boxSupport = 0.85
	// smallestTraced is the cell, in pixels, below which a line and the digit beside it blur into one.
	smallestTraced = 12
	// boxLineStrength, in grey levels, stands for that of a guess's lines, which nobody has measured.
	boxLineStrength = 10
)

// guess notes a square that may be a grid without cell lines, if its digits sit in its cells.
func (s *search) guess(g geometry.Mesh, least float64) {
	known := slices.ContainsFunc(s.guesses, func(other fit) bool { return other.Coincides(g) })
	if known || !g.IsEven(printedJump) || !s.picture.showsEveryStrip(g) {
		return
	}
	if centred := s.picture.centredness(g); centred > least {
		s.guesses = append(s.guesses, fit{g.Levelled(), centred})
	}
}

// guessStraight notes a nearly straight grid as a straight one, before all other
// guesses. In a screenshot, wide gaps between tiles may have bent the fit.
func (s *search) guessStraight(m geometry.Mesh) {
	const nearly = 0.3 // cells, between the corners of the middle box
	straight := m.Straightened()
	for i, corner := range m.Square(boxCells, boxCells, boxCells) {
		if geometry.Distance(corner, straight.Square(boxCells, boxCells, boxCells)[i]) > nearly*m.CellSize() {
			return
		}
	}
	if !slices.ContainsFunc(s.straight, straight.Overlaps) {
		s.straight = append(s.straight, straight)
	}
}

// showsEveryStrip reports whether the middles of a grid's outer rows and columns are in the picture.
// With neither lines nor a whole outline to go by, a grid's place cannot be told.
func (p *Picture) showsEveryStrip(m geometry.Mesh) bool {
	const first, middle, last = 0.5, gridCells / 2.0, gridCells - 0.5
	return p.holds(m.At(first, middle)) && p.holds(m.At(last, middle)) && p.holds(m.At(middle, first)) && p.holds(m.At(middle, last))
}

// guessBoxes notes the grids that a lattice may hold if it is one of nine boxes, and perhaps a keypad.
func (s *search) guessBoxes(l *lattice) {
	boxes, cells := image.Pt(boxCells, boxCells), l.cells.Size()
	if cells == boxes && l.support(sidesOf(l.cells)) >= flawless {
		s.guess(l.smooth(l.cells, gridCells), leastCentredInBoxes)
	} else if min(cells.X, cells.Y) == boxCells && max(cells.X, cells.Y) <= boxCells+1 {
		s.guess(l.smooth(image.Rectangle{l.cells.Min, l.cells.Min.Add(boxes)}, gridCells), leastCentred)
		s.guess(l.smooth(image.Rectangle{l.cells.Max.Sub(boxes), l.cells.Max}, gridCells), leastCentred)
	}
}

// bestGuesses returns the guesses, the likeliest first. Unless a plain grid has
// ended the search, it takes the time to move them onto their box lines.
func (s *search) bestGuesses() (meshes []geometry.Mesh) {
	meshes = s.straight
	slices.SortStableFunc(s.guesses, bestFirst)
	for _, guess := range s.guesses[:min(len(s.guesses), mostGuesses)] {
		if !s.Partial && guess.CellSize() >= smallestTraced {
			if f := s.picture.onBoxLines(guess.Mesh); f.support > boxSupport && f.IsEven(printedJump) {
				guess = f
			}
		}
		if !slices.ContainsFunc(meshes, guess.Coincides) {
			meshes = append(meshes, guess.Mesh)
		}
	}
	return meshes
}

// onBoxLines returns a mesh with its borders and box lines moved onto the lines
// nearby. The lines between them keep their shares of the way from one to the next.
func (p *Picture) onBoxLines(before geometry.Mesh) fit {
	moved := fit{Mesh: before.Scaled(1)}
	for _, down := range []bool{true, false} {
		s := snapping{picture: p, mesh: before.Scaled(1), usual: boxLineStrength}
		for index := 0; index <= gridCells; index += boxCells {
			s.lines = append(s.lines, &gridLine{index, down, make([]foundLine, gridCells)})
		}
		s.settle(s.lines)
		moved.support += s.support() / 2
		for index := range gridCells + 1 {
			line, box := gridLine{index: index, down: down}, min(index/boxCells, boxCells-1)
			for i := range gridCells + 1 {
				shift := func(of *gridLine) geometry.Point { return of.point(s.mesh, i).Minus(*of.point(before, i)) }
				at := line.point(moved.Mesh, i)
				*at = at.Plus(geometry.Mix(shift(s.lines[box]), shift(s.lines[box+1]), float64(index)/boxCells-float64(box)))
			}
		}
	}
	return moved
}

// centredness compares how much the brightness varies through the middles of a
// grid's cells with how much it does along their sides. It needs no lines: it is
// high wherever digits sit one to a cell.
func (p *Picture) centredness(m geometry.Mesh) float64 {
	const (
		samples = 8
		noise   = 4   // grey levels
		end     = 0.2 // of a cell, which keeps clear of its lines
	)
	source := p.levelFor(m.CellSize(), linePixels)
	variation := func(a, b geometry.Point) float64 {
		lowest, highest := float32(255), float32(0)
		for i := range samples {
			v := source.sample(geometry.Mix(a, b, end+(1-2*end)*float64(i)/(samples-1)))
			lowest, highest = min(lowest, v), max(highest, v)
		}
		return float64(highest-lowest) + noise
	}
	var middles, sides float64
	for cell := range gridCells {
		for line := range gridCells {
			// Box lines are left out: they may be drawn, and the brightness varies along a line that is slightly missed.
			if line%boxCells == 0 {
				continue
			}
			from, at := float64(cell), float64(line)
			middle := at + 0.5 - float64(cell%2) // on either side in turn, which reaches every row and column
			middles += variation(m.At(from, middle), m.At(from+1, middle)) + variation(m.At(middle, from), m.At(middle, from+1))
			sides += variation(m.At(from, at), m.At(from+1, at)) + variation(m.At(at, from), m.At(at, from+1))
		}
	}
	return middles / sides
}
