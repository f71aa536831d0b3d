package rules

import (
	"fmt"
	"slices"
)

// A Part is a piece of the rules that was read from a picture.
type Part struct {
	Kind PartKind `json:"kind"`
	// Cells holds the cell that shows a sum, the two beside a border or a mark, or else the first that it concerns.
	Cells []Cell `json:"cells"`
	// Was is what the picture seemed to show of a sum that has been repaired, or 0.
	Was int `json:"was,omitempty"`
}

// A PartKind says what sort of [Part] it is.
type PartKind string

// The kinds of part.
const (
	PartSum          PartKind = "sum"    // of a cage, which may have been left out of the rules
	PartCageBorder   PartKind = "cage"   // whether a cage ends between two cells
	PartRegionBorder PartKind = "region" // likewise for a jigsaw's region
	PartDiagonals    PartKind = "diagonals"
	PartWindows      PartKind = "windows"
	PartBoxes        PartKind = "boxes" // which are not drawn
	PartSigns        PartKind = "signs" // of a rule that is not known
	PartBadge        PartKind = "shape" // in a cell: a bulb, a ring, a disc or a square
	PartSide         PartKind = "mark"  // between two cells: a dot, a letter or a chevron
	PartLink         PartKind = "link"  // whether a thermo, an arrow or a line runs from one cell to another

	// These are assumptions about what a picture cannot tell.
	PartLines    PartKind = "lines"   // what the plain lines of one colour mean
	PartShading  PartKind = "shading" // or the cells that are shaded or ringed
	PartDots     PartKind = "dots"    // that filled ones mean what white ones do
	PartAllShown PartKind = "shown"   // that every instance of a mark is
)

// String names the part as in "the sum in r1c1".
func (p Part) String() string {
	switch {
	case p.Kind == PartSum && len(p.Cells) == 1:
		return fmt.Sprint("the sum in ", p.Cells[0])
	case p.Kind == PartBadge && len(p.Cells) == 1:
		return fmt.Sprint("the shape in ", p.Cells[0])
	case p.Kind == PartSide && len(p.Cells) == 2:
		return fmt.Sprintf("the mark between %v and %v", p.Cells[0], p.Cells[1])
	case p.Kind == PartLink && len(p.Cells) == 2:
		return fmt.Sprintf("the line between %v and %v", p.Cells[0], p.Cells[1])
	case p.Kind == PartAllShown:
		return "the marks"
	case len(p.Cells) == 2:
		return fmt.Sprintf("the %s border between %v and %v", p.Kind, p.Cells[0], p.Cells[1])
	}
	return "the " + string(p.Kind)
}

// Fits reports whether the part is of a known kind, and has its cells in a grid.
func (p Part) Fits(r *Rules) bool {
	cells := map[PartKind]int{
		PartSum: 1, PartCageBorder: 2, PartRegionBorder: 2, PartDiagonals: 1, PartWindows: 1, PartBoxes: 1, PartSigns: 1,
		PartBadge: 1, PartSide: 2, PartLink: 2, PartLines: 1, PartShading: 1, PartDots: 1, PartAllShown: 1,
	}[p.Kind]
	return cells > 0 && len(p.Cells) == cells && !slices.ContainsFunc(p.Cells, func(c Cell) bool { return r.Index(c) < 0 })
}
