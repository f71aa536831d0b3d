package sudokuscan

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/layout"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Part is a piece of a game's rules that was read from a picture.
type Part struct {
	Kind PartKind `json:"kind"`
	// Cells holds the cell that shows a sum, the two beside a border, or the first of the diagonals or windows.
	Cells []rules.Cell `json:"cells"`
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
)

// String names the part as in "the sum in r1c1".
func (p Part) String() string {
	switch {
	case p.Kind == PartSum && len(p.Cells) == 1:
		return fmt.Sprint("the sum in ", p.Cells[0])
	case len(p.Cells) == 2:
		return fmt.Sprintf("the %s border between %v and %v", p.Kind, p.Cells[0], p.Cells[1])
	}
	return "the " + string(p.Kind)
}

func partsOf(r *rules.Rules, read []layout.Part) (parts []Part) {
	for _, p := range read {
		parts = append(parts, Part{PartKind(p.Kind), r.Cells(p.Cells)})
	}
	return parts
}
