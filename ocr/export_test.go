package ocr

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// Alone returns a grid's evidence with the digits as only Tesseract reads them, and as only
// the network does. Which cells hold a digit, and in whose hand, stays as it was.
func (r *Reader) Alone(cells []evidence.Cell) (byTesseract, byNetwork []evidence.Cell, err error) {
	byTesseract, byNetwork = slices.Clone(cells), slices.Clone(cells)
	for c, cell := range cells {
		if cell.CloseUp == nil {
			continue
		}
		answers, err := r.tesseract.read([]*evidence.CloseUp{cell.CloseUp})
		if err != nil {
			return nil, nil, err
		}
		scores, err := r.digitNetwork.RunEach([][]uint8{cell.CloseUp[:]}, image.Pt(evidence.CloseUpSide, evidence.CloseUpSide))
		if err != nil {
			return nil, nil, err
		}
		network, present := opinionOf(scores[0]), 1-cell.Likelihood[0]
		for i, score := range network.digit {
			byTesseract[c].Likelihood[i+1] = present * answers[0].likelihood(uint8(i+1))
			byNetwork[c].Likelihood[i+1] = present * math.Exp(score-stats.LogSum(network.digit[:]...))
		}
	}
	return byTesseract, byNetwork, nil
}
