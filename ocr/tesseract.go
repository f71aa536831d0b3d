package ocr

import (
	_ "embed" // for the model
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

//go:embed models/digits.traineddata
var tesseractModel []byte

// A tesseract reads digits with the model of training/tesseract.py.
type tesseract struct{ *engine }

// An answer is Tesseract's choice for one cell.
type answer struct {
	digit       uint8 // 0 if it gave none
	probability float64
}

// likelihood shares the doubt out among the other digits, since gosseract tells only the first choice.
func (a answer) likelihood(digit uint8) float64 {
	switch a.digit {
	case 0:
		return 1.0 / digits
	case digit:
		return a.probability
	}
	return (1 - a.probability) / (digits - 1)
}

// read sets the cells as one line of text and has it recognised.
func (t tesseract) read(cells []*evidence.CloseUp) ([]answer, error) {
	if len(cells) == 0 {
		return nil, nil
	}
	var symbols []symbol
	var err error
	threads.WithoutOpenMP(func() { symbols, err = t.engine.read(textline.Of(cells)) })
	if err == nil && len(symbols) != len(cells) {
		return t.readHalves(cells)
	}
	answers := make([]answer, len(symbols))
	for i, s := range symbols {
		if '1' <= s.character && s.character <= '9' {
			answers[i] = answer{s.character - '0', s.probability}
		}
	}
	return answers, err
}

// readHalves narrows down where a line lost or gained a digit, so that no answer goes to the wrong cell.
func (t tesseract) readHalves(cells []*evidence.CloseUp) ([]answer, error) {
	const fewest = 4 // a line of smudges would otherwise be read many times over
	if len(cells) <= fewest {
		return make([]answer, len(cells)), nil
	}
	first, err1 := t.read(cells[:len(cells)/2])
	second, err2 := t.read(cells[len(cells)/2:])
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	return append(first, second...), nil
}
