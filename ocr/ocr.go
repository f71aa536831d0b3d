// Package ocr says, for each cut-out cell, how likely each digit and each kind
// of content is. Embedded models share the work:
//
//   - The cell classifier, a small network, looks at every cell. It says whether there is a
//     large digit, where, whether it is handwritten, and which way is up.
//   - Tesseract reads the print, from close-ups of those places.
//   - A larger network reads the handwriting, and whatever the other two leave in doubt.
//   - The mark reader, a third network, finds and reads pencil marks.
//   - The rule detector looks at a whole grid. It sees borders, cages, diagonals and windows, and where the sums are.
//   - Tesseract, with a second model, reads those sums and the symbols of large grids. A text network gives a second opinion.
package ocr

import (
	_ "embed" // for the models
	"errors"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

var (
	//go:embed models/classifier.onnx
	cellModel []byte
	//go:embed models/network.onnx
	networkModel []byte
)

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

// A Reader holds the models, ready to use. It serves one goroutine at a time.
type Reader struct {
	cellClassifier, digitNetwork *dnn
	tesseract                    tesseract
	// These are nil until a picture needs them.
	marks, ruleDetector, texts *dnn
	strings                    *engine
}

// NewReader loads the models. Close the Reader to free them.
func NewReader() (*Reader, error) {
	t, err := newEngine(tesseractModel)
	if err != nil {
		return nil, err
	}
	classifier, err := newDNN(cellModel, evidence.Side, evidence.Side)
	if err != nil {
		return nil, errors.Join(err, t.close())
	}
	network, err := newDNN(networkModel, evidence.CloseUpSide, evidence.CloseUpSide)
	if err != nil {
		return nil, errors.Join(err, t.close(), classifier.close())
	}
	return &Reader{cellClassifier: classifier, digitNetwork: network, tesseract: tesseract{t}}, nil
}

// Close frees the models.
func (r *Reader) Close() error {
	return errors.Join(r.cellClassifier.close(), r.digitNetwork.close(), r.tesseract.close(), r.marks.close(), r.ruleDetector.close(), r.texts.close(), r.strings.close())
}

// Recognise returns the evidence for each of some classified cells, as they stand.
func (r *Reader) Recognise(s Classified) ([]evidence.Cell, error) {
	panels, leastPresence := make([]cellOpinions, len(s.cells)), s.leastPresence()
	for c, framing := range evidence.Framings(s.digitBoxes) {
		g := s.digitBoxes[c]
		if panels[c] = (cellOpinions{digitBox: g, classifier: s.opinions[c]}); g.Present > leastPresence[g.Handwritten > 0.5] {
			panels[c].closeUp = new(s.cells[c].CloseUp(framing))
		}
	}
	err := r.askTesseract(panels)
	r.askNetwork(panels)
	found := make([]evidence.Cell, len(s.cells))
	for c := range found {
		found[c].Likelihood[0], found[c].Ink = 1, evidence.Ink(s.cells[c].Ink)
		if !s.cells[c].Bare {
			panels[c].fill(&found[c])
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
func (r *Reader) askNetwork(panels []cellOpinions) {
	var asked []*cellOpinions
	var closeUps [][]uint8
	for c := range panels {
		if p := &panels[c]; p.closeUp != nil && !p.isPlainPrint() {
			asked, closeUps = append(asked, p), append(closeUps, p.closeUp[:])
		}
	}
	for i, scores := range r.digitNetwork.run(closeUps) {
		asked[i].network = new(opinionOf(scores))
	}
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
