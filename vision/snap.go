package vision

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// inPlace, in cells, separates a side that lies on its line from one that has yet to reach it.
	inPlace = 0.07
	// snapRounds bounds how often the lines are traced. Each round straightens the probes of the next.
	snapRounds = 3
)

// A gridLine is one of a mesh's lines, with what was seen along each of its sides.
type gridLine struct {
	index int // among its parallels
	down  bool
	seen  []foundLine
}

// crossing returns the column and the row of the line's ith crossing.
func (g *gridLine) crossing(i int) image.Point {
	if g.down {
		return image.Pt(g.index, i)
	}
	return image.Pt(i, g.index)
}

// point returns the line's ith crossing in a mesh.
func (g *gridLine) point(m geometry.Mesh, i int) *geometry.Point {
	at := g.crossing(i)
	return &m[at.Y][at.X]
}

// outwards is the direction from a border out of the grid, and 0 for an inner line.
func (g *gridLine) outwards() float64 {
	switch g.index {
	case 0:
		return -1
	case len(g.seen):
		return 1
	}
	return 0
}

// A snapping moves a mesh onto what a smooth surface cannot follow: creases, a
// book's gutter, lines drawn by hand, and wider gaps between boxes.
type snapping struct {
	picture *Picture
	mesh    geometry.Mesh
	lines   []*gridLine
	usual   float64 // the strength of the thin lines
}

// snapped returns the crossings of a square window, and shrinks the lattice to it.
func (l *lattice) snapped(w image.Rectangle) fit {
	l.narrowTo(w)
	size := w.Dx()
	s := snapping{picture: l.picture, mesh: l.smooth(w, size), usual: l.usual}
	for _, down := range []bool{true, false} {
		for index := 1; index < size; index++ {
			line := &gridLine{index, down, make([]foundLine, size)}
			for i := range size {
				line.seen[i] = l.lineAt(side{w.Min.Add(line.crossing(i)), down})
			}
			s.lines = append(s.lines, line)
		}
	}
	s.settle(s.lines)
	s.settle(s.addBorders())
	return fit{s.mesh.Levelled(), s.support()}
}

// addBorders puts each border one cell beyond the last inner line, and returns the four.
// The surface is least sure of them, and a frame, a caption or the page's edge may have drawn it away.
func (s *snapping) addBorders() (borders []*gridLine) {
	const span = 3 // cells whose mean width is taken, since a hand draws them unevenly
	size := s.mesh.Size()
	for _, down := range []bool{true, false} {
		for _, index := range []int{0, size} {
			border := &gridLine{index, down, make([]foundLine, size)}
			if inwards := -int(border.outwards()); size > span+1 {
				last, before := gridLine{index: index + inwards, down: down}, gridLine{index: index + (1+span)*inwards, down: down}
				for i := range size + 1 {
					*border.point(s.mesh, i) = geometry.Mix(*before.point(s.mesh, i), *last.point(s.mesh, i), 1+1.0/span)
				}
			}
			borders = append(borders, border)
		}
	}
	s.lines = append(s.lines, borders...)
	return borders
}

// settle traces those of some lines that are astray, and moves the mesh, until it comes to rest.
func (s *snapping) settle(lines []*gridLine) {
	for range snapRounds {
		for _, line := range lines {
			if s.astray(line) {
				line.seen = s.picture.trace(s.probes(line), s.usual, line.outwards())
			}
		}
		moved := s.move()
		moved += s.move() // what inertia held back
		if moved < inPlace*s.mesh.CellSize() {
			return
		}
	}
}

func (s *snapping) probes(line *gridLine) []probe {
	probes := make([]probe, len(line.seen))
	for i := range probes {
		probes[i] = probeAt(side{line.crossing(i), line.down}, s.mesh.At)
	}
	return probes
}

// miss is the way from a side of the mesh to where it was seen, and reports whether it was.
func (s *snapping) miss(line *gridLine, i int) (geometry.Point, bool) {
	found, middle := line.seen[i], geometry.Mix(*line.point(s.mesh, i), *line.point(s.mesh, i+1), 0.5)
	return found.normal.Times(found.at.Minus(middle).Dot(found.normal)), found.isLine(s.usual)
}

// astray reports whether any side of a line was not seen where the mesh has it.
func (s *snapping) astray(line *gridLine) bool {
	limit := inPlace * s.mesh.CellSize()
	for i := range line.seen {
		if miss, seen := s.miss(line, i); !line.seen[i].outside && (!seen || miss.Length() > limit) {
			return true
		}
	}
	return false
}

// move pulls each crossing onto its two lines, as seen in the sides nearest to it, and returns the longest pull.
func (s *snapping) move() (longest float64) {
	const inertia = 0.35                     // of a crossing, against sides that pull with up to 1
	nearness := [...]float64{0.3, 1, 1, 0.3} // of the two sides before a crossing and the two after
	pulls, weights := make([]geometry.Point, len(s.mesh)), make([]float64, len(s.mesh))
	for _, line := range s.lines {
		clear(pulls)
		clear(weights)
		for i, found := range line.seen {
			miss, seen := s.miss(line, i)
			for k, near := range nearness {
				if j := i + k - 1; seen && j >= 0 && j < len(pulls) {
					weight := near * found.weight(s.usual)
					pulls[j], weights[j] = pulls[j].Plus(miss.Times(weight)), weights[j]+weight
				}
			}
		}
		for i, pull := range pulls {
			pull = pull.Times(1 / (weights[i] + inertia))
			*line.point(s.mesh, i), longest = line.point(s.mesh, i).Plus(pull), max(longest, pull.Length())
		}
	}
	return longest
}

// support is the mean trust in the sides that are in the picture.
func (s *snapping) support() float64 {
	sum, visible, cellSize := 0.0, 0.0, s.mesh.CellSize()
	for _, line := range s.lines {
		for i, found := range line.seen {
			if miss, seen := s.miss(line, i); seen {
				sum += trustAt(miss.Length() / cellSize)
			}
			if !found.outside {
				visible++
			}
		}
	}
	return sum / max(visible, 1)
}
