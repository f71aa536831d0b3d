package synth

import (
	"math"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A decor is how a page shows the rules of a variant. It has dice of its own, and for a classic puzzle it draws nothing.
type decor struct {
	dice
	variant Variant
	maker   *Maker
	game    *Game
	tints   []colour // by cell; zero for none
	depth   float64  // of the tints
	// What is shown by a tint, and what by lines. One kind of group at most has colours.
	colouredCages, colouredRegions, shadedBoxes, shadedDiagonals, shadedWindows bool
	evenLines, outlinedCages, boldCages, lowerCase, litRegion                   bool
}

func (m *Maker) newDecor(seed uint64, v Variant, g *Game) *decor {
	c := &decor{dice: newDice(seed + 1<<40), variant: v, maker: m, game: g, tints: make([]colour, g.Rules.Len())}
	extras := v.Diagonals || v.Windows
	c.depth = 0.12 + 0.5*c.Float64()*c.Float64()
	c.colouredCages = v.Killer && !extras && c.chance(0.3) && !v.CagesOnLines
	c.outlinedCages = v.Killer && (!c.colouredCages || c.chance(0.45))
	c.colouredRegions = v.Jigsaw && !extras && !c.colouredCages && c.chance(0.45)
	c.shadedBoxes = v.Killer && !v.Jigsaw && !extras && !c.colouredCages && c.chance(0.15)
	c.evenLines = v.Unboxed || (c.colouredRegions || c.shadedBoxes) && c.chance(0.4)
	c.boldCages = c.outlinedCages && c.evenLines && c.chance(0.7) && !v.Sparse && !v.Sumless
	c.shadedWindows = v.Windows && c.chance(0.88)
	c.shadedDiagonals = v.Diagonals && c.chance(0.45) && (!c.shadedWindows || c.chance(0.4))
	c.lowerCase, c.litRegion = c.chance(0.15), v != Variant{} && c.chance(0.5) && !v.Unboxed
	c.chooseTints()
	return c
}

func (c *decor) chooseTints() {
	r := c.game.Rules
	switch {
	case c.colouredCages:
		c.colour(r.OfKind(rules.Cage))
	case c.colouredRegions:
		c.colour(r.OfKind(rules.Region))
	case c.shadedBoxes:
		c.shade(slices.DeleteFunc(r.OfKind(rules.Box), func(box rules.Group) bool { return !c.isInOddBox(box.Cells[0]) }))
	}
	if r.Has(rules.Extra) {
		c.depth = max(c.depth, 0.25)
		c.shade(r.OfKind(rules.Extra))
	}
	if c.shadedWindows {
		c.shade(r.OfKind(rules.Window))
	}
	if c.shadedDiagonals {
		c.shade(r.OfKind(rules.Diagonal))
	}
}

func (c *decor) shade(groups []rules.Group) {
	tint := c.tinted(c.between(70, 150), max(c.between(-60, 110), 0))
	for _, g := range groups {
		for _, cell := range g.Cells {
			c.tints[cell] = tint
		}
	}
}

// colour gives neighbouring groups different colours: as few as it can, or any.
func (c *decor) colour(groups []rules.Group) {
	const hues = 9
	start, saturation, spread := c.between(0, 7), c.between(70, 130), c.between(0, 50)
	if c.chance(0.15) {
		saturation, spread = 0, 100
	}
	palette, few := make([]colour, hues), c.chance(0.6)
	for i := range palette {
		turn := math.Mod(0.38*float64(i), 1) // far from the ones before
		palette[i] = ofHue(start+2*math.Pi*turn, 140+spread*(1-2*turn), saturation)
	}
	c.depth = c.between(0.2, 0.75)
	for _, i := range c.Perm(len(groups)) {
		free := slices.DeleteFunc(slices.Clone(palette), func(tint colour) bool { return c.touches(groups[i], tint) })
		tint := palette[0]
		if len(free) > 0 && few {
			tint = free[0]
		} else if len(free) > 0 {
			tint = oneOf(c.dice, free)
		}
		for _, cell := range groups[i].Cells {
			c.tints[cell] = tint
		}
	}
}

func (c *decor) touches(g rules.Group, tint colour) bool {
	return slices.ContainsFunc(g.Cells, func(cell int) bool {
		around := neighbours(c.game.Rules.Size(), cell)
		return slices.ContainsFunc(around[:], func(other int) bool { return other >= 0 && c.tints[other] == tint })
	})
}

// hasTints reports whether the colours of the cells mean something, so that a style must not add patterns of its own.
func (c *decor) hasTints() bool {
	return slices.ContainsFunc(c.tints, func(tint colour) bool { return tint != colour{} })
}

// depthAt returns how much of its tint a cell gets.
func (c *decor) depthAt(cell int) float64 {
	if c.tints[cell] == (colour{}) {
		return 0
	}
	return c.depth
}

// symbol returns a digit as the page prints it.
func (c *decor) symbol(digit uint8) string {
	if c.lowerCase && !c.game.Rules.Symbols().AreOwn() {
		return strings.ToLower(c.game.Rules.Symbol(digit))
	}
	return c.game.Rules.Symbol(digit)
}

// clearOfSum moves a large digit, whose middle is at a point, out of the way of its cell's sum, as printers and most players do.
func (c *decor) clearOfSum(cell int, x, y, height float64) (float64, float64) {
	sum := c.game.Sums[cell].Box
	overlap := min(sum.Y+sum.Height/2-(y-height/2), sum.X+sum.Width/2-(x-height/3))
	if sum.Height == 0 || sum.Y > y || overlap < 0 {
		return x, y
	}
	return x + min(overlap, 0.14), y + min(overlap, 0.14)
}

// fitted lowers the height of the large digits, in cells, where they need room for a sum or a second figure.
func (c *decor) fitted(height float64) float64 {
	if c.variant.Killer || c.variant.Symbols == rules.Numbers {
		return min(height, 0.3+0.33*height)
	}
	return height
}

// allowsTiles reports whether the cells are tiles, given whether the style wants them. Only bold cages show on those.
func (c *decor) allowsTiles(wanted bool) bool {
	if c.variant.Killer {
		return c.boldCages && c.chance(0.5)
	}
	return wanted && c.variant.Marks[0] == "" && c.variant.Layout == ""
}

// boxLines returns how the lines between boxes or regions are drawn.
func (c *decor) boxLines(thin, thick ruling) ruling {
	switch {
	case c.evenLines:
		return thin
	case c.variant.Jigsaw && thin.width > 0 && c.chance(0.15) && math.Abs(thin.colour.brightness()-thick.colour.brightness()) > 50: // only darker
		thick.width = max(thin.width, 0.02)
	case c.variant.CagesOnLines && c.chance(0.4): // no heavier than the cages
		thick.width = min(thick.width, 0.04)
	case c.variant.Jigsaw:
		thick.width = max(thick.width, 1.8*thin.width)
	}
	return thick
}

// thinLines keeps the lines between cells fainter than a jigsaw's borders, and than cages that lie on them.
func (c *decor) thinLines(thin ruling, paper colour) ruling {
	if c.variant.Jigsaw {
		thin.colour = thin.colour.towards(paper, c.between(0, 0.3))
	}
	if c.variant.CagesOnLines {
		thin.colour, thin.width = thin.colour.towards(paper, c.between(0.55, 0.8)), min(thin.width, 0.02)
		thin.dashes = oneOf(c.dice, []int{0, 3 + c.IntN(6)})
	}
	return thin
}

// draw adds the lines of the extra rules, in an ink or one like it.
func (c *decor) draw(s sheet, ink colour) {
	r := c.game.Rules
	if c.variant.Windows && (!c.shadedWindows || c.chance(0.3)) {
		outline := ruling{width: c.between(0.03, 0.07), colour: legibleOn(s.colourAt(0.2, 0.5), c.tinted(c.between(60, 160), c.between(50, 120)))}
		s.outline(r.OfKind(rules.Window), outline, oneOf(c.dice, []float64{0, 0, 0.07}), 1)
	}
	if c.variant.Diagonals && (!c.shadedDiagonals || c.chance(0.1)) {
		c.drawDiagonals(s, c.inkLike(s, ink))
	}
	if c.outlinedCages {
		c.outlineCages(s, c.inkLike(s, ink))
	}
	if c.variant.Killer {
		c.writeSums(s, ink)
	}
	c.drawMarks(s, ink)
	if c.variant.Foreign {
		c.drawForeign(s, ink)
	}
	if c.variant.OutsideClues {
		c.writeOutside(s, ink)
	}
}

// drawCursor may frame a cell of a variant, over whatever lines it has.
func (c *decor) drawCursor(s sheet, accent colour) {
	if c.variant == (Variant{}) || c.chance(0.5) {
		return
	}
	x, y := s.centreOf(c.IntN(s.rules.Len()))
	side := oneOf(c.dice, []float64{c.between(0.55, 0.75), c.between(1.02, 1.14), c.between(1.02, 1.14)})
	s.tile(x+0.02, y+0.03, side+0.04, 0.1, 0.1*float64(c.IntN(2))*(side-0.5)+0.001, s.colourAt(x, y).towards(grey(0), 0.3))
	s.tile(x, y, side, c.between(0, 0.1), c.between(0.02, 0.1), accent)
}

// inkLike returns an ink, a paler shade of it, or a colour.
func (c *decor) inkLike(s sheet, ink colour) colour {
	paper := s.colourAt(1.2, 0.5)
	if c.chance(0.25) {
		return legibleOn(paper, c.tinted(c.between(60, 190), c.between(40, 120)))
	}
	return ink.towards(paper, max(c.between(-0.6, 0.5), 0))
}

func (c *decor) drawDiagonals(s sheet, ink colour) {
	side, width, opacity := s.side(), max(c.between(0.01, 0.06), 0.8/s.cell), 1.0
	dashes, duty := float64(2+c.IntN(9)), oneOf(c.dice, []float64{0.1, 0.4, 0.6, 1, 1, 1})
	if duty == 1 && c.chance(0.2) {
		width, opacity = c.between(0.06, 0.2), c.between(0.25, 0.5)
	}
	if duty == 1 {
		dashes = 1 / side
	}
	for from := 0.0; from < side-0.01; from += 1 / dashes {
		to := from + duty/dashes
		s.line(point{from, from}, point{to, to}, width, ink, opacity)
		s.line(point{from, side - from}, point{to, side - to}, width, ink, opacity)
	}
}
