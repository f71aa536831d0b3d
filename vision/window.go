package vision

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

const (
	// fewestCells along a side can be completed to nine, when glare or the picture's edge hides the rest.
	fewestCells = 6
	// stripSupport separates a row that is partly hidden from one that is not there.
	stripSupport = 0.25
	// gridSupport separates a lattice from lines that fit by chance.
	gridSupport = 0.6
	// boldBoxes separates heavier box lines from lines that are all alike, as a ratio of their weights.
	boldBoxes = 1.2
)

// window picks the 9×9 cells of the lattice that are a Sudoku. The lattice may
// have run on into a keypad or a frame, or have stopped short.
func (l *lattice) window() (best image.Rectangle, ok bool) {
	cols, rows := l.cells.Dx(), l.cells.Dy()
	if min(cols, rows) < fewestCells {
		return best, false
	}
	bestScore := math.Inf(-1)
	for top := l.cells.Min.Y + min(rows-size, 0); top <= l.cells.Min.Y+max(rows-size, 0); top++ {
		for left := l.cells.Min.X + min(cols-size, 0); left <= l.cells.Min.X+max(cols-size, 0); left++ {
			w := image.Rect(left, top, left+size, top+size)
			if score, ok := l.judge(w); ok && score > bestScore {
				best, bestScore = w, score
			}
		}
	}
	return best, !best.Empty()
}

// judge scores a window by its lines, and reports whether it can be a Sudoku at all.
func (l *lattice) judge(w image.Rectangle) (score float64, ok bool) {
	cutOff := false
	for i := range size {
		row, col := image.Rect(w.Min.X, w.Min.Y+i, w.Max.X, w.Min.Y+i+1), image.Rect(w.Min.X+i, w.Min.Y, w.Min.X+i+1, w.Max.Y)
		for _, strip := range []image.Rectangle{row, col} {
			if !l.inPicture(strip) {
				cutOff = true
			} else if l.support(rungs(strip, strip == row)) < stripSupport {
				return 0, false
			}
		}
	}
	across, down := l.boldness(w, true), l.boldness(w, false)
	// Only its boxes tell a Sudoku from part of a larger grid, or from a smaller one at the picture's edge.
	if larger := min(l.cells.Dx(), l.cells.Dy()) > size+2; (larger || cutOff) && min(across, down) < boldBoxes {
		return 0, false
	}
	support := l.support(sidesOf(w))
	return support + 0.1*(math.Log(min(across, 3))+math.Log(min(down, 3))), support >= gridSupport
}

// standsOut reports whether a block's lines are stronger than what lies midway
// between them. In text and in textures, some edge is near any place.
func (l *lattice) standsOut(cells image.Rectangle) bool {
	const contrast = 2.0 // between the lines and the middles of the cells
	for _, down := range []bool{true, false} {
		_, _, across := side{down: down}.ends()
		midway := func(x, y float64) Point { return l.shape.at(x+across.X/2, y+across.Y/2) }
		var lines, middles []float64
		for i, s := range sidesOf(cells) {
			if s.down != down || s.borders(cells) || l.look(s).outside {
				continue
			}
			lines = append(lines, l.look(s).strength)
			if i%5 < 2 {
				middles = append(middles, l.picture.sightSide(s, midway, l.usual).strength)
			}
		}
		if len(middles) > 0 && stats.Median(lines) < contrast*stats.Median(middles) {
			return false
		}
	}
	return true
}

// boldness compares the lighter of the two inner box lines with the usual line between cells.
func (l *lattice) boldness(w image.Rectangle, down bool) float64 {
	var boxLines, cellLines []float64
	for line := 1; line < size; line++ {
		var weights []float64
		for i := range size {
			from := image.Pt(i, line)
			if down {
				from = image.Pt(line, i)
			}
			if found := l.look(side{w.Min.Add(from), down}); !found.outside {
				weights = append(weights, (found.strength+faintestLine)*(found.width+2*profileStep))
			}
		}
		switch {
		case len(weights) == 0:
		case line%3 == 0:
			boxLines = append(boxLines, stats.Median(weights))
		default:
			cellLines = append(cellLines, stats.Median(weights))
		}
	}
	if len(boxLines) == 0 || len(cellLines) == 0 {
		return 1
	}
	return slices.Min(boxLines) / stats.Median(cellLines)
}

// innerSupport leaves out the outline, which any box has.
func (l *lattice) innerSupport() float64 {
	return l.support(slices.DeleteFunc(sidesOf(l.cells), func(s side) bool { return s.borders(l.cells) }))
}

// grid returns the crossings of a 9×9 window. They start on the smooth shape,
// and then follow what it cannot: creases, and wider gaps between boxes.
func (l *lattice) grid(w image.Rectangle) Grid {
	l.cells = w
	l.fit()
	if l.support(sidesOf(w)) < 0.95 { // early lines were sought when the shape was little known
		l.refit()
	}
	g := l.smooth(w)
	l.picture.snap(&g, l.usual)
	return g
}

// smooth returns the grid that the shape gives for a window of 9×9 cells or of 3×3 boxes.
func (l *lattice) smooth(w image.Rectangle) (g Grid) {
	step := float64(w.Dx()) / size
	for row := range g {
		for col := range g[row] {
			g[row][col] = l.shape.at(float64(w.Min.X)+float64(col)*step, float64(w.Min.Y)+float64(row)*step)
		}
	}
	return g.level()
}

// snap moves each crossing onto its two lines, as seen in the sides nearest to it.
func (p *Picture) snap(g *Grid, usual float64) {
	const inertia = 0.35                     // of a crossing, against sides that pull with up to 1
	nearness := [...]float64{0.3, 1, 1, 0.3} // of the two sides before a crossing and the two after
	before := *g
	for _, down := range []bool{true, false} {
		for line := range size + 1 {
			crossing := func(i int) image.Point {
				if down {
					return image.Pt(line, i)
				}
				return image.Pt(i, line)
			}
			var pulls [size + 1]Point
			var weights [size + 1]float64
			for i := range size {
				from, to := crossing(i), crossing(i+1)
				found := p.sightSide(side{from, down}, before.At, usual)
				pull := found.at.minus(mix(before[from.Y][from.X], before[to.Y][to.X], 0.5))
				for k, near := range nearness {
					if j := i + k - 1; j >= 0 && j <= size && found.strength > faintShare*usual {
						weight := near * found.strength / (found.strength + usual/2)
						pulls[j], weights[j] = pulls[j].plus(pull.times(weight)), weights[j]+weight
					}
				}
			}
			for i, pull := range pulls {
				at := crossing(i)
				g[at.Y][at.X] = g[at.Y][at.X].plus(pull.times(1 / (weights[i] + inertia)))
			}
		}
	}
}
