package synth

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Notes says how a picture's pencil marks are drawn.
type Notes int

// The ways to draw pencil marks.
const (
	// PlainNotes are any digits in a few common styles. The picture tells only which cells have them.
	PlainNotes Notes = iota
	// VariedNotes are candidates that the clues allow, in one style out of many, and at times in a Killer's cages.
	VariedNotes
	// MixedNotes change their style every few cells, and their fixed places hold any
	// digit. A reader that learns from them has to go by a mark's shape.
	MixedNotes
)

// A SmallDigit is a pencil mark, or a digit of a cage's sum.
type SmallDigit struct {
	Digit uint8
	InSum bool
	Box   evidence.Box // from the grid's corner
}

// Noted returns the pencil marks of a cell.
func (p *Game) Noted(c int) (marks rules.Set) {
	for _, small := range p.Small[c] {
		if !small.InSum {
			marks |= rules.SetOf(small.Digit)
		}
	}
	return marks
}

// A noter draws some digits into a cell as its pencil marks, and returns those that count.
type noter func(c int, digits []uint8) []SmallDigit

// addNotes draws the pencil marks into a grid that has all else.
func (m *Maker) addNotes(q quirks, s sheet, p *Game, medium Medium) {
	const cellsPerStyle = 8
	caged := p.Rules.OfKind(rules.Cage) != nil
	if !q.showsRules && q.has(0.1) {
		caged = true
		m.addStrayCages(q, s, p)
	}
	var note noter
	var most int
	for c, noted := range p.Marks {
		if note == nil || q.notes == MixedNotes && c%cellsPerStyle == 0 {
			if byHand := medium == Paper && !q.has(0.08); byHand {
				note, most = m.newHandNoter(q, s, caged), oneOf(q.dice, []int{2, 3, 4, 6})
			} else {
				note, most = m.newAppNoter(q, s, caged, medium == DarkScreen), oneOf(q.dice, []int{2, 4, 6, 9})
			}
		}
		if noted = noted && !(caged && !q.showsRules && q.chance(0.4)); noted {
			p.Small[c] = append(p.Small[c], note(c, q.candidates(p, c, most))...)
		}
		p.Marks[c] = p.Noted(c) != 0
	}
	if medium == Paper && q.has(0.35) {
		q.speckle(s)
	}
	if q.has(0.15) { // a hint's links, or a teacher's pen
		ink, width, opacity := q.vivid(), 0.015+0.075*q.Float64()*q.Float64(), q.between(0.5, 1)
		for range 2 + q.IntN(12) {
			q.connect(s, width, ink, opacity)
		}
	}
}

// speckle scatters the fibres of cheap paper, and the dots that a resting pencil leaves.
func (q quirks) speckle(s sheet) {
	darkest := q.between(0.2, 0.8)
	for range 30 + q.IntN(200) {
		at := point{q.between(0, 9), q.between(0, 9)}
		s.line(at, point{at.x + q.about(0.025), at.y + q.about(0.025)}, q.between(0.012, 0.04), grey(40), darkest*q.Float64())
	}
}

// commas draws one between any two marks that stand side by side with room for it.
func (s sheet) commas(middle point, places []point, height float64, ink colour, opacity float64) {
	for i := 1; i < len(places); i++ {
		before, after := places[i-1], places[i]
		if gap := after.x - before.x; before.y == after.y && gap > 0.85*height && gap < 1.5*height {
			x, y := middle.x+before.x+gap/2, middle.y+before.y+0.4*height
			s.line(point{x + 0.03*height, y}, point{x - 0.05*height, y + 0.25*height}, height/8, ink, opacity)
		}
	}
}

// candidates returns the digits to note in a cell, in rising order.
func (q quirks) candidates(p *Game, c, most int) []uint8 {
	digits := pencilMarks(q.dice, most)
	if q.notes == MixedNotes || p.Rules.Size() > rules.Classic().Size() {
		return digits
	}
	digits = slices.DeleteFunc(digits, func(digit uint8) bool {
		with := slices.Clone(p.Givens)
		with[c] = digit
		return digit == p.Solution[c] || int(digit) > p.Rules.Size() || len(p.Rules.Repeats(with)) > 0
	})
	digits = append(digits, p.Solution[c])
	slices.Sort(digits)
	return digits
}
