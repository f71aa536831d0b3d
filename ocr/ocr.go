// Package ocr says, for each cut-out cell, how likely each digit and each kind
// of content is. Three embedded models share the work:
//
//   - The scout, a small network, looks at every cell. It says whether there is a
//     large digit, where, whether it is handwritten, and which way is up.
//   - Tesseract reads the print, from close-ups of those places.
//   - A larger network reads the handwriting, and whatever the other two leave in doubt.
//
// While a Reader is being made, gosseract points the whole process's standard
// error at the null device. Make all Readers before other work begins.
package ocr

import (
	_ "embed" // for the models
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
)

var (
	//go:embed models/scout.onnx
	scoutModel []byte
	//go:embed models/network.onnx
	networkModel []byte
)

// The probabilities that decide which readers a cell gets.
const (
	// beyondDoubt is the scout's probability, of a digit or of none, that needs no second opinion.
	beyondDoubt = 0.998
	// mayBeWriting is the least that makes a scribble worth one.
	mayBeWriting = 0.02
	// mayBePrint is the least that makes a cell worth Tesseract's time.
	mayBePrint = 0.1
	// plainPrint is the scout's probability of print, and plainDigit Tesseract's of its digit, that need none either.
	plainPrint, plainDigit = 0.95, 0.985
)

// A Reader holds the models, ready to use. It serves one goroutine at a time.
type Reader struct {
	scout, network *dnn
	tesseract      *tesseract
}

// NewReader loads the models. Close the Reader to free them.
func NewReader() (*Reader, error) {
	t, err := newTesseract()
	if err != nil {
		return nil, err
	}
	scout, err := newDNN(scoutModel, evidence.Side)
	if err != nil {
		return nil, errors.Join(err, t.close())
	}
	network, err := newDNN(networkModel, evidence.CloseUpSide)
	if err != nil {
		return nil, errors.Join(err, t.close(), scout.close())
	}
	return &Reader{scout, network, t}, nil
}

// Close frees the models.
func (r *Reader) Close() error {
	return errors.Join(r.scout.close(), r.network.close(), r.tesseract.close())
}

// Recognise returns the evidence for each cell of a survey, as the cells stand.
func (r *Reader) Recognise(s Survey) ([]evidence.Cell, error) {
	closeUps := make([]*evidence.CloseUp, len(s.cells))
	var printed []*evidence.CloseUp
	var places []int
	for c, framing := range evidence.Framings(s.glimpses) {
		if g := s.glimpses[c]; needsCloseUp(g) {
			closeUps[c] = new(s.cells[c].CloseUp(framing))
			if g.Present*(1-g.Handwritten) > mayBePrint {
				printed, places = append(printed, closeUps[c]), append(places, c)
			}
		}
	}
	answers, err := r.tesseract.read(printed)
	panels := make([]panel, len(s.cells))
	for i, answer := range answers {
		panels[places[i]].tesseract = answer
	}
	found := make([]evidence.Cell, len(s.cells))
	for c := range found {
		e, p := &found[c], &panels[c]
		e.Likelihood[0], e.Ink, p.scout = 1, evidence.Ink(s.cells[c].Ink), s.opinions[c]
		if s.cells[c].Bare {
			continue
		}
		if closeUps[c] != nil && !isPlainPrint(s.glimpses[c], p) {
			var scores [opinionScores]float64
			r.network.run(closeUps[c][:], scores[:])
			p.network = new(opinionOf(scores[:]))
		}
		p.fill(e)
		e.Ink.Height, e.CloseUp = s.glimpses[c].Box.Height, closeUps[c]
	}
	return found, err
}

// needsCloseUp is stricter with print, whose size alone may tell a digit from a pencil mark.
func needsCloseUp(g evidence.Glimpse) bool {
	return g.Present > mayBeWriting || g.Present > 1-beyondDoubt && g.Handwritten < 0.5
}

// isPlainPrint reports whether the scout and Tesseract agree on a printed digit, and neither has a doubt.
func isPlainPrint(g evidence.Glimpse, p *panel) bool {
	return g.Present > beyondDoubt && 1-g.Handwritten > plainPrint &&
		p.tesseract.probability > plainDigit && p.tesseract.digit == p.scout.favourite()
}
