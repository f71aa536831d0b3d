// Package ocr says, for each cut-out cell, how likely each digit and each kind
// of content is. Two readers that fail differently look at the cells: a small
// convolutional network, and Tesseract with a model for digits. Both models are
// embedded.
//
// While a Reader is being made, gosseract points the whole process's standard
// error at the null device. Make all Readers before other work begins.
package ocr

import (
	"errors"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
)

// Evidence is what the readers make of one cell.
type Evidence struct {
	// Likelihood is the probability of each large digit, and at index 0 that
	// of none. It sums to 1.
	Likelihood [10]float64
	// Marks is the probability of pencil marks, if there is no large digit.
	Marks float64
	// Handwritten is the probability that the large digit, if there is one, is written by hand.
	Handwritten float64
	// Network and Tesseract are each reader's own choice, 0 for none.
	Network, Tesseract uint8
}

// Best returns the likeliest digit, or 0 for none.
func (e *Evidence) Best() uint8 {
	return uint8(slices.Index(e.Likelihood[:], slices.Max(e.Likelihood[:])))
}

// A Reader holds both models, ready to use. It serves one goroutine at a time.
type Reader struct {
	network   *network
	tesseract *tesseract
}

// NewReader loads the models. Close the Reader to free them.
func NewReader() (*Reader, error) {
	t, err := newTesseract()
	if err != nil {
		return nil, err
	}
	n, err := newNetwork()
	if err != nil {
		return nil, errors.Join(err, t.close())
	}
	return &Reader{n, t}, nil
}

// Close frees the models.
func (r *Reader) Close() error {
	return errors.Join(r.network.close(), r.tesseract.close())
}

// Read returns the evidence for each cell, as the cells stand. It also says by
// how many quarter turns clockwise their digits seem to be turned. If that is
// not 0, cut the cells again from the turned grid.
func (r *Reader) Read(cells []vision.Cell) (evidence []Evidence, turns int, err error) {
	// worthReading is the least chance of some digit for which Tesseract is asked.
	const worthReading = 0.1
	var (
		votes  [4]float64
		digits []*vision.Cell
		places []int
	)
	evidence = make([]Evidence, len(cells))
	for i := range cells {
		if cells[i].Bare {
			evidence[i].Likelihood[0] = 1
			continue
		}
		scores := r.network.look(&cells[i])
		evidence[i] = scores.evidence()
		inked := 1 - evidence[i].Likelihood[0]
		for turn, p := range scores.turns() {
			votes[turn] += inked * math.Log(p+0.02)
		}
		if slices.Max(evidence[i].Likelihood[1:]) > worthReading {
			digits, places = append(digits, &cells[i]), append(places, i)
		}
	}
	answers, err := r.tesseract.read(digits)
	for k, answer := range answers {
		evidence[places[k]].weigh(answer)
	}
	return evidence, slices.Index(votes[:], slices.Max(votes[:])), err
}

// weigh adds Tesseract's answer. It shifts belief between the digits, and
// leaves the chance of a blank, about which Tesseract knows nothing.
func (e *Evidence) weigh(a answer) {
	// The readers see the same pixels, so their evidence overlaps. These
	// powers make the product calibrated on made pictures that neither has seen.
	const networkPower, tesseractPower = 0.8, 0.3
	e.Tesseract = a.digit
	sum := 0.0
	for digit := uint8(1); digit <= 9; digit++ {
		e.Likelihood[digit] = math.Pow(e.Likelihood[digit], networkPower) * math.Pow(a.likelihood(digit), tesseractPower)
		sum += e.Likelihood[digit]
	}
	for digit := 1; digit <= 9; digit++ {
		e.Likelihood[digit] *= (1 - e.Likelihood[0]) / sum
	}
}
