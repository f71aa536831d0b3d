package ocr

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// digits is how many digits the models know, from 1.
const digits = 9

// An opinion is what a network makes of a cell. Both networks' outputs begin in this way.
type opinion struct {
	blank float64
	digit [digits]float64
	marks float64
	hand  float64 // the log odds that a digit is handwritten
}

// opinionScores is the number of outputs in an opinion.
const opinionScores = digits + 3

func opinionOf(scores []float64) opinion {
	return opinion{scores[0], [digits]float64(scores[1:]), scores[digits+1], scores[digits+2]}
}

// presence returns the log odds that there is a large digit.
func (o *opinion) presence() float64 {
	return stats.LogSum(o.digit[:]...) - stats.LogSum(o.blank, o.marks)
}

// favourite returns the likeliest digit, leaving aside whether there is any.
func (o *opinion) favourite() uint8 {
	return uint8(1 + slices.Index(o.digit[:], slices.Max(o.digit[:])))
}

// A say is how much each reader's log probabilities count. The readers see the
// same pixels, so their errors overlap and the weights add up to little more than 1.
type readerWeights struct{ tesseract, network, classifier float64 }

var (
	onPlainPrint    = readerWeights{tesseract: 0.85, classifier: 0.4}
	onDoubtfulPrint = readerWeights{tesseract: 0.45, network: 0.5, classifier: 0.25}
	onHandwriting   = readerWeights{network: 0.9, classifier: 0.25}
	// Whether there is a digit. The cell classifier sees the whole cell, with any scribbles
	// beside it. Only the network sees whether print has the size of the grid's digits.
	onWrittenPresence = readerWeights{network: 0.4, classifier: 0.9}
	onPrintedPresence = readerWeights{network: 0.8, classifier: 0.5}
	// onHand decides whether the digit is handwritten.
	onHand = readerWeights{network: 0.6, classifier: 0.5}
)

// cellOpinions are what the readers that were asked say about one cell.
type cellOpinions struct {
	digitBox   evidence.DigitBox
	closeUp    *evidence.CloseUp // nil if the cell needs none
	classifier opinion
	network    *opinion // nil if it was not asked
	tesseract  answer
}

// fill combines the readers' answers.
func (p *cellOpinions) fill(e *evidence.Cell) {
	presence, hand, weights, network := p.classifier.presence(), p.classifier.hand, onPlainPrint, &p.classifier
	if p.network != nil {
		network, weights = p.network, onDoubtfulPrint
		hand = onHand.classifier*hand + onHand.network*network.hand
		onPresence := onPrintedPresence
		if hand > 0 || p.tesseract.digit == 0 {
			weights, onPresence = onHandwriting, onWrittenPresence
		}
		presence = onPresence.classifier*presence + onPresence.network*network.presence()
	}
	var logs [digits]float64
	for i := range logs {
		logs[i] = weights.tesseract*math.Log(p.tesseract.likelihood(uint8(i+1))) + weights.network*network.digit[i] + weights.classifier*p.classifier.digit[i]
	}
	present, total := stats.Chance(presence), stats.LogSum(logs[:]...)
	for i, log := range logs {
		e.Likelihood[i+1] = present * math.Exp(log-total)
	}
	e.Likelihood[0], e.Handwritten, e.Marks = stats.Chance(-presence), stats.Chance(hand), stats.Chance(p.classifier.marks-p.classifier.blank)
	e.Ink.Height, e.CloseUp = p.digitBox.Box.Height, p.closeUp
	if e.Tesseract = p.tesseract.digit; presence > 0 {
		e.Network = network.favourite()
	}
}
