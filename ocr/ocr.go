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

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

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

// digits is how many digits the models know, from 1.
const digits = 9

// Recognise returns the evidence for each cell, as the cells stand. It also says
// by how many quarter turns clockwise their digits seem to be turned. If that is
// not 0, cut the cells again from the turned grid.
func (r *Reader) Recognise(cells []vision.Cell) (found []evidence.Cell, turns int, err error) {
	const (
		// worthReading is the least chance of some digit for which Tesseract is asked.
		worthReading = 0.1
		// strayVote keeps one cell from ruling a turn out.
		strayVote = 0.02
	)
	var (
		votes   [4]float64
		cutouts []*evidence.Cutout
		places  []int
	)
	found = make([]evidence.Cell, len(cells))
	for i := range cells {
		e, cutout := &found[i], (*evidence.Cutout)(&cells[i].Pix)
		e.Likelihood[0], e.Ink = 1, evidence.Ink(cells[i].Ink)
		if cells[i].Bare {
			continue
		}
		scores := r.network.score(cutout)
		scores.fill(e)
		for turn, p := range scores.turns() {
			votes[turn] += (1 - e.Likelihood[0]) * math.Log(p+strayVote)
		}
		if e.Clarity() > worthReading {
			cutouts, places = append(cutouts, cutout), append(places, i)
		}
	}
	answers, err := r.tesseract.read(cutouts)
	for k, answer := range answers {
		answer.addTo(&found[places[k]])
	}
	return found, slices.Index(votes[:], slices.Max(votes[:])), err
}

// addTo adds Tesseract's answer to the network's. It shifts belief between the
// digits, and leaves the chance of a blank, about which Tesseract knows nothing.
func (a answer) addTo(e *evidence.Cell) {
	// The readers see the same pixels, so their evidence overlaps. These
	// powers make the product calibrated on made pictures that neither has seen.
	const networkPower, tesseractPower = 0.8, 0.3
	e.Tesseract = a.digit
	sum := 0.0
	for digit := uint8(1); digit <= digits; digit++ {
		e.Likelihood[digit] = math.Pow(e.Likelihood[digit], networkPower) * math.Pow(a.likelihood(digit), tesseractPower)
		sum += e.Likelihood[digit]
	}
	for digit := 1; digit <= digits; digit++ {
		e.Likelihood[digit] *= (1 - e.Likelihood[0]) / sum
	}
}
