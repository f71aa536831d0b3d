package synth

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A player fills in a grid on paper, with the habits of one person.
type player struct {
	quirks
	sheet
	maker *Maker
	game  *Game
	pen   *writer
	// The shares of the cells in which each habit shows.
	slips, overwriting, erasing, staleNotes, ringing float64
}

func (m *Maker) newPlayer(d dice, q quirks, s sheet, g *Game) *player {
	habit := func(players, most float64) float64 {
		if q.has(players) {
			return q.between(0.03, most)
		}
		return 0
	}
	p := &player{q, s, m, g, m.newWriter(d, q, s.cell), habit(0.65, 0.35), habit(0.3, 0.15), habit(0.15, 0.3), habit(0.25, 0.4), habit(0.03, 0.3)}
	if p.pen.grain > 0 { // a pencil
		p.erasing = max(p.erasing, 0.1)
	}
	return p
}

// play does all in an open cell but its notes. An entry belongs at a point.
func (p *player) play(c int, at point) {
	if p.chance(p.erasing) {
		p.pen.rubOut(p.sheet, p.near(at), p.pen.height)
	}
	switch digit := p.game.Entries[c]; {
	case digit != 0 && p.chance(p.slips):
		p.putRight(c, at, digit)
	case digit != 0:
		if p.chance(p.staleNotes) && p.game.Sums[c].Text == "" {
			p.leaveNotes(c)
		}
		p.enter(c, at, digit)
	case !p.game.Marks[c] && p.chance(p.slips/3):
		p.slip(c, p.near(at), p.pen.height)
	}
}

func (p *player) near(at point) point {
	stray := func() float64 { return min(max(p.pen.about(p.pen.stray), -p.pen.reach), p.pen.reach) }
	return point{at.x + stray(), at.y + stray()}
}

// enter writes a large digit. Over another, it is gone over until it stands out.
func (p *player) enter(c int, at point, digit uint8) {
	at, height := p.near(at), p.pen.height*p.pen.between(0.88, 1.14)
	shape := p.pen.shape(p.rules.Symbol(digit), height*p.cell, 1)
	if p.chance(p.overwriting) {
		p.pen.write(p.sheet, oneOf(p.dice, []uint8{digit, p.digit(), p.digit()}), at, height*p.between(0.8, 1), p.between(0.25, 0.9))
		for range 2 + p.IntN(3) {
			p.pen.press(p.sheet, bent(p.dice, shape, height*p.cell, 0.025), point{at.x + p.about(0.012), at.y + p.about(0.012)}, 1)
		}
	}
	p.game.add(c, Glyph{evidence.LargeDigit, digit, true, p.pen.press(p.sheet, shape, at, 1)})
	if p.chance(p.ringing) {
		p.oval(at, min(0.6*height, 0.45), min(0.7*height, 0.48), 0.025, p.pen.ink, p.pen.opacity)
	}
}

// slip writes some digit, and strikes it out.
func (p *player) slip(c int, at point, height float64) {
	p.game.add(c, p.pen.strikeOut(p.sheet, p.pen.write(p.sheet, p.digit(), at, height, 1)))
}

// putRight writes a digit in the room that a slip has left.
func (p *player) putRight(c int, at point, digit uint8) {
	first, second := min(p.pen.height*p.between(0.7, 1), 0.65), min(max(p.pen.height*p.between(0.55, 1), 0.3), 0.6)
	side, rise := oneOf(p.dice, []float64{-1, 1, 1}), p.between(-1, 1)*(0.5-second/2)
	apart := (first + second) * p.between(0.3, 0.45)
	x := math.Min(apart*p.between(0.5, 0.9), 0.5-0.3*second)
	p.slip(c, point{at.x + side*(x-apart), at.y - rise*p.between(0, 0.6)}, first)
	shape := p.pen.shape(p.rules.Symbol(digit), second*p.cell, p.between(0.8, 1))
	p.game.add(c, Glyph{evidence.LargeDigit, digit, true, p.pen.press(p.sheet, shape, point{at.x + side*x, at.y + rise}, 1)})
}
