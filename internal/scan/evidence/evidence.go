// Package evidence holds the plain numbers that one stage of reading hands to
// the next: a cell's pixels, the look of its ink, and what the readers make of
// it. It links no native library, so neither need the code that weighs them.
package evidence

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// MaxDigit is the highest digit of any Sudoku.
const MaxDigit = 16

// A Cell is all that is known about one cell.
type Cell struct {
	// Likelihood is the probability of each large digit, and at index 0 that
	// of none. It sums to 1.
	Likelihood [MaxDigit + 1]float64
	// Other is the probability of a large symbol that is no digit, such as a letter. It is part of that of none.
	Other float64
	// Marks is the probability of pencil marks, if there is no large digit.
	Marks float64
	// Handwritten is the probability that the large digit, if there is one, is written by hand.
	Handwritten float64
	// Glyphs are all that was found in it, unless it is plainly print or plainly blank.
	Glyphs []Glyph
	Ink    Ink
	// OnMark is set if a line or a shape of the rules runs through it. Its Ink may then be that mark's.
	OnMark bool
	// CloseUp shows the large digit, or is nil if there can be none.
	CloseUp *CloseUp
	// Tesseract is what that reader made of it, or 0 if it was not asked.
	Tesseract uint8
}

// Ink is the look of whatever a cell holds, apart from its shape. Clues and
// the player's entries usually differ in it.
type Ink struct {
	Colour, Paper [3]float64 // red, green and blue, from 0 to 255
	Height        float64    // in cells
	Stroke        float64    // the width of the strokes, in cells
	Sharpness     float64    // the steepest edge, as a share of the contrast per pixel of the cut-out
}

// Contrast adds up how far its colour is from the paper's.
func (ink Ink) Contrast() (sum float64) {
	for channel, paper := range ink.Paper {
		sum += math.Abs(paper - ink.Colour[channel])
	}
	return sum
}

// BoldContrast returns one that a few of some contrasts reach. In a puzzle with few clues, more digits may show through from the back of the page.
func BoldContrast(contrasts []float64) float64 {
	const few = 4
	sorted := slices.Sorted(slices.Values(append(contrasts, 1)))
	return max(sorted[max(len(sorted)-few, 0)], 1)
}

// Unseen returns a cell of a grid with so many digits, of which nothing is
// known but how often cells hold clues.
func Unseen(size int) (c Cell) {
	const clueShare = 0.36
	c.Likelihood[0] = 1 - clueShare
	for digit := 1; digit <= size; digit++ {
		c.Likelihood[digit] = clueShare / float64(size)
	}
	return c
}

// Cut returns the cell as the picture's edge leaves it. A digit may be
// missing altogether, and what is left of one may look like another.
func (c *Cell) Cut(size int) Cell {
	const trust = 0.8 // in the readers, if they see a digit
	cut := Unseen(size)
	if c.Best() == 0 {
		return cut
	}
	for digit, likelihood := range &c.Likelihood {
		cut.Likelihood[digit] += trust * (likelihood - cut.Likelihood[digit])
	}
	cut.Handwritten, cut.Ink = c.Handwritten, c.Ink
	return cut
}

// Confine shares out what speaks for digits that a grid of some size does not have.
func (c *Cell) Confine(size int) {
	beyond := 0.0
	for digit := size + 1; digit <= MaxDigit; digit++ {
		beyond, c.Likelihood[digit] = beyond+c.Likelihood[digit], 0
	}
	for digit := 1; digit <= size; digit++ {
		c.Likelihood[digit] += beyond / float64(size)
	}
}

// Best returns the likeliest digit, or 0 for none.
func (c *Cell) Best() uint8 {
	best := 0
	for digit, likelihood := range &c.Likelihood {
		if likelihood > c.Likelihood[best] {
			best = digit
		}
	}
	return uint8(best)
}

// Sureness returns the probability of [Cell.Best].
func (c *Cell) Sureness() float64 { return slices.Max(c.Likelihood[:]) }

// Clarity returns the probability of the likeliest digit, leaving the blank aside.
func (c *Cell) Clarity() float64 { return slices.Max(c.Likelihood[1:]) }

// IsHandwritten reports whether the large digit, if there is one, is likelier written than printed.
func (c *Cell) IsHandwritten() bool { return c.Handwritten > 0.5 }

// IsNoted reports whether the cell, if it has no large digit, is likelier to hold pencil marks than nothing.
func (c *Cell) IsNoted() bool { return c.Marks > 0.5 }

// IsLettered reports whether the cell most likely holds a large symbol that is no digit.
func (c *Cell) IsLettered() bool { return c.Other > 0.5 }

// HasSymbol returns the probability of any large one.
func (c *Cell) HasSymbol() float64 { return 1 - c.Likelihood[0] + c.Other }

// Pool joins another reader's likelihoods of the digits up to some size to the cell's. Their logarithms count with two weights.
func (c *Cell) Pool(other *Cell, size int, ownWeight, otherWeight float64) {
	const least = 1e-7 // so that neither rules a digit out alone
	pooled := c.Likelihood[:size+1]
	for digit, own := range pooled {
		pooled[digit] = ownWeight*math.Log(own+least) + otherWeight*math.Log(other.Likelihood[digit]+least)
	}
	stats.Softmax(pooled, pooled, 1)
}

// Discount multiplies the odds that the cell holds any digit.
func (c *Cell) Discount(factor float64) {
	blank := c.Likelihood[0]
	total := blank + factor*(1-blank)
	for digit := range c.Likelihood {
		c.Likelihood[digit] *= factor / total
	}
	c.Likelihood[0] = blank / total
}
