package overlay

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	spots = 24 // samples along a side of a cell
	rim   = 3  // spots at each end that may show the cell's lines
)

// spotAt returns where a sample lies in its cell.
func spotAt(x, y int) geometry.Point {
	return geometry.Point{X: (float64(x) + 0.5) / spots, Y: (float64(y) + 0.5) / spots}
}

// A survey is what a cell held before anything was drawn.
type survey struct {
	paper, writing color.RGBA
	written        bool
	spared         bool // what is written there is never veiled
	taken          [spots][spots]bool
}

func (c *Canvas) survey(cell int) (s survey) {
	var all [spots][spots]color.RGBA
	var inner []color.RGBA
	for y := range spots {
		for x := range spots {
			at := c.place(cell, spotAt(x, y))
			all[y][x] = c.img.RGBAAt(int(at.X), int(at.Y))
			if min(x, y) >= rim && max(x, y) < spots-rim && (x+y)%2 == 0 {
				inner = append(inner, all[y][x])
			}
		}
	}
	slices.SortFunc(inner, byBrightness)
	s.paper, s.writing = inner[len(inner)/2], inner[2]
	if lightest := inner[len(inner)-3]; s.contrast(lightest) > s.contrast(s.writing) {
		s.writing = lightest
	}
	s.written = s.isWriting(s.writing)
	for y := range spots {
		for x := range spots {
			s.taken[y][x] = s.isWriting(all[y][x])
		}
	}
	return s
}

func (s *survey) contrast(c color.RGBA) int {
	difference := brightness(c) - brightness(s.paper)
	return max(difference, -difference)
}

// isWriting separates pencil from the grain of the paper and from print showing through it.
func (s *survey) isWriting(c color.RGBA) bool { return s.contrast(c) > 22+brightness(s.paper)/8 }

// usualPaper returns the paper of the grid's median cell.
func (c *Canvas) usualPaper() color.RGBA {
	papers := make([]color.RGBA, len(c.cells))
	for cell := range papers {
		papers[cell] = c.cells[cell].paper
	}
	slices.SortFunc(papers, byBrightness)
	return papers[len(papers)/2]
}

func byBrightness(a, b color.RGBA) int { return cmp.Compare(brightness(a), brightness(b)) }
