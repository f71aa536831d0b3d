package synth

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A sideStyle is how the marks of one kind look, between two cells.
type sideStyle struct {
	radius, rim    float64
	ink            colour
	letters        *face
	clears         bool // the line behind it
	isBar, isRound bool // in place of a white dot, and of a chevron's tip
	hasColouredDot bool
	hasRim         bool    // around that
	shade          float64 // by which that is lighter than most
	greyness       float64 // of that, from 0 to 1
	arms, shift    float64 // of a round chevron, in radii. It may bulge out of the line
	curl           float64 // the share by which it closes further, like a C
}

var sideMarks = map[rules.Kind]evidence.SideMark{
	rules.Consecutive: evidence.HollowDot, rules.Double: evidence.FilledDot, rules.V: evidence.LetterV, rules.X: evidence.LetterX, rules.Greater: evidence.PointsOn,
}

func (c *decor) drawOnSides(s sheet, all []rules.Constraint, ink colour) {
	style := sideStyle{
		radius: max(c.between(0.08, 0.21), 2.5/s.cell), rim: max(c.between(0.015, 0.04), 0.8/s.cell), ink: ink,
		clears: c.chance(0.7), isBar: c.chance(0.3), isRound: c.chance(0.2), hasColouredDot: c.chance(0.2),
	}
	if c.chance(0.3) {
		style.ink = c.inkLike(s, ink)
	}
	if c.variant.Loose {
		style.isRound, style.hasColouredDot, style.arms = style.isRound || c.chance(0.3), c.chance(0.45), max(c.between(-1, 1), 0)
		style.hasRim, style.shade, style.greyness = c.chance(0.6), c.between(-30, 70), c.between(0, 0.6)
		if style.arms == 0 {
			style.curl = max(c.between(-0.1, 0.4), 0)
		}
		style.shift, style.radius = max(c.between(-1.2, 1.2), 0), min(style.radius, max(c.between(0.07, 0.3), 2.5/s.cell))
	}
	style.letters = newFace(c.dice, c.maker.font(c.dice), (0.08+1.4*style.radius)*s.cell)
	for _, mark := range all {
		style.draw(s, mark.Kind, s.middleOf(mark.Cells[0]), s.middleOf(mark.Cells[1]))
		before, cell, class := slices.Min(mark.Cells), slices.Max(mark.Cells), sideMarks[mark.Kind]
		if class == evidence.PointsOn && mark.Cells[0] == cell {
			class = evidence.PointsBack
		}
		c.game.Drawn[cell].Sides[min(cell-before-1, 1)] = class
	}
}

func (st sideStyle) draw(s sheet, kind rules.Kind, from, to point) {
	x, y, dx, dy, r := (from.x+to.x)/2, (from.y+to.y)/2, to.x-from.x, to.y-from.y, st.radius
	at := func(along, aside float64) point { return point{x + along*dx + aside*dy, y + along*dy + aside*dx} }
	paper := s.colourAt(from.x-0.36, from.y+0.2)
	if st.clears && kind != rules.Double {
		s.tile(x, y, 2*r, r, 0, paper)
	}
	switch {
	case kind == rules.Consecutive && st.isBar:
		s.line(at(0, -2*r), at(0, 2*r), 0.1+r/2, paper.towards(st.ink, min(0.3+100*st.rim*r, 1)), 1)
		if st.clears && st.isRound {
			s.line(at(0, -2*r), at(0, 2*r), 0.1+r/2-2*st.rim, paper, 1)
		}
	case kind == rules.Consecutive:
		s.tile(x, y, 2*r, r, st.rim, st.ink)
	case kind == rules.Double && st.hasColouredDot:
		s.tile(x, y, 2*r, r, 0, legibleOn(paper, ofHue(100*r, 100+st.shade, (1-st.greyness)*(110-math.Abs(st.shade)/2))))
		if st.hasRim {
			s.tile(x, y, 2*r, r, st.rim/2, st.ink)
		}
	case kind == rules.Double:
		s.tile(x, y, 2*r, r, 0, st.ink)
	case kind == rules.Greater && st.isRound:
		x, y = x+st.shift*r*dx, y+st.shift*r*dy
		onArc := func(step float64) point {
			sin, cos := math.Sincos((1 + st.curl) * step / 1.7)
			return at(r*cos, r*sin)
		}
		for step := -3.0; step < 3; step++ {
			s.line(onArc(step), onArc(step+1), st.rim+0.01, st.ink, 1)
		}
		for _, side := range []float64{-r, r} {
			if st.arms > 0 {
				s.line(at(0, side), at(-st.arms*r, 0.9*side), st.rim+0.01, st.ink, 1)
			}
		}
	case kind == rules.Greater:
		s.line(at(-0.7*r, -0.9*r), at(0.7*r, 0), st.rim+0.01, st.ink, 1)
		s.line(at(-0.7*r, 0.9*r), at(0.7*r, 0), st.rim+0.01, st.ink, 1)
	default:
		s.stamp(st.letters.letter(rune(kind.Noun()[0])), x, y, st.ink, 1)
	}
}
