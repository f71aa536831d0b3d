package game

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Place is where a game lies in its picture. It is plain data, so it can be
// kept, as JSON for one, to draw a game later without reading the picture again.
type Place struct {
	Mesh       geometry.Mesh // in the pixels of the upright, full-size picture. That of overlapping grids is the square around them
	ClueHeight float64       // in cells
	// Digits and Marks are what the picture itself shows. Where a game has others, a drawing
	// amends the picture. If Digits is nil, the picture is taken to show the same as the game.
	Digits rules.Digits `json:",omitempty"`
	Marks  []rules.Set  `json:",omitempty"`
	// Lettered are the cells that a letter marks, as in a prize puzzle. An answer leaves it legible.
	Lettered []rules.Cell `json:",omitempty"`
}

// Corners returns the grid's corners, clockwise from the one at r1c1, or
// anticlockwise in a mirrored picture.
func (p *Place) Corners() geometry.Corners { return p.Mesh.Outline().Rounded() }

// Outline returns a cell's corners from its own top left, in the order of [Place.Corners].
func (p *Place) Outline(c rules.Cell) geometry.Corners {
	return p.Mesh.Square(float64(c.Col), float64(c.Row), 1).Rounded()
}

// holds reports whether the place has the crossings and digits for a grid under
// some rules, and no crossing far beyond a reach in pixels.
func (p *Place) holds(r *rules.Rules, reach float64) bool {
	if p.Digits != nil && r.Fit(p.Digits) != nil || p.Marks != nil && len(p.Marks) != r.Len() {
		return false
	}
	crossings := r.Span() + 1
	astray := func(at geometry.Point) bool { return !(max(math.Abs(at.X), math.Abs(at.Y)) < 2*reach) }
	return len(p.Mesh) == crossings && !slices.ContainsFunc(p.Mesh, func(row []geometry.Point) bool {
		return len(row) != crossings || slices.ContainsFunc(row, astray)
	})
}
