package rulefit

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A spot is where a mark may be: in a cell, on a side, or from one cell to another.
type spot struct {
	Part
	best, next int     // the likeliest class of what it shows, and the runner-up. Class 0 is nothing
	lead       float64 // in log odds
	tint       evidence.Tint
}

// sharpening makes up for the reader's modesty. Many of the pictures that it learnt from are illegible.
const sharpening = 1.4

// WithMarks returns the grid with what the mark reader saw in its cells.
func (g GridSigns) WithMarks(marks []evidence.Marks) GridSigns {
	g.Marks = marks
	g.spots = g.inContext(g.spotsOf(marks))
	return g
}

func (g GridSigns) spotsOf(marks []evidence.Marks) (all []spot) {
	for c, m := range marks {
		add := func(kind rules.PartKind, scores []float64, tint evidence.Tint, ends ...image.Point) {
			s, others := spot{Part: Part{Kind: kind}, best: slices.Index(scores, slices.Max(scores)), tint: tint}, slices.Clone(scores)
			others[s.best] -= 2 * surest
			s.next = slices.Index(others, slices.Max(others))
			s.lead = min(sharpening*(scores[s.best]-others[s.next]), surest)
			if s.Cells = g.cellsAt(c, ends...); s.Cells != nil {
				all = append(all, s)
			}
		}
		add(rules.PartBadge, m.Badge[:], evidence.Tint{}, image.Point{})
		for way, ends := range evidence.LinkEnds {
			if add(rules.PartLink, m.Links[way][:], m.Tints[way], ends[:]...); way < len(m.Sides) {
				add(rules.PartSide, m.Sides[way][:], evidence.Tint{}, ends[:]...)
			}
		}
	}
	return all
}

// cellsAt returns those that lie some columns and rows before a cell, or nil if one is outside.
func (g GridSigns) cellsAt(c int, offsets ...image.Point) (cells []int) {
	for _, offset := range offsets {
		at := offset.Add(image.Pt(c%g.Size, c/g.Size))
		if min(at.X, at.Y) < 0 {
			return nil
		}
		cells = append(cells, at.Y*g.Size+at.X)
	}
	return cells
}
