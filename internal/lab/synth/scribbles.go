package synth

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// line paints a straight stroke with round ends.
func (s sheet) line(from, to point, width float64, c colour, opacity float64) {
	dx, dy := to.x-from.x, to.y-from.y
	pieces := 1 + int(math.Hypot(dx, dy)*2) // short pieces keep the area to paint small
	stepX, stepY := dx/float64(pieces), dy/float64(pieces)
	length := stepX*stepX + stepY*stepY + 1e-9
	for i := range pieces {
		first, last := i == 0, i == pieces-1
		s.shape(from.x+stepX*(float64(i)+0.5), from.y+stepY*(float64(i)+0.5), math.Sqrt(length)/2+width, c, func(x, y float64) float64 {
			along := (x*stepX + y*stepY) / length
			if along < -0.5 && !first || along >= 0.5 && !last {
				return 0
			}
			along = min(max(along, -0.5), 0.5)
			x, y = x-along*stepX, y-along*stepY
			return opacity * min((width/2-math.Sqrt(x*x+y*y))*s.cell+0.5, 1)
		})
	}
}

// oval paints the outline of an ellipse.
func (s sheet) oval(centre point, radiusX, radiusY, width float64, c colour, opacity float64) {
	const corners = 28
	at := func(i int) point {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		return point{centre.x + radiusX*cos, centre.y + radiusY*sin}
	}
	for i := range corners {
		s.line(at(i), at(i+1), width, c, opacity)
	}
}

// notDigits are letters that nobody would take for a digit.
const notDigits = "ACEFHKMNPRUVWXYaehkmnruvwx"

// scribble may draw over a grid what teachers, hints and other rules add: lines, rings, crosses and symbols.
func (q quirks) scribble(s sheet, p *Game, font *Font, ink colour) {
	if q.chance(0.6) {
		ink = oneOf(q.dice, []colour{q.vivid(), grey(q.between(60, 170))})
	}
	width, opacity := q.between(0.02, 0.1), q.between(0.45, 1)
	if q.has(0.13) {
		for range 2 + q.IntN(9) {
			q.connect(s, width, ink, opacity)
		}
	}
	if q.has(0.1) && !q.showsRules {
		q.fillBlanks(s, p, newFace(q.dice, font, s.cell*q.between(0.3, 0.7)), ink, opacity)
	}
}

// connect draws a line or an arrow between two cells, or a ring around a few.
func (q quirks) connect(s sheet, width float64, ink colour, opacity float64) {
	var from, to point
	from.x, from.y = s.centreOf(q.IntN(s.rules.Len()))
	to.x, to.y = s.centreOf(q.IntN(s.rules.Len()))
	switch kind := q.IntN(7); {
	case kind < 2:
		to.x = from.x
	case kind < 4:
		to.y = from.y
	case kind == 4:
		radii := [2]float64{q.between(0.38, 0.55), 0.5 + float64(q.IntN(3))}
		long := q.IntN(2)
		s.oval(from, radii[long], radii[1-long], width, ink, opacity)
		return
	default: // between two pencil marks
		from.x, from.y, to.x, to.y = from.x+q.about(0.2), from.y+q.about(0.2), to.x+q.about(0.2), to.y+q.about(0.2)
	}
	s.line(from, to, width, ink, opacity)
	if radius := q.between(0.36, 0.52); q.chance(0.5) {
		s.oval(from, radius, radius, width, ink, opacity)
	}
	if q.chance(0.3) {
		s.arrowHead(from, to, width, ink, opacity)
	}
}

// arrowHead paints the tip of an arrow that runs between two points.
func (s sheet) arrowHead(from, to point, width float64, c colour, opacity float64) {
	back := math.Atan2(from.y-to.y, from.x-to.x)
	for _, side := range []float64{-0.5, 0.5} {
		s.line(to, point{to.x + 0.25*math.Cos(back+side), to.y + 0.25*math.Sin(back+side)}, width, c, opacity)
	}
}

// fillBlanks puts a cross, a dot, a ring, a dash or a letter into some of the empty cells.
func (q quirks) fillBlanks(s sheet, p *Game, letters *face, ink colour, opacity float64) {
	kind, share, r, width := q.IntN(7), q.between(0.1, 0.6), q.between(0.12, 0.38), q.between(0.04, 0.16)
	for c := range p.Glyphs {
		x, y := s.centreOf(c)
		switch {
		case !p.isEmpty(c) || !q.chance(share):
		case kind == 0:
			s.line(point{x - r, y - r}, point{x + r, y + r}, width, ink, opacity)
			s.line(point{x - r, y + r}, point{x + r, y - r}, width, ink, opacity)
		case kind == 1:
			s.tile(x, y, 4*r*r+0.06, r*float64(c%2), 0, ink)
		case kind == 2:
			s.oval(point{x, y}, r+0.05, r+0.05, width/2, ink, opacity)
		case kind == 3:
			s.line(point{x - r, y}, point{x + r, y + q.about(0.05)}, width/2, ink, opacity)
		default:
			p.add(c, Glyph{Kind: evidence.Letter, Box: s.stamp(letters.letter(rune(notDigits[q.IntN(len(notDigits))])), x, y, ink, opacity)})
		}
	}
}

// addLetters prints capitals into a share of the empty cells, about as large as the digits.
func (m *Maker) addLetters(d dice, s sheet, g *Game, share float64) {
	if share == 0 {
		return
	}
	height := 0.5
	if c := slices.IndexFunc(g.Givens, func(digit uint8) bool { return digit != 0 }); c >= 0 {
		clue, _ := g.Find(c, evidence.LargeDigit)
		height = clue.Box.Height
	}
	letters := newFace(d, m.font(d), s.cell*max(height*d.between(0.8, 1.1), 0.25))
	ink, alphabet := oneOf(d, []colour{grey(20), grey(110), {210, 30, 30}, d.tinted(110, 90)}), capitals[:oneOf(d, []int{4, 8, len(capitals)})]
	for c := range g.Glyphs {
		if x, y := s.centreOf(c); g.isEmpty(c) && d.chance(share) {
			letter := letters.letter(rune(alphabet[d.IntN(len(alphabet))]))
			g.add(c, Glyph{Kind: evidence.Letter, Box: s.stamp(letter, x, y, legibleOn(s.colourAt(x, y), ink), 1)})
		}
	}
}

// ruleByHand draws a grid's lines as a pen would without a ruler, at times only those of the boxes.
func (q quirks) ruleByHand(s sheet, ink colour) {
	thin, wobble, boxesOnly := q.between(0.015, 0.06), q.between(0.005, 0.035), q.chance(0.3)
	if q.chance(0.6) { // squared paper
		pitch, tint := oneOf(q.dice, []float64{0.5, 1, q.between(0.3, 0.9)}), q.tinted(130, 50)
		faint := q.between(0.1, 0.4)
		for at := -4.0; at < 13; at += pitch {
			s.rect(at, -4, 0.02, 17, tint, faint)
			s.rect(-4, at, 17, 0.02, tint, faint)
		}
	}
	for i := range 20 {
		line, width := float64(i/2), thin
		if i/2%3 == 0 {
			width *= q.between(1.2, 2.6)
		} else if boxesOnly {
			continue
		}
		before := point{-q.between(0, 0.12), line + q.about(wobble)}
		for step := 1.0; step <= 9; step++ {
			next := point{step, line + 0.7*(before.y-line) + q.about(wobble)}
			if i%2 == 0 {
				s.line(before, next, width, ink, 0.9)
			} else {
				s.line(point{before.y, before.x}, point{next.y, next.x}, width, ink, 0.9)
			}
			before = next
		}
	}
}

// crumple adds the folds and facets of paper that has been in a pocket.
func (q quirks) crumple(s sheet) {
	depth := q.between(0.08, 0.3)
	for range 20 + q.IntN(70) {
		from := point{q.between(0, s.side()), q.between(0, s.side())}
		to := point{from.x + q.about(0.8), from.y + q.about(0.8)}
		s.line(from, to, q.between(0.02, 0.3), grey(oneOf(q.dice, []float64{40, 40, 255})), q.between(0, depth))
	}
}

// wornAway returns a glyph with patches of its ink missing, as on rubbed newsprint.
func (q quirks) wornAway(mask *image.Alpha, depth float64) *image.Alpha {
	worn := image.NewAlpha(mask.Rect)
	side := float64(mask.Stride)
	waveX, waveY, phase := q.about(14)/side, q.about(14)/side, q.between(0, 7)
	for i, a := range mask.Pix {
		if a > 0 {
			loss := depth * (0.35*(1+math.Sin(waveX*float64(i%mask.Stride)+waveY*float64(i/mask.Stride)+phase)) + 0.3*q.Float64())
			worn.Pix[i] = uint8(float64(a) * (1 - loss))
		}
	}
	return worn
}
