package vision

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// SharesBox reports whether a 9×9 grid shares a corner box with another, as those of a Samurai do.
func (p *Picture) SharesBox(m geometry.Mesh) bool {
	for quarters := range 4 {
		outline := m.Turned(quarters).Outline()
		if p.sharesLastBox(func(x, y float64) geometry.Point { return outline.InPerspective(x/gridCells, y/gridCells) }) {
			return true
		}
	}
	return false
}

// sharesLastBox looks for a grid beyond the bottom right corner, with a gap to either side of it.
func (p *Picture) sharesLastBox(layout func(x, y float64) geometry.Point) bool {
	const shift, last = gridCells - boxCells, 2*gridCells - boxCells
	block := func(x, y, cols, rows float64) *lattice {
		return p.newLattice(int(cols), int(rows), func(u, v float64) geometry.Point { return layout(x+u, y+v) })
	}
	// Nearly every picture fails one of these, which are much quicker than what follows.
	beyond := sidesOf(image.Rect(gridCells+1, gridCells+1, gridCells+2, gridCells+2))
	if !p.holds(layout(last-0.5, last-0.5)) || slices.ContainsFunc(beyond, func(s side) bool { return !p.findLine(probeAt(s, layout), firstUsual).isLine(firstUsual) }) {
		return false
	}
	other := block(shift, shift, gridCells, gridCells)
	if other.innerSupport() < plainSupport || !other.standsOut(other.cells) || other.boxBoldness(other.cells) < boldBoxes {
		return false
	}
	// Grids that are only printed close together go on beside the corner, where a Samurai has gaps or faint lines.
	goesOn := func(gap *lattice) bool {
		const fainter = 0.5
		return gap.innerSupport() > gridSupport && gap.usual > fainter*other.usual
	}
	return !goesOn(block(gridCells, boxCells, boxCells, boxCells)) && !goesOn(block(boxCells, gridCells, boxCells, boxCells))
}
