package synth

import "github.com/sudokuscan/sudokuscan/rules"

// A ruling is how one class of a grid's lines is drawn.
type ruling struct {
	width  float64 // in cells; 0 for no line
	colour colour
	dashes int     // per cell; 0 for a solid line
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

// inOddBox reports whether a cell lies in a dark square, if the boxes were a chessboard. A jigsaw has none.
func inOddBox(r *rules.Rules, c int) bool {
	rows, cols := r.Box()
	at := r.Cell(c)
	return rows > 0 && (int(at.Row)/rows+int(at.Col)/cols)%2 == 1
}
