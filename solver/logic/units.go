package logic

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
)

// A unit is a row, a column or a box.
type unit struct {
	name  string
	cells cellSet
}

var (
	rows    = unitsBy(solver.Cell.Row, func(i int) string { return fmt.Sprint("row ", i+1) })
	columns = unitsBy(solver.Cell.Col, func(i int) string { return fmt.Sprint("column ", i+1) })
	boxes   = unitsBy(solver.Cell.Box, func(i int) string { return "the " + boxNames[i] + " box" })
	lines   = slices.Concat(rows, columns)
	units   = slices.Concat(boxes, lines) // boxes first: people find things there sooner
)

var boxNames = [9]string{
	"top left", "top middle", "top right",
	"middle left", "centre", "middle right",
	"bottom left", "bottom middle", "bottom right",
}

func unitsBy(index func(solver.Cell) int, name func(int) string) []unit {
	nine := make([]unit, 9)
	for i := range nine {
		nine[i].name = name(i)
	}
	for c := range solver.Cell(81) {
		u := &nine[index(c)]
		u.cells = u.cells.or(cellOf(c))
	}
	return nine
}

// peers returns the other cells of c's row, column and box.
func peers(c solver.Cell) cellSet {
	return rows[c.Row()].cells.or(columns[c.Col()].cells).or(boxes[c.Box()].cells).without(cellOf(c))
}

// seenByAny returns the cells that are a peer of at least one of these.
func seenByAny(cells cellSet) cellSet {
	var seen cellSet
	for c := range cells.all() {
		seen = seen.or(peers(c))
	}
	return seen
}
