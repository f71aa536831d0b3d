package synth

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A noter draws some digits into a cell as its pencil marks.
type noter func(c int, digits []uint8) []Glyph

// addNotes draws the pencil marks into a grid that has all else. A new noter comes with the most marks that it puts into a cell.
func (m *Maker) addNotes(q quirks, s sheet, g *Game, newNoter func(caged bool) (noter, int)) {
	const cellsPerStyle = 8
	strayCages := !q.showsRules && q.has(0.06)
	if strayCages {
		m.addStrayCages(q, s, g)
	}
	var note noter
	var most int
	for c, noted := range g.Marks {
		if note == nil || q.mixedNotes && c%cellsPerStyle == 0 {
			note, most = newNoter(strayCages || g.Rules.Has(rules.Cage))
		}
		if !noted {
			continue
		}
		digits := q.candidates(g, c, most)
		if len(digits) == 1 && q.chance(0.75) { // few cells have just one
			digits = q.candidates(g, c, most+1)
		}
		g.add(c, note(c, digits)...)
	}
}

// addClutter may add what is easily taken for notes: specks, a hint's links or a teacher's pen.
func (q quirks) addClutter(s sheet, medium Medium) {
	if medium == Paper && q.has(0.25) {
		q.speckle(s)
	}
	if q.has(0.07) {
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
	digits := pencilMarks(q.dice, min(most, 9))
	if q.mixedNotes || p.Rules.Size() > rules.Classic().Size() {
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
