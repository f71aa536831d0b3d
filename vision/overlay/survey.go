package overlay

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
)

// spots is the number of samples along a side of a cell.
const spots = 24

// A survey is what a cell held before anything was drawn.
type survey struct {
	paper, writing color.RGBA
	written        bool
	taken          [spots][spots]bool
}

func (c *Canvas) survey(cell int) (s survey) {
	const border = 3 // spots that may show the cell's lines
	var all [spots][spots]color.RGBA
	var inner []color.RGBA
	for y := range spots {
		for x := range spots {
			at := c.place(cell, vision.Point{X: (float64(x) + 0.5) / spots, Y: (float64(y) + 0.5) / spots})
			all[y][x] = c.img.RGBAAt(int(at.X), int(at.Y))
			if min(x, y) >= border && max(x, y) < spots-border && (x+y)%2 == 0 {
				inner = append(inner, all[y][x])
			}
		}
	}
	slices.SortFunc(inner, func(a, b color.RGBA) int { return cmp.Compare(brightness(a), brightness(b)) })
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

// overlap counts the written spots under a digit.
func (s *survey) overlap(at vision.Point, height float64) (n int) {
	spot := func(v float64) int { return min(max(int(v*spots), 0), spots-1) }
	for y := spot(at.Y - height/2); y <= spot(at.Y+height/2); y++ {
		for x := spot(at.X - digitWidth*height/2); x <= spot(at.X+digitWidth*height/2); x++ {
			if s.taken[y][x] {
				n++
			}
		}
	}
	return n
}

// room returns the largest place for a digit, nearest the middle, that is free
// of writing. In a crowded cell it returns the least crowded place.
func (s *survey) room(height, least float64) (best vision.Point, bestHeight float64) {
	const speck = 2 // spots
	lowest := math.Inf(1)
	for h := height; h >= min(least, height); h *= 0.85 {
		for i := range 25 {
			dx, dy := float64(i%5-2)/2*(0.42-digitWidth*h/2), float64(i/5-2)/2*(0.42-h/2)
			at := vision.Point{X: 0.5 + dx, Y: 0.5 + dy}
			cost := float64(max(s.overlap(at, h)-speck, 0)) + 10*(height-h) + 4*math.Hypot(dx, dy)
			if cost < lowest {
				best, bestHeight, lowest = at, h, cost
			}
		}
	}
	return best, bestHeight
}

// corner returns the emptiest corner for a small digit.
func (s *survey) corner(height float64) vision.Point {
	x, y := 0.05+digitWidth*height/2, 0.05+height/2
	corners := []vision.Point{{X: 1 - x, Y: y}, {X: 1 - x, Y: 1 - y}, {X: x, Y: y}, {X: x, Y: 1 - y}}
	return slices.MinFunc(corners, func(a, b vision.Point) int { return cmp.Compare(s.overlap(a, height), s.overlap(b, height)) })
}
