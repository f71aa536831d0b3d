package overlay

import "math"

// A veil is discs of the paper's colour, one upon another, so that it is thick
// in the middle and has no edge. It spares the cell's rim and corners, where
// cages, their sums and the ends of a diagonal lie.
const (
	veilLayers           = 8
	veilInner, veilOuter = 0.32, 0.43 // radii, in cells
	layerOpacity         = 0.22       // all layers together let a seventh through
)

// Spare keeps the veil off a cell, whose writing is no note: the sum of a cage.
func (c *Canvas) Spare(cell int) { c.cells[cell].spared = true }

// veil fades what is written in the middle of a cell.
func (c *Canvas) veil(cell int) {
	for layer := range veilLayers {
		radius := veilInner + (veilOuter-veilInner)*float64(layer)/(veilLayers-1)
		c.fill(cell, shape{circle(middle, radius)}, c.cells[cell].paper, layerOpacity, nil)
	}
}

// crowded reports whether there is writing where the veil is thickest.
func (s *survey) crowded() bool {
	const speck = 2 // spots
	written := 0
	for y, line := range s.taken {
		for x, taken := range line {
			if at := spotAt(x, y); taken && math.Hypot(at.X-middle.X, at.Y-middle.Y) < veilInner {
				written++
			}
		}
	}
	return written > speck && !s.spared
}
