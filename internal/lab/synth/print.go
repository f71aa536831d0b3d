package synth

import "github.com/sudokuscan/sudokuscan/internal/scan/evidence"

// printStyle is the style of a newspaper or a puzzle book.
type printStyle struct {
	dice
	quirks     quirks
	copied     bool
	maker      *Maker
	wear       float64
	paper, ink colour
}

func (m *Maker) newPrint(d dice, q quirks, r Recipe) *printStyle {
	p := &printStyle{d, q, r.Copied, m, r.Wear, d.tinted(d.between(205, 250), d.between(0, 12)), grey(d.between(10, 60))}
	if d.chance(0.1) {
		p.paper = d.tinted(d.between(160, 220), d.between(20, 60))
	}
	return p
}

func (p *printStyle) background(s sheet, width, height float64) {
	s.fill(p.paper)
	left, top, right, bottom := s.extent()
	if p.chance(0.35) {
		p.showThrough(s)
	}
	text := newFace(p.dice, p.maker.font(p.dice), s.cell*p.between(0.2, 0.35))
	gap := p.between(0.2, 0.7)
	text.prose(p.dice, s, left, height+gap, right, bottom, p.ink, 1)
	text.prose(p.dice, s, left, 0, -gap, height, p.ink, 1)
	text.prose(p.dice, s, width+gap, 0, right, height, p.ink, 1)
	if top < -1.3 {
		headline, x := newFace(p.dice, p.maker.font(p.dice), s.cell*0.7), 0.3
		for _, letter := range "sudoku" {
			s.stamp(headline.letter(letter), x, -0.8, p.ink, 1)
			x += 0.62 * headline.pose.stretch
		}
		s.rect(left, -1.5, right-left, 0.06, p.tinted(110, 80), 1)
		text.prose(p.dice, s, left, top, right, -1.6, p.ink, 1)
	}
}

// showThrough draws what is printed on the back: text, or another puzzle.
func (p *printStyle) showThrough(s sheet) {
	left, top, right, bottom := s.extent()
	opacity := p.between(0.03, 0.19)
	if q := p.quirks; q.has(0.5) { // thin paper lets more through, and blurs it
		opacity *= q.between(1, 1.9)
		defer func() { copy(s.img.Pix, blurred(s.img, s.cell*q.between(0.015, 0.05)).Pix) }()
	}
	back := newFace(p.dice, p.maker.font(p.dice), s.cell*p.between(0.3, 0.75)).mirrored()
	if p.chance(0.4) {
		back.prose(p.dice, s, left, top, right, bottom, p.ink, opacity*0.8)
		return
	}
	s = s.shifted(p.about(0.2), p.about(0.2))
	faint := ruling{width: 0.05, colour: p.paper.towards(p.ink, opacity)}
	s.rule(faint, faint, faint)
	for c := range s.rules.Len() {
		if x, y := s.centreOf(c); p.chance(0.5) {
			s.stamp(back.digit(p.digit()), x, y, p.ink, opacity)
		}
	}
}

func (p *printStyle) grid(s sheet, puzzle *Game, d *decor) {
	q := p.quirks
	p.shade(s, puzzle, d)
	lines := p.ink
	if p.chance(0.15) {
		lines = p.tinted(p.between(60, 130), 70)
	}
	thin := ruling{width: p.between(0.012, 0.04), colour: lines.towards(p.paper, max(p.between(-0.5, 0.5), 0))}
	if p.chance(0.06) {
		thin.dashes = 4 + p.IntN(5)
	}
	thick := ruling{width: p.between(0.04, 0.12), colour: lines}
	if p.copied && q.has(0.5) && !q.showsRules {
		q.ruleByHand(s, lines)
	} else {
		thin, thick = q.rerule(thin, thick, p.paper, p.paper, d)
		thin = d.thinLines(thin, p.paper)
		s.rule(thin, d.boxLines(thin, thick), ruling{width: thick.width * p.between(0.8, 1.5), colour: lines})
	}
	d.draw(s, lines)

	clues, ink := q.restyle(newFace(p.dice, p.maker.font(p.dice), s.cell*d.fitted(q.digitHeight(digitHeight(p.dice, s.cell), s.cell)))), p.ink
	if p.chance(0.15) {
		ink = p.tinted(p.between(60, 135), 90)
	} else if p.chance(0.1) { // grey beside the player's pen
		ink = ink.towards(p.paper, p.between(0.2, 0.5))
	}
	dx, dy := p.about(0.02), p.about(0.04)
	player := p.maker.newPlayer(p.dice, q, s, puzzle)
	if q.has(0.1) { // neat, dark and as large as the print
		player.pen.ink, player.pen.opacity, player.pen.grain, player.pen.stray = ink, 1, 0, 0.025
		player.pen.height = max(clues.pose.height/s.cell*q.between(0.85, 1.15), 0.35)
	}
	player.pen.height = d.fitted(player.pen.height)
	worn := 0.0
	if q.has(0.15) {
		worn = q.between(0.3, 0.85)
	}
	if q.has(0.1) {
		dx, dy = q.about(0.06), q.about(0.08)
	}
	for c := range s.rules.Len() {
		x, y := s.centreOf(c)
		switch {
		case puzzle.Givens[c] != 0 && p.copied:
			player.enter(c, point{x, y}, puzzle.Givens[c])
		case puzzle.Givens[c] != 0:
			x, y = d.clearOfSum(c, x, y, clues.pose.height/s.cell)
			box := s.stamp(q.wornAway(clues.symbol(d.symbol(puzzle.Givens[c])), worn), x+dx, y+dy, ink, 1-0.2*p.wear*p.Float64())
			puzzle.add(c, Glyph{Kind: evidence.LargeDigit, Digit: puzzle.Givens[c], Box: box})
		default:
			x, y = d.clearOfSum(c, x, y, player.pen.height)
			player.play(c, point{x, y})
		}
		if p.chance(0.04 * p.wear) { // a speck of dirt
			s.smudge(x+p.about(0.25), y+p.about(0.25), p.between(0.03, 0.1), p.ink, p.Float64())
		}
	}
	p.maker.addNotes(q, s, puzzle, func(caged bool) (noter, int) {
		if q.has(0.08) { // as in a book on techniques
			return p.maker.newAppNoter(q, s, clues.pose.height/s.cell, caged, false)
		}
		return player.newNoter(caged)
	})
	q.scribble(s, puzzle, clues.font, player.pen.ink)
	if q.has(0.08) {
		q.crumple(s)
	}
}

// shade tints alternate boxes, the clues' cells or scattered cells.
func (p *printStyle) shade(s sheet, puzzle *Game, d *decor) {
	pattern, tint, opacity := p.IntN(12), p.tinted(110, p.between(0, 90)), p.between(0.15, 0.6)
	for c := range s.rules.Len() {
		x, y := s.centreOf(c)
		switch {
		case d.hasTints():
			s.rect(x-0.5, y-0.5, 1, 1, d.tints[c], d.depthAt(c))
		case pattern == 0 && d.isInOddBox(c), pattern == 1 && puzzle.Givens[c] != 0, pattern == 2 && p.chance(0.3):
			s.rect(x-0.5, y-0.5, 1, 1, tint, opacity)
		}
	}
}

// digitHeight is the height of a printed digit in cells, at times tiny or filling its cell.
func digitHeight(d dice, cell float64) float64 {
	switch kind := d.Float64(); {
	case kind < 0.12 && cell > 28:
		return d.between(0.27, 0.38)
	case kind > 0.94:
		return d.between(0.78, 0.95)
	}
	return d.between(0.38, 0.78)
}
