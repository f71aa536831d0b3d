package ocr

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// The cell classifier's probabilities that decide which readers a cell gets.
const (
	// mayBePrint is the least that makes a cell worth Tesseract's time.
	mayBePrint = 0.1
	// A clue needs no second opinion if it is a digit beyondDoubt, is plainPrint, and Tesseract gives the same as a plainDigit.
	beyondDoubt, plainPrint, plainDigit = 0.99, 0.7, 0.95
	// plainPrintBesideWriting takes plainPrint's place once a player has been at the grid, whose pen may be neat.
	plainPrintBesideWriting = 0.9995
	// plainHand is the glyph reader's log odds of handwriting that blurred print does not reach.
	plainHand = 4
	// mayBeWriting is the least of any glyph that makes a cell worth a look, and mayBeFirstWriting the same in a grid that nobody has begun.
	mayBeWriting, mayBeFirstWriting = 0.005, 0.15
)

// Recognise returns the evidence for each cell of an upright grid of at most nine digits. The
// cells may have been cut again since they were classified, from a finer copy of the picture.
func (r *Reader) Recognise(cells []vision.Cell, l Look, s Classified) ([]evidence.Cell, error) {
	panels := make([]cellOpinions, len(cells))
	for c := range panels {
		panels[c] = cellOpinions{cell: &cells[c], digitBox: s.digitBoxes[c], classifier: s.opinions[c]}
	}
	if err := r.askTesseract(panels); err != nil {
		return nil, err
	}
	if err := r.askGlyphReader(panels); err != nil {
		return nil, err
	}
	compareGlyphs(panels)
	found := make([]evidence.Cell, len(cells))
	for c := range found {
		found[c] = panels[c].combined()
		l.explain(c, &found[c])
	}
	return found, nil
}

// askTesseract has it read all that may be print.
func (r *Reader) askTesseract(panels []cellOpinions) error {
	digitBoxes := make([]evidence.DigitBox, len(panels))
	for c := range panels {
		digitBoxes[c] = panels[c].digitBox
	}
	var asked []*cellOpinions
	var closeUps []*evidence.CloseUp
	for c, framing := range evidence.Framings(digitBoxes) {
		if p := &panels[c]; p.digitBox.Present*(1-p.digitBox.Handwritten) > mayBePrint {
			p.closeUp = new(p.cell.CloseUp(framing))
			asked, closeUps = append(asked, p), append(closeUps, p.closeUp)
		}
	}
	answers, err := r.tesseract.read(closeUps)
	for i, answer := range answers {
		asked[i].tesseract = answer
	}
	return err
}

// askGlyphReader has it read all that is left in doubt, so an untouched puzzle hardly needs it. Once it has found handwriting, less
// is taken for plain. Once it has found a note, it reads every open cell, since the cell classifier overlooks a faint one at a cell's edge.
func (r *Reader) askGlyphReader(panels []cellOpinions) (err error) {
	ask := func(leastInk, leastPrint float64) {
		for c := range panels {
			if p := &panels[c]; err == nil && !p.isRead && !p.isPrint(leastPrint) && p.inked() >= leastInk {
				p.glyphs, err = r.readGlyphs(p.cell)
				p.isRead = true
			}
		}
	}
	hasFound := func(test func(evidence.Glyph) bool) bool {
		return slices.ContainsFunc(panels, func(p cellOpinions) bool { return slices.ContainsFunc(p.glyphs, test) })
	}
	ask(mayBeFirstWriting, plainPrint)
	if hasFound(func(g evidence.Glyph) bool { return g.Is(evidence.LargeDigit) && g.Handwritten > plainHand }) {
		ask(mayBeWriting, plainPrintBesideWriting)
	}
	if hasFound(func(g evidence.Glyph) bool { return g.IsPlainly(evidence.Note) }) {
		ask(0, plainPrint)
	}
	return err
}

func compareGlyphs(panels []cellOpinions) {
	var clueHeights []float64
	glyphs := make([][]evidence.Glyph, len(panels))
	for c := range panels {
		if glyphs[c] = panels[c].glyphs; !panels[c].isRead && panels[c].isPrint(plainPrint) {
			clueHeights = append(clueHeights, panels[c].digitBox.Box.Height)
		}
	}
	evidence.CompareGlyphs(glyphs, clueHeights)
}

// isPrint reports whether the cell classifier and Tesseract are sure of the same digit, which is print with at least some probability.
func (p *cellOpinions) isPrint(least float64) bool {
	return p.digitBox.Present > beyondDoubt && 1-p.digitBox.Handwritten > least &&
		p.tesseract.probability > plainDigit && p.tesseract.digit == p.classifier.favourite()
}
