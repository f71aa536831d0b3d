package synth

import (
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// addStrayCages draws cages that mean nothing, so that pencil marks are seen among them.
func (m *Maker) addStrayCages(q quirks, s sheet, g *Game) {
	caged := *g
	caged.Rules = Variant{Loose: true}.withCages(q.dice, g.Rules, g.Solution)
	back := s.colourAt(0.15, 0.5)
	c := decor{dice: q.dice, maker: m, game: &caged}
	c.outlineCages(s, c.inkLike(s, legibleOn(back, back)))
	c.writeSums(s, legibleOn(back, back))
}

// outlineCages draws dashed, dotted or solid lines inside the cages, or now and then bold ones on their edges.
func (c *decor) outlineCages(s sheet, ink colour) {
	line := ruling{width: max(c.between(0.008, 0.04), 0.7/s.cell), colour: ink, dashes: 4 + c.IntN(9) + c.IntN(4)*c.IntN(4)}
	inset, duty := max(c.between(0.04, 0.13), 1.8/s.cell), oneOf(c.dice, []float64{0.25, 0.4, 0.5, 0.5, 0.6, 0.75, 1, 1})
	if c.boldCages {
		line.width, inset, duty = c.between(0.05, 0.14), oneOf(c.dice, []float64{0, 0, 0.04}), 1
	}
	if c.variant.CagesOnLines {
		line.width, inset, duty = max(c.between(0.018, 0.045), 1.1/s.cell), 0, oneOf(c.dice, []float64{0.55, 1, 1})
	}
	if duty < 0.5 {
		line.width = max(line.width, 0.025)
	}
	s.outline(c.game.Rules.OfKind(rules.Cage), line, inset, duty)
}

// outline draws a line around each group, so far inside it. Duty is the share of a dashed line that is inked.
func (s sheet) outline(groups []rules.Group, line ruling, inset, duty float64) {
	size := s.rules.Size()
	for _, g := range groups {
		inside := func(c int) bool { return slices.Contains(g.Cells, c) }
		for _, c := range g.Cells {
			around := neighbours(size, c)
			for side, beyond := range around {
				if inside(beyond) {
					continue
				}
				// At each end the line turns inwards, goes on, or reaches round an inner corner.
				var short [2]float64
				for end, next := range around[2-side/2*2:][:2] {
					if !inside(next) {
						short[end] = inset
					} else if inside(neighbours(size, next)[side]) {
						short[end] = -inset
					}
				}
				s.alongSide(c, side, []float64{inset, 1 - inset}[side%2], short[0]-line.width/2, 1-short[1]+line.width/2, line, duty)
			}
		}
	}
}

// alongSide draws part of a line that is parallel to one side of a cell: left, right, top or bottom.
func (s sheet) alongSide(c, side int, at, from, to float64, line ruling, duty float64) {
	x, y := s.centreOf(c)
	pitch := to - from
	if duty < 1 {
		pitch = 1 / float64(line.dashes)
	}
	for ; from < to-0.001; from += pitch {
		length := min(pitch*duty, to-from)
		if side < 2 {
			s.rect(x-0.5+at-line.width/2, y-0.5+from, line.width, length, line.colour, 1)
		} else {
			s.rect(x-0.5+from, y-0.5+at-line.width/2, length, line.width, line.colour, 1)
		}
	}
}

// writeSums puts each cage's sum into one of its cells: as a rule at the top left of its first.
func (c *decor) writeSums(s sheet, ink colour) {
	const fewestPixels = 5
	height := c.between(0.14, 0.28)
	if c.chance(0.12) && s.cell > 50 {
		height = c.between(0.08, 0.14)
	}
	height = min(max(height, fewestPixels/s.cell), 0.32)
	face := newFace(c.dice, c.maker.font(c.dice), height*s.cell)
	face.pose.stretch = min(face.pose.stretch, 1.1)
	inset, breaks := c.between(0.025, 0.15), c.chance(0.78)
	if !breaks && c.outlinedCages {
		inset = c.between(0.11, 0.23)
	}
	corner := point{max(inset+c.about(0.02), 0.015), max(inset+c.about(0.02), 0.015)}
	byColumn, last := c.chance(0.12), !c.outlinedCages && c.chance(0.15)
	// A label is a patch behind the sum, in the ink's colour or in the opposite.
	labelled, label := c.chance(0.1), grey(255-ink.brightness())
	if c.chance(0.35) {
		label = ink
	}
	if c.chance(0.3) {
		ink = c.inkLike(s, ink).towards(ink, 0.2)
	}
	for _, cage := range c.game.Rules.OfKind(rules.Cage) {
		if cage.Sum == 0 {
			continue
		}
		cell, size := cage.Cells[0], s.rules.Size()
		if byColumn {
			cell = slices.MinFunc(cage.Cells, func(a, b int) int { return a%size - b%size })
		}
		sum := strconv.Itoa(cage.Sum)
		text, width := face.text(sum)
		width /= s.cell
		dx, dy := corner.x+width/2-0.5, corner.y+height/2-0.5
		if last {
			cell, dx, dy = cage.Cells[len(cage.Cells)-1], -dx, -dy
		}
		x, y := s.centreOf(cell)
		back := s.colourAt(x, y)
		if labelled {
			back = label
		}
		if x, y = x+dx, y+dy; breaks || labelled {
			s.rect(x-width/2-0.03, y-height/2-0.03, width+0.06, height+0.06, back, 1)
		}
		c.game.noteSum(cell, sum, s.stamp(text, x, y, legibleOn(back, ink), 1))
	}
}

func (g *Game) noteSum(cell int, sum string, box evidence.Box) {
	g.Sums[cell] = Sum{sum, box}
	box.Width /= float64(len(sum))
	box.X -= box.Width * float64(len(sum)-1) / 2
	for range sum {
		g.add(cell, Glyph{Kind: evidence.SumFigure, Box: box})
		box.X += box.Width
	}
}
