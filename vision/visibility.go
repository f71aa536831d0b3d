package vision

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// Visibility returns, by cell, how plainly the lines cross at all four of its corners, from 0 to 1. A thumb, glare
// and the picture's edge lower it. So does the grid's own design, so compare only one cell between pictures.
func (p *Picture) Visibility(m geometry.Mesh) []float64 {
	tiles := p.tiles(m, nil)
	usual, contrasts := make([]float32, len(tiles[0].shape)), make([]float64, len(tiles))
	for i := range tiles {
		for j, v := range tiles[i].shape {
			usual[j] += v
		}
		contrasts[i] = tiles[i].contrast
	}
	const faint = 0.6 // of the usual contrast, from where a crossing counts for less
	length, plain := max(math.Sqrt(dot(usual, usual)), 1), max(faint*stats.Median(contrasts), 1)
	crossings := make([]float64, len(tiles))
	for i := range tiles {
		if p.holds(m[i/len(m)][i%len(m)]) {
			crossings[i] = max(dot(usual, tiles[i].shape)/length, 0) * min(tiles[i].contrast/plain, 1)
		}
	}
	return leastAtCorners(m, crossings)
}

// leastAtCorners takes a value for each crossing, and returns the least of four for each cell.
func leastAtCorners(m geometry.Mesh, crossings []float64) []float64 {
	cells := make([]float64, m.Size()*m.Size())
	for c := range cells {
		i := c/m.Size()*len(m) + c%m.Size()
		cells[c] = min(crossings[i], crossings[i+1], crossings[i+len(m)], crossings[i+len(m)+1])
	}
	return cells
}

// liesBetter reports whether one mesh has more ink along its sides than another. A side counts by how far the two are apart there.
func (p *Picture) liesBetter(m, other geometry.Mesh) bool {
	const pixels, aside = 20, 0.15 // across a cell; cells
	source, lead := p.levelFor(m.CellSize(), pixels), 0.0
	for side := range 2 * len(m) * m.Size() {
		line, cell := float64(side/2/m.Size()), float64(side/2%m.Size())
		at := func(m geometry.Mesh, along, across float64) geometry.Point {
			if side%2 == 0 {
				return m.At(cell+along, line+across)
			}
			return m.At(line+across, cell+along)
		}
		ink := func(m geometry.Mesh) float64 {
			var ridge float32
			for _, along := range [...]float64{0.2, 0.8} { // clear of the crossings, and of a dot between them
				ridge += 2*source.sample(at(m, along, 0)) - source.sample(at(m, along, -aside)) - source.sample(at(m, along, aside))
			}
			return math.Abs(float64(ridge))
		}
		gain, apart := ink(m)-ink(other), geometry.Distance(at(m, 0.5, 0), at(other, 0.5, 0))
		if line == 0 || int(line) == m.Size() { // where m may lie on a frame
			gain = min(gain, 0)
		}
		lead += gain * apart * apart
	}
	return lead > 0
}
