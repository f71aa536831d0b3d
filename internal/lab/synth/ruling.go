package synth

import "github.com/sudokuscan/sudokuscan/rules"

// A ruling is how one class of a grid's lines is drawn.
type ruling struct {
	width  float64 // in cells; 0 for no line
	colour colour
	dashes int     // per cell; 0 for a solid line
	core   *colour // between its halves, if it is a double line
	gap    float64 // left open at each crossing, in cells
}

// rule draws the lines of a grid: those between cells, between boxes or regions, and around it all.
func (s sheet) rule(cells, boxes, border ruling) {
	size := s.rules.Size()
	boxRows, boxCols := s.rules.Box()
	classOf := func(line, box int) int {
		switch {
		case line%size == 0:
			return 2
		case box > 0 && line%box == 0:
			return 1
		}
		return 0
	}
	for class, r := range []ruling{cells, boxes, border} {
		for line := 0; line <= size && r.width > 0; line++ {
			s.ruleLine(r, float64(line), classOf(line, boxCols) == class, classOf(line, boxRows) == class)
		}
	}
	for line := 1; line < size && boxes.core != nil; line++ {
		s.ruleLine(ruling{width: 0.45 * boxes.width, colour: *boxes.core}, float64(line), classOf(line, boxCols) == 1, classOf(line, boxRows) == 1)
	}
	if boxes != cells {
		s.outline(s.rules.OfKind(rules.Region), boxes, 0, 1)
	}
}

// ruleLine draws a line down the grid, across it, or both.
func (s sheet) ruleLine(r ruling, at float64, down, across bool) {
	dash := func(from, length float64) {
		if down {
			s.rect(at-r.width/2, from, r.width, length, r.colour, 1)
		}
		if across {
			s.rect(from, at-r.width/2, length, r.width, r.colour, 1)
		}
	}
	switch {
	case r.dashes > 0:
		for i := range s.rules.Size() * r.dashes {
			dash(float64(i)/float64(r.dashes), 0.55/float64(r.dashes))
		}
	case r.gap > 0:
		for i := range s.rules.Size() {
			dash(float64(i)+r.gap, 1-2*r.gap)
		}
	default:
		dash(-r.width/2, s.side()+r.width)
	}
}

// isInOddBox reports whether a cell lies in a dark square, if the boxes were a chessboard. A jigsaw has none, nor has a grid that hides its boxes.
func (c *decor) isInOddBox(cell int) bool {
	rows, cols := c.game.Rules.Box()
	at := c.game.Rules.Cell(cell)
	return rows > 0 && !c.variant.Unboxed && (int(at.Row)/rows+int(at.Col)/cols)%2 == 1
}

// rerule may change the lines between cells and between boxes to unusual ones.
func (q quirks) rerule(cells, boxes ruling, paper, ground colour, d *decor) (ruling, ruling) {
	switch plain := !d.variant.Killer && !d.variant.Jigsaw && !d.evenLines; {
	case q.has(0.12): // hardly to be seen
		cells.colour = cells.colour.towards(paper, q.between(0.6, 0.9))
	case plain && q.has(0.04):
		cells.width = 0
	case plain && q.has(0.06): // the boxes stand apart
		boxes.width, boxes.colour = q.between(0.12, 0.26), legibleOn(paper, ground)
	case plain && q.has(0.1) && cells.width > 0: // each box has an outline of its own
		boxes = ruling{width: q.between(0.09, 0.2), colour: cells.colour.towards(boxes.colour, q.Float64()), core: &paper}
	case plain && q.has(0.08) && cells.width > 0: // hardly heavier
		boxes = ruling{width: cells.width * q.between(1.3, 1.8), colour: cells.colour}
	}
	return cells, boxes
}
