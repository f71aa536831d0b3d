// Package ocr says, for each cell of a grid, how likely each digit and each kind
// of content is. Embedded models share the work:
//
//   - The look, a network, sees a whole grid: borders, cages, shading and foreign signs, and where sums and letters are.
//   - The cell classifier, a small network, sees each cell at full contrast. It says whether there is a
//     large digit, where, and whether it is handwritten. Both say which way is up.
//   - Tesseract reads the print, from close-ups of those places.
//   - The digit network reads the handwriting, and whatever the other two leave in doubt.
//   - The mark reader finds and reads pencil marks.
//   - Tesseract, with a second model, reads sums and the symbols of large grids. A text network gives a second opinion.
package ocr

import (
	_ "embed" // for the models
	"errors"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/dnn"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

//go:embed models/network.onnx
var networkModel []byte

// The probabilities that decide which readers a cell gets.
const (
	// beyondDoubt is the cell classifier's probability, of a digit or of none, that needs no second opinion.
	beyondDoubt = 0.998
	// mayBeWriting is the least that makes a scribble worth one, and mayBeFirstWriting the same in a grid without handwriting.
	mayBeWriting, mayBeFirstWriting = 0.02, 0.2
	// mayBePrint is the least that makes a cell worth Tesseract's time.
	mayBePrint = 0.1
	// plainPrint is the cell classifier's probability of print, and plainDigit Tesseract's of its digit, that need none either.
	plainPrint, plainDigit = 0.95, 0.985
)

// A Reader holds all the models that the reading of a picture needs. It serves one goroutine at a time.
type Reader struct {
	*vision.Finder

	look, cellClassifier, digitNetwork, marks, texts dnn.Net
	tesseract                                        tesseract
	strings                                          *engine // nil until a picture needs it
}

// NewReader loads Tesseract. Each other model is loaded when it is first needed. Close the Reader to free them.
func NewReader() (*Reader, error) {
	t, err := newEngine(tesseractModel)
	if err != nil {
		return nil, err
	}
	return &Reader{
		Finder: vision.NewFinder(), tesseract: tesseract{t}, look: dnn.Net{ONNX: lookModel}, cellClassifier: dnn.Net{ONNX: cellModel},
		digitNetwork: dnn.Net{ONNX: networkModel}, marks: dnn.Net{ONNX: marksModel}, texts: dnn.Net{ONNX: textsModel},
	}, nil
}

// Close frees the models.
func (r *Reader) Close() error {
	return errors.Join(r.Finder.Close(), r.look.Close(), r.cellClassifier.Close(), r.digitNetwork.Close(), r.marks.Close(), r.texts.Close(), r.tesseract.close(), r.strings.close())
}

// Recognise returns the evidence for each cell of an upright grid of at most nine digits.
func (r *Reader) Recognise(l Look, s Classified) ([]evidence.Cell, error) {
	panels, leastPresence := make([]cellOpinions, len(s.cells)), s.leastPresence()
	for c, framing := range evidence.Framings(s.digitBoxes) {
		g := s.digitBoxes[c]
		if panels[c] = (cellOpinions{digitBox: g, classifier: s.opinions[c]}); g.Present > leastPresence[g.Handwritten > 0.5] {
			panels[c].closeUp = new(s.cells[c].CloseUp(framing))
		}
	}
	err := errors.Join(r.askTesseract(panels), r.askNetwork(panels))
	found := make([]evidence.Cell, len(s.cells))
	for c := range found {
		found[c].Likelihood[0], found[c].Ink = 1, evidence.Ink(s.cells[c].Ink)
		if !s.cells[c].Bare {
			panels[c].fill(&found[c])
			l.explain(c, &found[c])
		}
	}
	return found, err
}

// askTesseract has it read all that may be print.
func (r *Reader) askTesseract(panels []cellOpinions) error {
	var asked []*cellOpinions
	var closeUps []*evidence.CloseUp
	for c := range panels {
		if p := &panels[c]; p.closeUp != nil && p.digitBox.Present*(1-p.digitBox.Handwritten) > mayBePrint {
			asked, closeUps = append(asked, p), append(closeUps, p.closeUp)
		}
	}
	answers, err := r.tesseract.read(closeUps)
	for i, answer := range answers {
		asked[i].tesseract = answer
	}
	return err
}

// askNetwork has it read all that is left in doubt.
func (r *Reader) askNetwork(panels []cellOpinions) error {
	var asked []*cellOpinions
	var closeUps [][]uint8
	for c := range panels {
		if p := &panels[c]; p.closeUp != nil && !p.isPlainPrint() {
			asked, closeUps = append(asked, p), append(closeUps, p.closeUp[:])
		}
	}
	all, err := r.digitNetwork.RunEach(closeUps, image.Pt(evidence.CloseUpSide, evidence.CloseUpSide))
	for i, scores := range all {
		asked[i].network = new(opinionOf(scores))
	}
	return err
}

// leastPresence returns the probability of a digit from which a cell gets a close-up, by whether
// it looks handwritten. It is lowest for print, whose size alone may tell a digit from a pencil mark.
func (s Classified) leastPresence() map[bool]float64 {
	least := map[bool]float64{false: 1 - beyondDoubt, true: mayBeFirstWriting}
	if slices.ContainsFunc(s.digitBoxes, func(g evidence.DigitBox) bool { return g.Present*g.Handwritten > 0.5 }) {
		least[true] = mayBeWriting
	}
	return least
}

// isPlainPrint reports whether the cell classifier and Tesseract agree on a printed digit, and neither has a doubt.
func (p *cellOpinions) isPlainPrint() bool {
	return p.digitBox.Present > beyondDoubt && 1-p.digitBox.Handwritten > plainPrint &&
		p.tesseract.probability > plainDigit && p.tesseract.digit == p.classifier.favourite()
}
