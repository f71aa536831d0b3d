package synth

import (
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// newMarks returns a function that draws a cell's pencil marks in one of the usual
// layouts. That returns the box of the last mark, and whether it is the only one.
func (a *appStyle) newMarks(s sheet, font *Font, digitHeight float64) func(c int, back colour) (evidence.Box, bool) {
	q := a.quirks
	height, pitch := min(a.between(0.14, 0.26), 0.5*digitHeight), a.between(0.27, 0.32)
	if q.has(0.3) { // large beside the digits, or tiny
		height = max(min(digitHeight*q.between(0.3, 0.66), 0.3), 0.1)
	}
	small := newFace(a.dice, font, s.cell*height)
	ink := a.board.towards(oneOf(a.dice, []colour{a.clueInk, a.entryInk}), a.between(0.5, 1))
	layout, most, lit := a.IntN(10), oneOf(a.dice, []int{2, 3, 5, 9}), uint8(a.IntN(40))
	cornered, upsideDown, patched := q.has(0.12), q.has(0.08), q.has(0.15)
	return func(c int, back colour) (box evidence.Box, lone bool) {
		x, y := s.centreOf(c)
		marks := pencilMarks(a.dice, most)
		perRow := int(1.05 / height)
		for i, digit := range marks {
			dx, dy := pitch*float64(int(digit-1)%3-1), pitch*float64(int(digit-1)/3-1) // as on a keypad
			switch layout {
			case 0: // rows from the top left
				dx, dy = 0.8*height*(float64(i%perRow)+0.5)-0.43, 1.25*height*(float64(i/perRow)+0.5)-0.45
			case 1: // a row in the middle
				dx, dy = 0.8*height*(float64(i%perRow)-float64(min(len(marks), perRow)-1)/2), 1.2*height*float64(i/perRow)
			}
			if cornered {
				dx, dy = pitch*[]float64{-1, 1, -1, 1, 0, 0, -1, 1, 0}[i], pitch*[]float64{-1, -1, 1, 1, -1, 1, 0, 0, 0}[i]
			}
			if upsideDown {
				dy = -dy
			}
			if patched && q.chance(0.3) {
				s.tile(x+dx, y+dy, 0.31, oneOf(q.dice, []float64{0, 0.15}), 0, q.vivid())
			}
			if digit == lit {
				s.tile(x+dx, y+dy, 0.3, 0.08, 0, a.accent)
			}
			box = s.stamp(small.digit(digit), x+dx, y+dy, legibleOn(back, ink), 1)
		}
		return box, len(marks) == 1
	}
}

// tokens may return a function that draws the disc or tile on which a digit stands, and returns its colour.
func (q quirks) tokens(digitHeight float64) func(s sheet, x, y float64, digit uint8) colour {
	if !q.has(0.12) {
		return nil
	}
	var colours [rules.MaxSize + 1]colour
	for digit, several := 0, q.chance(0.6); digit < len(colours); digit++ {
		if colours[digit] = colours[0]; digit == 0 || several && digit < 10 {
			colours[digit] = q.vivid()
		}
	}
	side := min(q.between(1.35*digitHeight, 1.2), 0.98)
	rounding, rim, gloss := oneOf(q.dice, []float64{0.5, 0.5, 0.2, 0.05}), max(q.between(-0.06, 0.07), 0), max(q.between(-0.5, 0.6), 0)
	return func(s sheet, x, y float64, digit uint8) colour {
		s.tile(x, y, side, side*rounding, 0, colours[digit])
		if rim > 0 {
			s.tile(x, y, side, side*rounding, rim, colours[digit].towards(grey(0), 0.5))
		}
		s.smudge(x-side/6, y-side/5, side/3, grey(255), gloss)
		return colours[digit]
	}
}
