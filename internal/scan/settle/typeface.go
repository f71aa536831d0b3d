package settle

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// Print is alike, however blurred. So a printed digit is the surer for matching a
// twin, and one that matches none may be smudged, whatever the readers say.
//
// Its oddness is the distance to its nearest twin, as a multiple of the grid's median.
// Its lean towards another digit is the share by which it is nearer to that than its twin is.
const (
	// grain is the distance that sampling alone makes.
	grain = 0.004
	// neutralOddness leaves the likelihoods as they are. Other values give a temperature,
	// within these limits, which flattens the likelihoods by taking that root of them.
	neutralOddness, coldest, hottest = 4, 0.8, 2
	// conceivable is the least likelihood of a digit towards which a lean counts.
	conceivable = 0.0002
	// A slightLean multiplies that digit's odds by slightGain.
	slightLean, slightGain = 0.15, 4
	// A digit with a strongLean and blendOddness is partly the other, which gets blendOdds.
	strongLean, blendOddness, blendOdds = 0.35, 1.8, 0.02
)

// comparePrint adjusts the printed digits in a copy of the grid's cells.
func (g grid) comparePrint(judged []evidence.Cell) {
	printed := g.all(func(c int) bool { return g.hasShape(c) && !g.cells[c].IsHandwritten() })
	typeface, twins := g.shapesOf(printed), map[int]match{}
	var distances []float64
	for _, c := range printed {
		if twin := g.nearest(c, typeface[c], typeface, g.cells[c].Best()); !math.IsInf(twin.distance, 1) {
			twins[c], distances = twin, append(distances, twin.distance)
		}
	}
	usual := stats.Median(distances) + grain
	for c, twin := range twins {
		oddness, top := twin.distance/usual, g.cells[c].Clarity()
		reweighDigits(&judged[c], func(digit uint8, likelihood float64) float64 {
			lean := 0.0
			if likelihood > conceivable && likelihood < top {
				lean = 1 - g.nearest(c, typeface[c], typeface, digit).distance/g.nearest(twin.cell, typeface[twin.cell], typeface, digit).distance
			}
			return top * printedOdds(likelihood/top, oddness, lean)
		})
	}
}

// printedOdds adjusts the odds of a digit against the readers' first choice.
func printedOdds(odds, oddness, lean float64) float64 {
	tempered := math.Pow(odds, 1/min(max(oddness/neutralOddness, coldest), hottest))
	switch {
	case lean > strongLean && oddness > blendOddness:
		return max(tempered, blendOdds)
	case lean > slightLean:
		return max(tempered, min(slightGain*odds, 1))
	}
	return tempered
}
