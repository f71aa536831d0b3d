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

// inkAlong returns by how many grey levels the lines of a mesh differ from what lies beside them, in all.
func (p *Picture) inkAlong(m geometry.Mesh) (sum float64) {
	const pixels, aside = 20, 0.15 // across a cell; cells
	source := p.levelFor(m.CellSize(), pixels)
	for side := range 2 * len(m) * m.Size() {
		line, cell, ridge := float64(side/2/m.Size()), float64(side/2%m.Size()), float32(0)
		at := func(along, across float64) float32 {
			if side%2 == 0 {
				return source.sample(m.At(cell+along, line+across))
			}
			return source.sample(m.At(line+across, cell+along))
		}
		for _, along := range [...]float64{0.2, 0.8} { // clear of the crossings, and of a dot between them
			ridge += at(along, 0) - (at(along, -aside)+at(along, aside))/2
		}
		sum += math.Abs(float64(ridge))
	}
	return sum
}
