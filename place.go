package sudokuscan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Corners are four points as x, y in the pixels of the upright, full-size picture.
type Corners [4][2]int

// A Place is where a game lies in its picture. It is plain data, so it can be
// kept, as JSON for one, to draw a game later without reading the picture again.
type Place struct {
	Mesh       geometry.Mesh // in the pixels of the upright, full-size picture
	ClueHeight float64       // in cells
	// Digits are the large digits that the picture itself shows. Where a game has
	// others, a drawing amends the picture. Nil means the same as the game.
	Digits rules.Digits `json:",omitempty"`
}

// Corners returns the grid's corners, clockwise from the one at r1c1, or
// anticlockwise in a mirrored picture.
func (p *Place) Corners() Corners { return cornersOf(p.Mesh.Outline()) }

// Outline returns a cell's corners from its own top left, in the order of [Place.Corners].
func (p *Place) Outline(c rules.Cell) Corners {
	return cornersOf(p.Mesh.Square(float64(c.Col), float64(c.Row), 1))
}

func cornersOf(quad geometry.Quad) (corners Corners) {
	for i, point := range quad {
		corners[i] = [2]int{int(math.Round(point.X)), int(math.Round(point.Y))}
	}
	return corners
}

// holds reports whether the place has the crossings and digits for a grid under
// some rules, and no crossing far beyond a reach in pixels.
func (p *Place) holds(r *rules.Rules, reach float64) bool {
	if p.Digits != nil && r.Fit(p.Digits) != nil {
		return false
	}
	crossings := r.Size() + 1
	astray := func(at geometry.Point) bool { return !(max(math.Abs(at.X), math.Abs(at.Y)) < 2*reach) }
	return len(p.Mesh) == crossings && !slices.ContainsFunc(p.Mesh, func(row []geometry.Point) bool {
		return len(row) != crossings || slices.ContainsFunc(row, astray)
	})
}
