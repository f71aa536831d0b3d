package ocr

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
)

// This file is the 9×9 view of the package.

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

// Read is [Reader.Recognise] for the digits 1 to 9. It also says by how many
// quarter turns clockwise they seem to be turned. If that is not 0, cut the
// cells again from the turned grid.
func (r *Reader) Read(cells []vision.Cell) (evidence []Evidence, turns int, err error) {
	survey := r.Survey(cells)
	turns = survey.Poses[slices.IndexFunc(survey.Poses, func(p Pose) bool { return !p.Mirrored })].Turns
	found, err := r.Recognise(survey)
	evidence = make([]Evidence, len(found))
	for i, e := range found {
		evidence[i] = Evidence{[10]float64(e.Likelihood[:]), e.Marks, e.Handwritten, e.Network, e.Tesseract}
	}
	return evidence, turns, err
}
