package settle

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// handOdds returns, for each cell, the log odds that its digit is handwritten.
//
// The network judges each digit by its shape alone. But all clues of a grid
// share one ink and size, and so do its entries, which decides the close calls:
// a neat 1, or a blurred clue.
func handOdds(cells *[81]Cell, digits []solver.Cell) (odds [81]float64) {
	const (
		fewest     = 4   // digits to describe a group
		mostShape  = 5.0 // the limits of what each can add: the shape,
		mostLook   = 7.0 // looking like the other entries,
		mostOddity = 2.5 // and merely looking unlike the clues
	)
	var shape [81]float64
	for c := range cells {
		p := cells[c].Handwritten
		shape[c] = min(max(math.Log(p/(1-p)), -mostShape), mostShape)
	}
	odds = shape
	for range 2 {
		printed := where(digits, func(c solver.Cell) bool { return odds[c] <= 0 })
		written := where(digits, func(c solver.Cell) bool { return odds[c] > 0 })
		if len(printed) < fewest {
			break
		}
		clues := groupOf(cells, printed)
		entries, limit := clues.widened(), mostOddity
		if len(written) >= fewest {
			entries, limit = groupOf(cells, written), mostLook
		}
		for _, c := range digits {
			look := lookOf(cells[c].Ink)
			odds[c] = shape[c] + min(max(entries.fit(look)-clues.fit(look), -limit), limit)
		}
	}
	return odds
}

// A look is the measures of an ink that light and shadow leave alone.
type look [6]float64

// leastSpread is how much each measure varies among digits that are truly alike.
var leastSpread = look{0.02, 0.02, 0.05, 0.025, 0.05, 0.05}

func lookOf(ink vision.Ink) look {
	var share [3]float64 // of the paper's light that the ink returns
	for i := range share {
		share[i] = (ink.Colour[i] + 10) / (ink.Paper[i] + 10)
	}
	return look{share[0] - share[1], share[2] - share[1], share[1], ink.Height, math.Log(ink.Stroke + 0.01), math.Log(ink.Sharpness + 0.01)}
}

// A group describes the looks of some digits.
type group struct{ middle, spread look }

func groupOf(cells *[81]Cell, members []solver.Cell) (g group) {
	values := make([]float64, len(members))
	for measure := range g.middle {
		for i, c := range members {
			values[i] = lookOf(cells[c].Ink)[measure]
		}
		slices.Sort(values)
		last := len(values) - 1
		g.middle[measure] = values[last/2]
		g.spread[measure] = max((values[last-last/4]-values[last/4])/1.35, leastSpread[measure])
	}
	return g
}

// widened stands for a group of which nothing is known.
func (g group) widened() group {
	for measure := range g.spread {
		g.spread[measure] *= 2
	}
	return g
}

// fit is the log likelihood of a look, with heavy tails so that one odd measure cannot decide.
func (g group) fit(l look) (sum float64) {
	for measure, value := range l {
		z := (value - g.middle[measure]) / g.spread[measure]
		sum -= math.Log(g.spread[measure]) + 2.5*math.Log1p(z*z/4)
	}
	return sum
}

// habit returns by how much the player's other entries raise the odds that the
// one in cell c, which looks wrong, is only misread. Where the player's 7s all
// lean towards a 1, one more that does so is no mistake.
func habit(cells *[81]Cell, entries *roles, solution *solver.Grid, c solver.Cell) float64 {
	const (
		usual = 9.0 // the log odds by which a clear digit beats another
		most  = 1.2 // that a habit can add or take away
	)
	seen, right := cells[c].Best(), solution[c]
	lean := func(digit uint8, prior float64) float64 {
		sum, n := prior, 1.0
		for other := range solver.Cell(81) {
			if l := &cells[other].Likelihood; other != c && entries[other] && solution[other] == digit && l[0] < 0.5 {
				sum, n = sum+min(max(math.Log(l[seen]/l[right]), -usual), usual), n+1
			}
		}
		return sum / n
	}
	return math.Exp(min(max(lean(seen, usual)+lean(right, -usual), -most), most))
}
