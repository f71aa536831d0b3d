package settle

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

const (
	// usualPitch is the distance between neighbouring keys, in cells, from which a fit starts.
	usualPitch = 0.3
	// keySpread is the deviation of a mark from its key, in cells.
	keySpread = 0.07
	// onKeyOdds is how much likelier a mark is to be right on its own key in a fixed layout than in a free one.
	onKeyOdds = 12
	// priorMarks is how many marks' worth of weight the start of a fit keeps, so that a few cannot decide a layout.
	priorMarks = 1
	fitRounds  = 8
)

// A keyOrder returns the column and the row, from -1 to 1, of the key of the digit with an index.
type keyOrder func(i int) (col, row int)

var keyOrders = []keyOrder{
	func(i int) (int, int) { return i%3 - 1, i/3 - 1 }, // a phone's
	func(i int) (int, int) { return i%3 - 1, 1 - i/3 }, // a keypad's
	func(i int) (int, int) { return i/3 - 1, i%3 - 1 }, // column by column
}

// A markLayout is how a grid's pencil marks are placed. It is a mixture: a share of them
// stands on its digit's own key, out of 3×3, and the rest anywhere. In corners and in
// runs that share is small, and shapes decide. In fixed places it is near 1, and a mark
// that is too small to read is told by its place.
type markLayout struct {
	order        keyOrder
	across, down keyAxis
	fixedShare   float64
}

// A keyAxis places the columns or the rows of keys, in cells from the cell's middle.
type keyAxis struct{ middle, pitch float64 }

func (a keyAxis) at(key int) float64 { return a.middle + a.pitch*float64(key) }

// layoutOf fits each order of keys to a grid's marks by expectation maximisation, and returns the likeliest.
func layoutOf(marks []mark) (best markLayout) {
	highest := math.Inf(-1)
	for _, order := range keyOrders {
		l := markLayout{order, keyAxis{0, usualPitch}, keyAxis{0, usualPitch}, 0.5}
		for range fitRounds {
			l = l.refitted(marks)
		}
		logLikelihood := 0.0
		for _, mark := range marks {
			weights := l.weigh(mark)
			logLikelihood += mark.present * math.Log(stats.Sum(weights[:]))
		}
		if logLikelihood > highest {
			best, highest = l, logLikelihood
		}
	}
	return best
}

// weigh returns the probabilities of a mark's shape, each multiplied by the odds that its place gives that digit.
func (l markLayout) weigh(mark mark) (weights [evidence.GlyphDigits]float64) {
	for i, shape := range mark.shape {
		weights[i] = shape * (l.onKey(mark, i) + 1 - l.fixedShare)
	}
	return weights
}

// onKey returns the fixed layout's part of the odds for the digit with an index.
func (l markLayout) onKey(mark mark, i int) float64 {
	col, row := l.order(i)
	away := math.Hypot(mark.x-l.across.at(col), mark.y-l.down.at(row)) / keySpread
	return l.fixedShare * onKeyOdds * math.Exp(-away*away/2)
}

// refitted returns the layout after one round of fitting.
func (l markLayout) refitted(marks []mark) markLayout {
	across, down := newAxisFit(), newAxisFit()
	fixed, all := priorMarks/2.0, float64(priorMarks)
	for _, mark := range marks {
		weights := l.weigh(mark)
		for i, shape := range mark.shape {
			share := mark.present * shape * l.onKey(mark, i) / stats.Sum(weights[:])
			col, row := l.order(i)
			across.add(col, mark.x, share)
			down.add(row, mark.y, share)
			fixed += share
		}
		all += mark.present
	}
	return markLayout{l.order, across.axis(), down.axis(), fixed / all}
}

// An axisFit holds the weighted sums for a least-squares line from keys to places.
type axisFit struct{ weight, key, place, keyKey, keyPlace float64 }

func newAxisFit() (f axisFit) {
	f.add(-1, -usualPitch, priorMarks/2.0)
	f.add(1, usualPitch, priorMarks/2.0)
	return f
}

func (f *axisFit) add(key int, place, weight float64) {
	k := float64(key)
	f.weight += weight
	f.key += weight * k
	f.place += weight * place
	f.keyKey += weight * k * k
	f.keyPlace += weight * k * place
}

func (f *axisFit) axis() keyAxis {
	pitch := (f.weight*f.keyPlace - f.key*f.place) / (f.weight*f.keyKey - f.key*f.key)
	return keyAxis{(f.place - pitch*f.key) / f.weight, pitch}
}
