package synth

import "math"

// The kinds of sign that stand for a rule that the product lacks.
const (
	thermos = iota
	arrows
	plainLines
	parityShapes
	edgeLetters
	chevrons
	bars
	dots
	foreignKinds
)

// drawForeign adds the signs of one such rule: between cells, on them or through them.
func (c *decor) drawForeign(s sheet, ink colour) {
	size, kind := s.rules.Size(), c.IntN(foreignKinds+1) // dots are the commonest
	tint, radius, rim := c.inkLike(s, ink), c.between(0.08, 0.16), oneOf(c.dice, []float64{0, 0, 0.03})
	if kind <= plainLines {
		for range 2 + c.IntN(size/2+1) {
			c.drawThrough(s, c.walk(), kind, tint, radius)
		}
		return
	}
	letters, isRound := newFace(c.dice, c.maker.font(c.dice), 2*radius*s.cell), c.chance(0.5)
	for range size/2 + c.IntN(2*size) {
		cell := c.IntN(size * size)
		other := neighbours(size, cell)[c.IntN(4)]
		if other < 0 {
			continue
		}
		from, to := s.middleOf(cell), s.middleOf(other)
		x, y, dx, dy := (from.x+to.x)/2, (from.y+to.y)/2, radius*(to.x-from.x), radius*(to.y-from.y)
		paper := s.colourAt(from.x-0.3, from.y+0.3)
		switch kind {
		case parityShapes:
			other = cell
			s.tile(from.x, from.y, 0.62+1.6*radius, map[bool]float64{true: 0.31 + 0.8*radius}[isRound], rim, paper.towards(tint, 0.3+15*rim))
		case edgeLetters:
			s.tile(x, y, 2*radius, radius, 0, paper)
			s.stamp(letters.letter(oneOf(c.dice, []rune("XV"))), x, y, ink, 1)
		case chevrons:
			s.line(point{x - 0.7*dx - 0.8*dy, y - 0.7*dy - 0.8*dx}, point{x + 0.7*dx, y + 0.7*dy}, 0.025+rim, ink, 1)
			s.line(point{x - 0.7*dx + 0.8*dy, y - 0.7*dy + 0.8*dx}, point{x + 0.7*dx, y + 0.7*dy}, 0.025+rim, ink, 1)
		case bars:
			s.line(point{x - 2*dy, y - 2*dx}, point{x + 2*dy, y + 2*dx}, 0.14, tint, 1)
		default:
			s.tile(x, y, 2*radius, radius, 0, paper)
			s.tile(x, y, 2*radius, radius, rim, tint)
		}
		c.game.Foreign[cell], c.game.Foreign[other] = true, true
	}
}

// walk returns a few cells, each of which touches the one before at a side or a corner.
func (c *decor) walk() []int {
	size := c.game.Rules.Size()
	row, col := c.IntN(size), c.IntN(size)
	cells, heading := []int{row*size + col}, 2*c.IntN(4)
	for length := 2 + c.IntN(5); len(cells) < length; heading += oneOf(c.dice, []int{0, 0, 0, 1, -1, 2, -2}) {
		sin, cos := math.Sincos(float64(heading) * math.Pi / 4)
		if r, k := row+int(math.Round(sin)), col+int(math.Round(cos)); min(r, k) >= 0 && max(r, k) < size {
			row, col, cells = r, k, append(cells, r*size+k)
		}
	}
	return cells
}

// drawThrough draws a thermo, an arrow or a plain line through some cells.
func (c *decor) drawThrough(s sheet, cells []int, kind int, tint colour, radius float64) {
	first := s.middleOf(cells[0])
	paper := s.colourAt(first.x-0.3, first.y+0.3)
	ink, width := paper.towards(tint, 0.2+radius*1.5), 2*radius
	if kind == arrows {
		ink, width = paper.towards(tint, 0.6), radius/3
	}
	for i, cell := range cells {
		s.line(s.middleOf(cells[max(i-1, 0)]), s.middleOf(cell), width, ink, 1)
		c.game.Foreign[cell] = true
	}
	switch before, last := s.middleOf(cells[len(cells)-2]), s.middleOf(cells[len(cells)-1]); kind {
	case thermos:
		s.tile(first.x, first.y, 0.76, 0.38, 0, ink)
	case arrows:
		s.tile(first.x, first.y, 0.8, 0.4, 0, paper)
		s.tile(first.x, first.y, 0.8, 0.4, width, ink)
		s.arrowHead(before, last, width, ink, 1)
	}
}

// writeOutside puts numbers at the ends of most rows and columns.
func (c *decor) writeOutside(s sheet, ink colour) {
	numbers, away := newFace(c.dice, c.maker.font(c.dice), s.cell*c.between(0.3, 0.6)), c.between(0.35, 0.55)
	for i := range 4 * s.rules.Size() {
		at := point{float64(i/4) + 0.5, []float64{-away, s.side() + away}[i%2]}
		if i%4 >= 2 {
			at = point{at.y, at.x}
		}
		if c.chance(0.75) {
			s.stamp(numbers.digit(uint8(1+c.IntN(min(s.rules.Size(), 9)))), at.x, at.y, ink, 1)
		}
	}
}
