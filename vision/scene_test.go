package vision_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A scene is a photo of a grid whose every detail a test can set. Lengths are in
// cells, and the grid runs from 0 to 9.
type scene struct {
	*rand.Rand
	cellPixels, margin, turn float64
	paper, ink               float64
	layers                   []layer
	// bend maps a point of the flat page to where the camera sees it, before the turn.
	bend func(x, y float64) (float64, float64)
}

// A layer returns the brightness at a point of the page, given that of the layers below.
type layer func(x, y, below float64) float64

func newScene(seed uint64) *scene {
	s := &scene{Rand: rand.New(rand.NewPCG(seed, 1)), paper: 205, ink: 50}
	s.cellPixels, s.margin, s.turn = s.between(28, 56), s.between(1, 2.5), s.between(-0.1, 0.1)
	s.bend = func(x, y float64) (float64, float64) { return x, y }
	return s
}

func (s *scene) between(low, high float64) float64 { return low + (high-low)*s.Float64() }

// paint adds a layer that has a brightness wherever covers is true.
func (s *scene) paint(brightness float64, covers func(x, y float64) bool) {
	s.layers = append(s.layers, func(x, y, below float64) float64 {
		if covers(x, y) {
			return brightness
		}
		return below
	})
}

// offLine is the distance from the nearest of some lines that lie pitch apart.
func offLine(x, pitch float64) float64 { return math.Abs(x - pitch*math.Round(x/pitch)) }

func inGrid(x, y, slack float64) bool { return min(x, y) > -slack && max(x, y) < 9+slack }

// rule draws every line of the grid, or with a pitch of 3 its box lines.
func (s *scene) rule(pitch, width, brightness float64) {
	s.paint(brightness, func(x, y float64) bool {
		return inGrid(x, y, width/2) && min(offLine(x, pitch), offLine(y, pitch)) < width/2
	})
}

func (s *scene) ruleAsPrinted() {
	s.rule(1, s.between(0.02, 0.04), s.ink+40)
	s.rule(3, s.between(0.06, 0.1), s.ink)
}

// write puts a digit into about a third of the cells, at most jitter from the middle. It
// calls beneath first, with a function that gives the way from a point to its digit's middle.
func (s *scene) write(height, jitter float64, beneath func(offset func(x, y float64) (geometry.Point, bool))) {
	var digits [9][9]rune
	var middles [9][9]geometry.Point
	for c := range 81 {
		if row, col := c/9, c%9; s.Float64() < 0.38 {
			digits[row][col] = '1' + s.Int32N(9)
			middles[row][col] = geometry.Point{X: float64(col) + 0.5 + s.between(-jitter, jitter), Y: float64(row) + 0.5 + s.between(-jitter, jitter)}
		}
	}
	offset := func(x, y float64) (geometry.Point, bool) {
		if !inGrid(x, y, 0) {
			return geometry.Point{}, false
		}
		middle := middles[int(y)][int(x)]
		return geometry.Point{X: x - middle.X, Y: y - middle.Y}, digits[int(y)][int(x)] != 0
	}
	if beneath != nil {
		beneath(offset)
	}
	s.paint(s.ink, func(x, y float64) bool {
		const glyphHeight = 9 // pixels of the font
		from, ok := offset(x, y)
		at := image.Pt(int(math.Floor(from.X/height*glyphHeight+3)), int(math.Floor(from.Y/height*glyphHeight+6.5)))
		if !ok || !at.In(image.Rect(0, 0, 6, 13)) {
			return false
		}
		_, mask, origin, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, digits[int(y)][int(x)])
		return mask.(*image.Alpha).AlphaAt(origin.X+at.X, origin.Y+at.Y).A > 0
	})
}

// seen returns the pixel at which a point of the page appears.
func (s *scene) seen(x, y float64) geometry.Point {
	x, y = s.bend(x, y)
	sin, cos := math.Sincos(s.turn)
	x, y = (x-4.5)*cos-(y-4.5)*sin, (x-4.5)*sin+(y-4.5)*cos
	return geometry.Point{X: (x + 4.5 + s.margin) * s.cellPixels, Y: (y + 4.5 + s.margin) * s.cellPixels}
}

// photograph returns the picture, and where the grid's crossings are in it.
func (s *scene) photograph() (*image.RGBA, geometry.Mesh) {
	const dotsPerPixel, noise = 2.3, 2.5
	side := int((9 + 2*s.margin) * s.cellPixels)
	sums, counts := make([]float64, side*side), make([]float64, side*side)
	step, reach := 1/(dotsPerPixel*s.cellPixels), s.margin+2
	for y := -reach; y < 9+reach; y += step {
		for x := -reach; x < 9+reach; x += step {
			at := s.seen(x, y)
			if min(at.X, at.Y) < 0 || max(at.X, at.Y) >= float64(side) {
				continue
			}
			brightness := s.paper
			for _, layer := range s.layers {
				brightness = layer(x, y, brightness)
			}
			sums[int(at.Y)*side+int(at.X)] += brightness
			counts[int(at.Y)*side+int(at.X)]++
		}
	}
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, sum := range sums {
		grey := uint8(min(max(sum/max(counts[i], 1)+noise*s.NormFloat64(), 0), 255))
		img.SetRGBA(i%side, i/side, color.RGBA{grey, grey, grey, 255})
	}
	truth := make(geometry.Mesh, 10)
	for c := range 100 {
		truth[c/10] = append(truth[c/10], s.seen(float64(c%10), float64(c/10)))
	}
	return img, truth
}
