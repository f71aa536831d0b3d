package ocr

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// Alone returns a grid's evidence with the digits as only Tesseract reads them, and as only
// the glyph reader does. Which cells hold a digit, and in whose hand, stays as it was.
func (r *Reader) Alone(cells []evidence.Cell, cut []vision.Cell) (byTesseract, byGlyphReader []evidence.Cell, err error) {
	byTesseract, byGlyphReader = slices.Clone(cells), slices.Clone(cells)
	for c, cell := range cells {
		if cell.CloseUp == nil {
			continue
		}
		answers, err := r.tesseract.read([]*evidence.CloseUp{cell.CloseUp})
		if err != nil {
			return nil, nil, err
		}
		glyphs, err := r.readGlyphs(&cut[c])
		if err != nil {
			return nil, nil, err
		}
		network, _ := opinionOfGlyphs(glyphs)
		for i, logLikelihood := range network.digit {
			byTesseract[c].Likelihood[i+1] = (1 - cell.Likelihood[0]) * answers[0].likelihood(uint8(i+1))
			byGlyphReader[c].Likelihood[i+1] = (1 - cell.Likelihood[0]) * math.Exp(logLikelihood)
		}
	}
	return byTesseract, byGlyphReader, nil
}
