package vision

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// standsOut reports whether a block's lines are stronger than what lies midway
// between them. In text and in textures, some edge is near any place.
func (l *lattice) standsOut(cells image.Rectangle) bool {
	const contrast = 2.0 // between the lines and the middles of the cells
	for _, down := range []bool{true, false} {
		_, _, across := side{down: down}.ends()
		midway := func(x, y float64) geometry.Point { return l.shape.at(x+across.X/2, y+across.Y/2) }
		var lines, middles []float64
		for i, s := range sidesOf(cells) {
			if s.down != down || s.borders(cells) || l.lineAt(s).outside {
				continue
			}
			lines = append(lines, l.lineAt(s).strength)
			if i%5 < 2 { // a sample is enough
				middles = append(middles, l.picture.findLine(probeAt(s, midway), l.usual).strength)
			}
		}
		if len(middles) > 0 && stats.Median(lines) < contrast*stats.Median(middles) {
			return false
		}
	}
	return true
}

// boldness compares the lightest line between boxes of some cells with the usual line between cells.
func (l *lattice) boldness(w image.Rectangle, down bool, box int) float64 {
	var boxLines, cellLines []float64
	lines, length := w.Dy(), w.Dx()
	if down {
		lines, length = length, lines
	}
	for line := 1; line < lines; line++ {
		var weights []float64
		for i := range length {
			from := image.Pt(i, line)
			if down {
				from = image.Pt(line, i)
			}
			if found := l.lineAt(side{w.Min.Add(from), down}); !found.outside {
				weights = append(weights, (found.strength+faintestLine)*(found.width+2*profileStep))
			}
		}
		switch {
		case len(weights) == 0:
		case line%box == 0:
			// A line that is heavy for two boxes of three belongs to a grid beside the window.
			slices.Sort(weights)
			boxLines = append(boxLines, weights[len(weights)/4])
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
func (l *lattice) innerSupport() float64 { return l.innerSupportOf(l.cells) }

func (l *lattice) innerSupportOf(cells image.Rectangle) float64 {
	return l.support(slices.DeleteFunc(sidesOf(cells), func(s side) bool { return s.borders(cells) }))
}
