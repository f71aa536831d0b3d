package overlay

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A Diagram is one step of reasoning as a picture. Any of its parts may be empty.
type Diagram struct {
	Candidates  Candidates
	Shaded      []int // cells that are tinted faintly
	Highlighted []int // cells that are marked as by [Canvas.Highlight]
	Framed      []int // cells in a red frame
	Marks       []Mark
	Links       []Link
	Answer      *Placement
}

// A Mark gives one of the candidates a style.
type Mark struct {
	Candidate
	Style  Style
	Number int // is set beside it, unless it is 0
}

// A Placement is a large digit in a framed cell.
type Placement struct {
	Cell   int
	Symbol string
	Height float64 // in cells
}

// Diagram draws a diagram, and numbers the rows and columns. Cells that get candidates should be blank: see [Canvas.Erase].
func (c *Canvas) Diagram(d Diagram) {
	const shadeOpacity = 0.13
	for _, cell := range d.Shaded {
		if !slices.Contains(d.Highlighted, cell) {
			c.fill(cell, shape{insetSquare(0)}, c.readable(blue, c.cells[cell].paper), shadeOpacity, nil)
		}
	}
	for _, cell := range d.Highlighted {
		c.Highlight(cell)
		c.needed[cell] = true
	}
	for _, cell := range d.Framed {
		c.Frame(cell, Wrong)
		c.needed[cell] = true
	}
	c.numberRowsAndColumns()
	colour := c.linkColour(c.usualPaper())
	for _, l := range d.Links {
		c.band(d.Candidates, l.From, colour)
		c.band(d.Candidates, l.To, colour)
	}
	c.writeCandidates(d, colour)
	if a := d.Answer; a != nil {
		c.Write(a.Cell, a.Symbol, a.Height, Answer)
		c.Frame(a.Cell, Answer)
		c.needed[a.Cell] = true
	}
}

// answers reports whether a large digit takes the place of a cell's candidates.
func (d Diagram) answers(cell int) bool { return d.Answer != nil && d.Answer.Cell == cell }

// writeCandidates draws the marked candidates, their links, the plain candidates and the numbers, each over the last.
// A link that ran under a mark would seem to start there.
func (c *Canvas) writeCandidates(d Diagram, linkColour color.RGBA) {
	write := func(one Candidate, style Style) {
		if !d.answers(one.Cell) {
			c.writeStyled(c.slot(d.Candidates, one), d.Candidates.Symbols[one.Digit-1], style, c.cells[one.Cell].paper)
		}
	}
	marked := map[Candidate]bool{}
	for _, m := range d.Marks {
		marked[m.Candidate], c.needed[m.Cell] = true, true
		write(m.Candidate, m.Style)
	}
	for _, l := range d.Links {
		c.link(d.Candidates, l, linkColour)
	}
	for cell, digits := range d.Candidates.Digits {
		for _, digit := range digits {
			if one := (Candidate{cell, digit}); !marked[one] {
				write(one, Plain)
			}
		}
	}
	for _, m := range d.Marks {
		if m.Number > 0 && !d.answers(m.Cell) {
			c.number(c.slot(d.Candidates, m.Candidate), m.Number)
		}
	}
}

// number sets a number on a small tag at a slot's top right, unless it would be too small to read.
func (c *Canvas) number(s slot, n int) {
	const (
		reach, radius, height = 0.55, 0.3, 0.4 // in sides of the slot
		leastPixels           = 6
	)
	if height*s.side*c.mesh.CellSize() < leastPixels {
		return
	}
	at := geometry.Point{X: s.centre.X + reach*s.side, Y: s.centre.Y - reach*s.side}
	tag := blackOrWhiteOn(c.cells[s.cell].paper)
	c.fill(s.cell, shape{circle(at, radius*s.side)}, tag, 1, nil)
	c.fill(s.cell, lettering(strconv.Itoa(n), at, height*s.side), blackOrWhiteOn(tag), 1, nil)
}
