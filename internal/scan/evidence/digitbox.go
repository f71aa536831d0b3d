package evidence

import "github.com/sudokuscan/sudokuscan/internal/stats"

// A DigitBox is what a first look at a whole cell tells of its large digit.
type DigitBox struct {
	Present     float64 // the probability that there is one
	Handwritten float64 // and that it is written by hand
	Box         Box     // around it, or around whatever is most like one
}

const (
	// smallestShare of the usual height is as far as a close-up zooms in. A pencil
	// mark therefore looks small in it, however small the grid's digits are.
	smallestShare = 0.85
	// lonelyShare of the other digits' height stands for that of a kind of digit with too few examples.
	lonelyShare    = 0.8
	fewestExamples = 4
	// widestDigit, in heights, is what fits into a place of Tesseract's line. A wider box is squeezed.
	widestDigit = 0.85
	// tiniestDigit, in cells, bounds the zoom in a grid that has no digits to go by.
	tiniestDigit = 0.2
)

// Framings returns the box that each cell's close-up should show. Each is judged
// against the other digits of its grid: print against print, and writing against writing.
func Framings(digitBoxes []DigitBox) []Box {
	var all []float64
	byHand := map[bool][]float64{}
	for _, g := range digitBoxes {
		if g.Present > 0.5 {
			all, byHand[g.Handwritten > 0.5] = append(all, g.Box.Height), append(byHand[g.Handwritten > 0.5], g.Box.Height)
		}
	}
	usual := map[bool]float64{}
	for _, written := range []bool{false, true} {
		if usual[written] = lonelyShare * stats.Median(all); len(byHand[written]) >= fewestExamples {
			usual[written] = stats.Median(byHand[written])
		}
	}
	boxes := make([]Box, len(digitBoxes))
	for i, g := range digitBoxes {
		boxes[i] = g.Box.Framed(max(g.Box.Height, smallestShare*usual[g.Handwritten > 0.5], tiniestDigit))
	}
	return boxes
}

// Framed returns the box of some height that a close-up of a digit should show.
func (b Box) Framed(height float64) Box {
	return Box{b.X, b.Y, max(height, b.Width/widestDigit), height}
}
