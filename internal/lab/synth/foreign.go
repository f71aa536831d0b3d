package synth

import (
	"image"
	"math"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// drawForeign adds the signs of a rule that the product lacks: on cells, between two or where four meet.
func (c *decor) drawForeign(s sheet, ink colour) {
	const polygons, sideDiamonds, cornerRings, sideNumbers, cellArrows, foreignKinds = 0, 1, 2, 3, 4, 5
	size, kind := s.rules.Size(), c.IntN(foreignKinds)
	tint, radius, corners := c.inkLike(s, ink), c.between(0.13, 0.24), oneOf(c.dice, []int{3, 3, 4, 5})
	figures, isHollow := newFace(c.dice, c.maker.font(c.dice), radius*s.cell), c.chance(0.35)
	for _, cell := range c.Perm(size * size)[:size/2+c.IntN(2*size)] {
		side, at := c.IntN(2), s.middleOf(cell)
		paper, before, drawn := s.colourAt(at.x-0.3, at.y+0.3), neighbours(size, cell)[2*side], &c.game.Drawn[cell]
		switch edge := []point{{at.x - 0.5, at.y}, {at.x, at.y - 0.5}}[side]; {
		case kind == polygons:
			if corners == 3 && radius > 0.18 { // it fills its cell
				at.y += 0.1
			}
			s.polygon(at, corners, 0.25+radius+at.y-s.middleOf(cell).y, isHollow, paper.towards(tint, 0.2+radius))
			drawn.Badge = evidence.OtherBadge
		case kind == cellArrows:
			way := oneOf(c.dice, []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0.7, 0.7}, {-0.7, 0.7}})
			from, to := point{at.x - 0.3*way.x, at.y - 0.3*way.y}, point{at.x + 0.3*way.x, at.y + 0.3*way.y}
			s.line(from, to, radius/2, paper.towards(tint, 0.5), 1)
			s.arrowHead(from, to, radius/2, paper.towards(tint, 0.5), 1)
			drawn.Badge = evidence.OtherBadge
		case kind == cornerRings && cell%size > 0 && cell >= size:
			s.tile(at.x-0.5, at.y-0.5, 3*radius, 1.5*radius, 0, paper)
			s.tile(at.x-0.5, at.y-0.5, 3*radius, 1.5*radius, 0.025, tint)
			s.stamp(figures.symbol(strconv.Itoa(12+c.IntN(80))), at.x-0.5, at.y-0.5, ink, 1)
			drawn.Badge = evidence.OtherBadge
		case before < 0 || kind == cornerRings:
			continue
		case kind == sideDiamonds:
			s.polygon(edge, 4, radius, false, paper)
			s.polygon(edge, 4, radius, isHollow, tint)
			drawn.Sides[side], c.game.Foreign[before] = evidence.OtherMark, true
		default:
			s.tile(edge.x, edge.y, 2*radius, radius, 0, paper)
			s.tile(edge.x, edge.y, 2*radius, radius, 0.02, tint)
			s.stamp(figures.digit(c.digit()), edge.x, edge.y, ink, 1)
			drawn.Sides[side], c.game.Foreign[before] = evidence.OtherMark, true
		}
		c.game.Foreign[cell] = true
	}
}

// polygon paints a regular one that stands on its tip, or the other way up if it has an odd number of corners.
func (s sheet) polygon(at point, corners int, radius float64, isHollow bool, c colour) {
	step := 2 * math.Pi / float64(corners)
	s.shape(at.x, at.y, radius, c, func(dx, dy float64) float64 {
		within := math.Mod(math.Atan2(dx, -dy)+2*math.Pi, step) - step/2
		depth := radius*math.Cos(step/2) - math.Hypot(dx, dy)*math.Cos(within)
		if isHollow {
			depth = min(depth, 0.03-depth)
		}
		return depth*s.cell + 0.5
	})
}

// writeOutside puts numbers at the ends of most rows and columns, on some of the sides.
func (c *decor) writeOutside(s sheet, ink colour) {
	numbers, away := newFace(c.dice, c.maker.font(c.dice), s.cell*c.between(0.28, 0.55)), c.between(0.35, 0.6)
	sides, highest, share := oneOf(c.dice, []int{15, 15, 5, 10, 9, 6}), oneOf(c.dice, []int{min(s.rules.Size(), 9), 35}), c.between(0.4, 1.3)
	for i := range 4 * s.rules.Size() {
		at := point{float64(i/4) + 0.5, []float64{-away, s.side() + away}[i%2]}
		if i%4 >= 2 {
			at = point{at.y, at.x}
		}
		if sides>>(i%4)&1 == 1 && c.chance(share) {
			s.rect(math.Floor(at.x)+0.1, math.Floor(at.y)+0.1, 0.8, 0.8, s.colourAt(0.15, 0.5), 1)
			s.stamp(numbers.symbol(strconv.Itoa(1+c.IntN(highest))), at.x, at.y, ink, 1)
			c.game.Outside = append(c.game.Outside, image.Pt(int(math.Floor(at.x)), int(math.Floor(at.y))))
		}
	}
}
