package ocr

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/vision"
)

// digits is how many digits the models know, from 1.
const digits = evidence.GlyphDigits

// An opinion is what a network makes of a cell's large digit.
type opinion struct {
	presence float64         // the log odds that there is one
	digit    [digits]float64 // the log likelihood of each
	hand     float64         // the log odds that it is handwritten
	clutter  float64         // the probability of other glyphs, if there is none
}

// favourite returns the likeliest digit, leaving aside whether there is any.
func (o *opinion) favourite() uint8 {
	return uint8(1 + slices.Index(o.digit[:], slices.Max(o.digit[:])))
}

// opinionOfGlyphs takes at most one of a cell's glyphs for its large digit, and returns the likeliest too.
func opinionOfGlyphs(glyphs []evidence.Glyph) (o opinion, likeliest evidence.Glyph) {
	const unseen = faintestGlyph / 10 // the odds of a digit where no spot saw one
	total := unseen
	for i := range o.digit {
		o.digit[i] = unseen / digits
	}
	for _, g := range glyphs {
		odds := math.Exp(stats.LogOdds(g.Kind[evidence.LargeDigit]))
		for i, shape := range g.Shape {
			o.digit[i] += odds * shape
		}
		if total += odds; g.Kind[evidence.LargeDigit] > likeliest.Kind[evidence.LargeDigit] {
			likeliest = g
		}
	}
	for i, odds := range o.digit {
		o.digit[i] = math.Log(odds / total)
	}
	o.presence, o.hand = math.Log(total), likeliest.Handwritten
	return o, likeliest
}

// readerWeights say how much each reader's log probabilities count. The readers see
// the same pixels, so their errors overlap and each counts for less than 1.
type readerWeights struct{ tesseract, network, classifier float64 }

var (
	onPlainPrint    = readerWeights{tesseract: 0.85, classifier: 0.4}
	onDoubtfulPrint = readerWeights{tesseract: 0.6, network: 0.7, classifier: 0.3}
	onHandwriting   = readerWeights{network: 0.8, classifier: 0.25}
	// onPresence decides whether there is a large digit, and onHand whether it is handwritten.
	onPresence = readerWeights{network: 0.85, classifier: 0.3}
	onHand     = readerWeights{network: 0.8, classifier: 0.3}
)

// cellOpinions are what the readers that were asked say about one cell.
type cellOpinions struct {
	cell       *vision.Cell
	digitBox   evidence.DigitBox
	classifier opinion
	closeUp    *evidence.CloseUp // that Tesseract was shown, if any
	tesseract  answer
	isRead     bool // by the glyph reader
	glyphs     []evidence.Glyph
}

// inked returns the cell classifier's probability of any glyph.
func (p *cellOpinions) inked() float64 {
	return 1 - (1-p.digitBox.Present)*(1-p.classifier.clutter)
}

// combined weighs the readers' answers.
func (p *cellOpinions) combined() evidence.Cell {
	e := evidence.Cell{Glyphs: p.glyphs, Ink: evidence.Ink(p.cell.Ink), CloseUp: p.closeUp, Tesseract: p.tesseract.digit}
	if p.cell.Bare { // of all but a note so faint that only the glyph reader sees it
		e.Likelihood[0] = 1
		return withSmallGlyphs(e)
	}
	presence, hand, weights, box := p.classifier.presence, p.classifier.hand, onPlainPrint, p.digitBox.Box
	network, large := opinionOfGlyphs(p.glyphs)
	if p.isRead {
		presence = onPresence.classifier*presence + onPresence.network*network.presence
		hand, weights = onHand.classifier*hand+onHand.network*network.hand, onDoubtfulPrint
	}
	if p.isRead && (hand > 0 || p.closeUp == nil) {
		if weights = onHandwriting; large.Height > 0 {
			box = large.Box
			e.CloseUp = new(p.cell.CloseUp(box.Framed(box.Height)))
		}
	}
	var logs [digits]float64
	for i := range logs {
		logs[i] = weights.tesseract*math.Log(p.tesseract.likelihood(uint8(i+1))) + weights.network*network.digit[i] + weights.classifier*p.classifier.digit[i]
	}
	stats.Softmax(e.Likelihood[1:][:digits], logs[:], stats.Chance(presence))
	e.Likelihood[0], e.Handwritten, e.Ink.Height = stats.Chance(-presence), stats.Chance(hand), box.Height
	return withSmallGlyphs(e)
}

// withSmallGlyphs adds the probabilities of notes and of a letter.
func withSmallGlyphs(e evidence.Cell) evidence.Cell {
	for _, g := range e.Glyphs {
		e.Marks, e.Other = max(e.Marks, g.AsNote()), max(e.Other, min(g.Kind[evidence.Letter], e.Likelihood[0]))
	}
	return e
}
