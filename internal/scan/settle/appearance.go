package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// An appearance is the measures of an ink that light and shadow leave alone.
type appearance [6]float64

// leastSpread is how much each measure varies among digits that are truly alike.
var leastSpread = appearance{0.02, 0.02, 0.05, 0.025, 0.05, 0.05}

func appearanceOf(ink evidence.Ink) appearance {
	const black, tiny = 10, 0.01 // keep ratios and logarithms of small values steady
	var share [3]float64         // of the paper's light that the ink returns
	for i := range share {
		share[i] = (ink.Colour[i] + black) / (ink.Paper[i] + black)
	}
	return appearance{share[0] - share[1], share[2] - share[1], share[1], ink.Height, math.Log(ink.Stroke + tiny), math.Log(ink.Sharpness + tiny)}
}

// A distribution describes the appearance of some digits.
type distribution struct{ middle, spread appearance }

func distributionOf(cells []evidence.Cell, members []int) (d distribution) {
	const quartileSpread = 1.35 // standard deviations between the quartiles of a normal distribution
	values := make([]float64, len(members))
	for measure := range d.middle {
		for i, c := range members {
			values[i] = appearanceOf(cells[c].Ink)[measure]
		}
		slices.Sort(values)
		last := len(values) - 1
		d.middle[measure] = values[last/2]
		d.spread[measure] = max((values[last-last/4]-values[last/4])/quartileSpread, leastSpread[measure])
	}
	return d
}

// widened stands for digits of which nothing is known.
func (d distribution) widened() distribution {
	for measure := range d.spread {
		d.spread[measure] *= 2
	}
	return d
}

func (d distribution) logLikelihood(l appearance) (sum float64) {
	for measure, value := range l {
		sum += stats.HeavyTailed(value-d.middle[measure], d.spread[measure])
	}
	return sum
}
