package web

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// parts are the sums, borders and other pieces of a picture's rules that are in doubt or were repaired.
type parts []sudokuscan.Part

// cellsOfPart says how many cells each kind of part has.
var cellsOfPart = map[sudokuscan.PartKind]int{
	sudokuscan.PartSum: 1, sudokuscan.PartCageBorder: 2, sudokuscan.PartRegionBorder: 2, sudokuscan.PartDiagonals: 1, sudokuscan.PartWindows: 1,
}

// names returns a name for each part, as in "cage-r1c1-r1c2". assets/parts.js reads the same.
func (ps parts) names() []string {
	names := make([]string, len(ps))
	for i, p := range ps {
		names[i] = string(p.Kind)
		for _, c := range p.Cells {
			names[i] += "-" + c.String()
		}
	}
	return names
}

// parseParts reads [parts.names] with spaces between them.
func parseParts(r *rules.Rules, text string, ps *parts) bool {
	for name := range strings.FieldsSeq(text) {
		kind, cells, _ := strings.Cut(name, "-")
		p := sudokuscan.Part{Kind: sudokuscan.PartKind(kind)}
		if !parseCells(r, strings.ReplaceAll(cells, "-", " "), &p.Cells) || p.Cells == nil || len(p.Cells) != cellsOfPart[p.Kind] {
			return false
		}
		*ps = append(*ps, p)
	}
	return true
}

// in returns the parts that have a cell.
func (ps parts) in(c rules.Cell) parts {
	return slices.DeleteFunc(slices.Clone(ps), func(p sudokuscan.Part) bool { return !slices.Contains(p.Cells, c) })
}

// outside returns the other parts.
func (ps parts) outside(c rules.Cell) parts {
	return slices.DeleteFunc(slices.Clone(ps), func(p sudokuscan.Part) bool { return slices.Contains(p.Cells, c) })
}

// withCells returns some cells and those of the parts, in reading order.
func (ps parts) withCells(cells []rules.Cell) []rules.Cell {
	cells = slices.Clone(cells)
	for _, p := range ps {
		cells = append(cells, p.Cells...)
	}
	slices.SortFunc(cells, rules.Cell.Compare)
	return slices.Compact(cells)
}

// borders returns an SVG path along the parts that lie between two cells.
func (ps parts) borders() (path string) {
	for _, p := range ps {
		if len(p.Cells) == 2 {
			first, second := slices.MinFunc(p.Cells, rules.Cell.Compare), slices.MaxFunc(p.Cells, rules.Cell.Compare)
			path += line(inCell(second, 0, 0), inCell(first, cellSide, cellSide))
		}
	}
	return path
}
