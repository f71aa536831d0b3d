package synth

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Drawn is the truth about the [evidence.Marks] of one cell.
type Drawn struct {
	Badge evidence.Badge
	Sides [2]evidence.SideMark
	Links [len(evidence.LinkEnds)]evidence.Link
}

// withMarks adds constraints of the variant's kinds, which a solution obeys.
func (v Variant) withMarks(d dice, r *rules.Rules, solution rules.Digits) *rules.Rules {
	description, taken, size := r.Describe(), map[[2]int]bool{}, r.Size()
	for _, kind := range v.Marks {
		var marks []rules.ConstraintDescription
		switch {
		case kind == "":
		case v.AllShown && kind.Form() == rules.Edge:
			marks = slices.DeleteFunc(varianttest.EveryMark(r, solution, kind), func(c rules.ConstraintDescription) bool {
				edge := [2]int{min(r.Index(c.Cells[0]), r.Index(c.Cells[1])), max(r.Index(c.Cells[0]), r.Index(c.Cells[1]))}
				wasTaken := taken[edge]
				taken[edge] = true
				return wasTaken
			})
			if kind != rules.Greater {
				description.AllShown = append(description.AllShown, kind)
			}
		case kind == rules.Extra:
			marks = extraRegions(d, r, solution)
		case kind.Form() == rules.Line:
			marks = varianttest.Marks(d.Rand, r, solution, kind, 2+d.IntN(size-1), taken)
			if v.Loose && d.chance(0.4) { // some that cross and branch
				marks = append(marks, varianttest.Marks(d.Rand, r, solution, kind, 3, map[[2]int]bool{})...)
			}
		default:
			marks = varianttest.Marks(d.Rand, r, solution, kind, size/2+2+d.IntN(size+size/2), taken)
		}
		description.Constraints = append(description.Constraints, marks...)
	}
	return mustDescribe(description)
}

// extraRegions returns a few that hold every digit, and do not touch.
func extraRegions(d dice, r *rules.Rules, solution rules.Digits) (regions []rules.ConstraintDescription) {
	const tries = 400
	taken := map[[2]int]bool{}
	for try := 0; try < tries && len(regions) < 4; try++ {
		for _, c := range varianttest.Marks(d.Rand, r, solution, rules.Extra, 1, maps.Clone(taken)) {
			for i := 0; i < len(c.Cells) && len(c.Cells) == r.Size(); i++ {
				for _, near := range neighbours(r.Size(), r.Index(c.Cells[i])) {
					taken[[2]int{near, near}] = true
				}
			}
			if len(c.Cells) == r.Size() {
				regions = append(regions, c)
			}
		}
	}
	return regions
}

// drawMarks draws each kind of mark that the rules have in a style of its own.
func (c *decor) drawMarks(s sheet, ink colour) {
	if c.variant.Loose && c.variant.Marks[0] != "" && c.chance(0.3) { // their plate is out of register
		s = s.shifted(c.between(-0.11, 0.11), c.between(-0.11, 0.11))
	}
	for _, kind := range rules.ListedKinds() {
		all := c.game.Rules.OfKind(kind)
		switch {
		case all == nil, kind == rules.Extra:
			continue
		case kind == rules.Arrow:
			c.drawArrows(s, all, ink)
		case kind.Form() == rules.Line:
			c.drawLines(s, all, ink)
		case kind.Form() == rules.Each:
			c.drawParity(s, all, ink)
		case kind.Form() == rules.Edge:
			c.drawOnSides(s, all, ink)
		}
		for _, constraint := range all {
			for _, cell := range constraint.Cells {
				c.game.Foreign[cell] = true
			}
		}
	}
}

// coat paints all that a function draws in white on a stencil, with one even layer of a colour.
func (s sheet) coat(c colour, opacity float64, draw func(stencil sheet)) {
	stencil := s
	stencil.img = image.NewRGBA(s.img.Rect)
	draw(stencil)
	for i := 0; i < len(stencil.img.Pix); i += 4 {
		if cover := stencil.img.Pix[i]; cover > 0 {
			s.blend(i%s.img.Stride/4, i/s.img.Stride, c, opacity*float64(cover)/255)
		}
	}
}

// wash returns a colour and an opacity for a broad mark: a pale one that hides the lines, or a strong one that lets them show.
func (c *decor) wash(s sheet, tint colour) (colour, float64) {
	strength := c.between(0.13, 0.5)
	if c.variant.Loose && c.chance(0.25) { // as the setters' tools draw it, over any colour
		return grey(c.between(150, 215)), 1
	}
	if c.chance(0.3) {
		return s.colourAt(0.15, 0.5).towards(tint, strength), 1
	}
	return tint, strength
}

// link notes a line through some cells.
func (c *decor) link(cells []int, kind evidence.Link) {
	r := c.game.Rules
	for n := range cells[1:] {
		from, to := r.Cell(cells[n]).Point(), r.Cell(cells[n+1]).Point()
		owner := image.Pt(max(from.X, to.X), max(from.Y, to.Y))
		way := slices.IndexFunc(evidence.LinkEnds[:], func(ends [2]image.Point) bool {
			return slices.Contains(ends[:], from.Sub(owner)) && slices.Contains(ends[:], to.Sub(owner))
		})
		c.game.Drawn[owner.Y*r.Size()+owner.X].Links[way] = kind
	}
}

// drawLines draws thermos, or the plain lines of one kind.
func (c *decor) drawLines(s sheet, all []rules.Constraint, ink colour) {
	kind, tint, white := all[0].Kind, c.inkLike(s, ink), grey(255)
	width, bulb, dashes := c.between(0.06, 0.38), 0.0, oneOf(c.dice, []int{1, 1, 1, 1, 1, 1, 1, 4})
	if usual, has := map[rules.Kind]colour{rules.Renban: {175, 30, 200}, rules.Whisper: {20, 175, 40}}[kind]; has && c.chance(0.7) {
		tint = usual.towards(c.tinted(120, 100), c.between(0, 0.25))
	}
	if kind == rules.Thermo {
		width, dashes = c.between(0.12, 0.58), 1
		bulb = c.between(max(0.27, width/2+0.11), 0.5)
	}
	style := lineStyle{dashes, c.variant.Loose && c.chance(0.15)}
	draw := func(on sheet, inset float64, in colour) {
		for _, line := range all {
			for n, cell := range line.Cells[1:] {
				style.draw(on, on.middleOf(line.Cells[n]), on.middleOf(cell), width-2*inset, in)
			}
			if first := on.middleOf(line.Cells[0]); bulb > 0 {
				on.tile(first.x, first.y, 2*(bulb-inset), bulb-inset, 0, in)
			}
		}
	}
	paint, opacity := c.wash(s, tint)
	if width < 0.15 && bulb == 0 {
		paint, opacity = tint, c.between(0.35, 1)
	}
	if bulb > 0 && c.chance(0.12) { // only its outline is strong
		s.coat(tint, 0.8, func(on sheet) { draw(on, 0, white); draw(on, 0.025, grey(0)) })
		opacity *= c.Float64()
	}
	s.coat(paint, opacity, func(on sheet) { draw(on, 0, white) })
	for _, line := range all {
		if c.link(line.Cells, evidence.Stroke); bulb > 0 {
			c.game.Drawn[line.Cells[0]].Badge = evidence.Disc
		}
	}
}

// A lineStyle is how a line runs from one cell to the next.
type lineStyle struct {
	dashes    int  // 1 if it is solid
	isAngular bool // where it bends or ends
}

func (st lineStyle) draw(s sheet, from, to point, width float64, in colour) {
	along := func(dash float64) point {
		share := dash / float64(st.dashes)
		return point{from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)}
	}
	switch {
	case st.dashes > 1:
		for dash := range st.dashes {
			s.line(along(float64(dash)), along(float64(dash)+0.2), min(width, 0.14), in, 1)
		}
		return
	case st.isAngular && from.x != to.x && from.y != to.y:
		s.polygon(to, 4, width/math.Sqrt2, false, in)
	case st.isAngular:
		s.tile(to.x, to.y, width, 0, 0, in)
	}
	s.line(from, to, width, in, 1)
}

func (c *decor) drawArrows(s sheet, all []rules.Constraint, ink colour) {
	width, ring, beyond, barb := max(c.between(0.02, 0.09), 1/s.cell), c.between(0.33, 0.46), c.between(-0.15, 0.33), c.between(0.12, 0.28)
	white, splay := grey(255), c.between(0.45, 1)
	s.coat(c.inkLike(s, ink), c.between(0.35, 1), func(on sheet) {
		for _, arrow := range all {
			for n := range arrow.Cells[1:] {
				from, to := on.middleOf(arrow.Cells[n]), on.middleOf(arrow.Cells[n+1])
				length := math.Hypot(to.x-from.x, to.y-from.y)
				dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
				if n == 0 {
					on.tile(from.x, from.y, 2*ring, ring, width, white)
					from = point{from.x + ring*dx, from.y + ring*dy}
				}
				if n == len(arrow.Cells)-2 {
					to = point{to.x + beyond*dx, to.y + beyond*dy}
					for _, side := range []float64{-splay, splay} {
						on.line(to, point{to.x - barb*(dx+side*dy), to.y - barb*(dy-side*dx)}, width, white, 1)
					}
				}
				on.line(from, to, width, white, 1)
			}
			c.link(arrow.Cells, evidence.Shaft)
			c.game.Drawn[arrow.Cells[0]].Badge = evidence.Ring
		}
	})
}

func (c *decor) drawParity(s sheet, all []rules.Constraint, ink colour) {
	side, rounding, shape := c.between(0.58, 0.84), c.between(-0.1, 0.06), evidence.Square
	if c.variant.Loose && c.chance(0.3) {
		side = c.between(0.76, 0.88)
	}
	if all[0].Kind == rules.Odd {
		side = c.between(0.6, 0.92)
		rounding, shape = side/2, evidence.Disc
	}
	paint, opacity := c.wash(s, c.inkLike(s, ink))
	rim := 0.0
	if c.chance(0.12) || c.variant.Loose && c.chance(0.15) { // only its outline
		if rim, opacity = c.between(0.02, 0.06), c.between(0.4, 1); shape == evidence.Disc {
			shape = evidence.Ring
		}
	}
	for _, marked := range all {
		for _, cell := range marked.Cells {
			at := s.middleOf(cell)
			s.tile(at.x, at.y, side, max(rounding, 0), rim, s.colourAt(at.x, at.y).towards(paint, opacity))
			c.game.Drawn[cell].Badge = shape
		}
	}
}
