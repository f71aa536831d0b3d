package vision

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// HasPlainBoxes reports whether the heavy lines of a 9×9 grid are plainly those around nine
// square boxes. It is quick, and leaves all other grids to a closer look.
func (p *Picture) HasPlainBoxes(m geometry.Mesh) bool {
	const mostStray = 1 // a jigsaw has at least four heavy sides within boxes
	source := p.levelFor(m.CellSize(), linePixels)
	var between, within []float64
	for _, s := range sidesOf(image.Rect(0, 0, gridCells, gridCells)) {
		line := s.from.Y
		if s.down {
			line = s.from.X
		}
		switch {
		case line%gridCells == 0:
		case line%boxCells == 0:
			between = append(between, source.lineWeight(probeAt(s, m.At)))
		default:
			within = append(within, source.lineWeight(probeAt(s, m.At)))
		}
	}
	heavy, light := stats.Median(between), stats.Median(within)
	isLight := func(weight float64) bool { return weight < light+0.85*(heavy-light) }
	slices.Sort(between)
	return between[len(between)/4] > boldBoxes*light && len(slices.DeleteFunc(within, isLight)) <= mostStray
}

// lineWeight is how much ink a side has against the paper beside it, in grey levels over that paper's own, and
// by its width. Of two places along it, the lighter counts, since a digit may touch the other.
func (l level) lineWeight(at probe) float64 {
	const reach, step, flare = 4, 0.04, 40
	var weights [2]float64
	for i, along := range [...]float64{0.22, 0.78} {
		var sums [2*reach + 1]int64
		l.addSamples(sums[:], geometry.Mix(at.a, at.b, along).Minus(at.across.Times(reach*step)), at.across.Times(step))
		paper := float64(sums[0]+sums[2*reach]) / 2
		for _, sum := range sums {
			weights[i] += float64(sum) - paper
		}
		weights[i] = math.Abs(weights[i]) / (paper + flare*greyLevel)
	}
	return min(weights[0], weights[1])
}
