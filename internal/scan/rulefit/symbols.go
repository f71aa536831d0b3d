package rulefit

import (
	"math"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An Alphabet is the symbols of a grid with more than nine digits.
type Alphabet struct {
	Symbols rules.Symbols
	spelt   []string // from the digit 1
}

// AlphabetOf returns the symbols that explain the texts of a grid's cells best.
func AlphabetOf(size int, texts []evidence.Text) (best Alphabet) {
	const stray = 0.01 // keeps one text from ruling an alphabet out
	bestScore := math.Inf(-1)
	for _, symbols := range []rules.Symbols{"", rules.Hex, rules.Numbers} {
		a, score := Alphabet{Symbols: symbols}, 0.0
		r, _ := rules.Description{Size: rules.MaxSize, Symbols: symbols}.Rules() // these make sense
		for digit := range size {
			a.spelt = append(a.spelt, r.Symbol(uint8(digit+1)))
		}
		for i := range texts {
			_, inside := a.chances(&texts[i])
			score += math.Log(inside + stray)
		}
		if score > bestScore+1 {
			best, bestScore = a, score
		}
	}
	return best
}

// chances returns the probability that a text is each digit from 1, and that it is any.
func (a Alphabet) chances(t *evidence.Text) (each []float64, inside float64) {
	for _, symbol := range a.spelt {
		tens := 0
		if len(symbol) > 1 {
			tens = int(symbol[0] - '0')
		}
		p := t.Tens[tens] * t.Last[strings.Index(evidence.Characters, symbol[len(symbol)-1:])]
		each, inside = append(each, p), inside+p
	}
	return each, inside
}

// Digits returns the probability of each digit from 1, given that a text is one. What
// it has of other symbols favours those that are most like them, and leaves some doubt.
func (a Alphabet) Digits(t *evidence.Text) []float64 {
	const doubt = 1e-5
	each, inside := a.chances(t)
	anyOne := doubt + 0.02*(1-inside)/float64(len(each))
	for i := range each {
		each[i] = (each[i] + anyOne) / (inside + anyOne*float64(len(each)))
	}
	return each
}
