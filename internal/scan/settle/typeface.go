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
	// One that is below blendOddness, and farAway times as far from another digit's print as from its twin, has farLoss of that digit's odds.
	farAway, farLoss = 3, 0.1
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
			if likelihood <= conceivable || likelihood >= top {
				return top * printedOdds(likelihood/top, oddness, 0)
			}
			other := g.nearest(c, typeface[c], typeface, digit).distance
			odds := printedOdds(likelihood/top, oddness, 1-other/g.nearest(twin.cell, typeface[twin.cell], typeface, digit).distance)
			if oddness < blendOddness && other > farAway*max(twin.distance, usual) && !math.IsInf(other, 1) {
				odds *= farLoss
			}
			return top * odds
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
