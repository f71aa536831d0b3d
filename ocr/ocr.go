// Package ocr says, for each cell of a grid, how likely each digit and each kind
// of content is. Embedded models share the work:
//
//   - The look, a network, sees a whole grid: borders, cages, shading and foreign signs, and where sums are.
//   - The cell classifier, a small network, sees each cell at full contrast. It says whether there is a
//     large digit, where, and whether it is handwritten. Both say which way is up.
//   - Tesseract reads the print, from close-ups of those places.
//   - The glyph reader finds and reads each thing in a cell that is not plainly print or plainly blank.
//   - Tesseract, with a second model, reads sums, letters and other scripts' digits. A text network gives a second opinion.
//   - The mark reader, a network, sees thermos, arrows, dots and the like, and clues outside the grid.
//   - The side reader, a small network, gives a second opinion on each dot, bar, letter or chevron between two cells.
package ocr

import (
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/dnn"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Reader holds all the models that the reading of a picture needs. It serves one goroutine at a time.
type Reader struct {
	*vision.Finder

	look, cellClassifier, glyphs, texts, marks, sides dnn.Net
	tesseract                                         tesseract
	strings                                           *engine // nil until a picture needs it
}

// NewReader loads Tesseract. Each other model is loaded when it is first needed. Close the Reader to free them.
func NewReader() (*Reader, error) {
	t, err := newEngine(tesseractModel)
	if err != nil {
		return nil, err
	}
	return &Reader{
		Finder: vision.NewFinder(), tesseract: tesseract{t}, look: dnn.Net{ONNX: lookModel},
		cellClassifier: dnn.Net{ONNX: cellModel}, glyphs: dnn.Net{ONNX: glyphsModel}, texts: dnn.Net{ONNX: textsModel},
		marks: dnn.Net{ONNX: marksModel}, sides: dnn.Net{ONNX: sidesModel},
	}, nil
}

// Close frees the models.
func (r *Reader) Close() error {
	return errors.Join(r.Finder.Close(), r.look.Close(), r.cellClassifier.Close(), r.glyphs.Close(), r.texts.Close(), r.marks.Close(), r.sides.Close(), r.tesseract.close(), r.strings.close())
}
