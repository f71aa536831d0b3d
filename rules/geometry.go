package rules

import (
	"image"
	"slices"
)

// A geometry says which cells exist, and where. It knows nothing of digits.
type geometry struct {
	width, height int
	cells         []Cell // by index
	indexes       []int  // of each place, row by row; -1 where there is no cell
}

// newGeometry returns the cells that exist within some width and height.
func newGeometry(width, height int, exists func(Cell) bool) *geometry {
	g := &geometry{width: width, height: height, indexes: slices.Repeat([]int{-1}, width*height)}
	for place := range g.indexes {
		if c := (Cell{uint8(place / width), uint8(place % width)}); exists(c) {
			g.indexes[place], g.cells = len(g.cells), append(g.cells, c)
		}
	}
	return g
}

// squares has the full square of each side.
var squares = func() (all [MaxSize + 1]*geometry) {
	for side := range all {
		all[side] = newGeometry(side, side, func(Cell) bool { return true })
	}
	return all
}()

// Width returns the number of columns.
func (g *geometry) Width() int { return g.width }

// Height returns the number of rows.
func (g *geometry) Height() int { return g.height }

// Span returns the side of the square around all cells.
func (g *geometry) Span() int { return max(g.width, g.height) }

// Len returns the number of cells.
func (g *geometry) Len() int { return len(g.cells) }

// Cell returns the cell with an index.
func (g *geometry) Cell(i int) Cell { return g.cells[i] }

// Index returns the index of a cell, or -1 if the grid has no such cell.
func (g *geometry) Index(c Cell) int {
	if int(c.Row) >= g.height || int(c.Col) >= g.width {
		return -1
	}
	return g.indexes[int(c.Row)*g.width+int(c.Col)]
}

// moved returns the index of the cell that lies some rows and columns from another, or -1.
func (g *geometry) moved(from Cell, rows, cols int) int {
	row, col := int(from.Row)+rows, int(from.Col)+cols
	if row < 0 || col < 0 || row >= g.height || col >= g.width {
		return -1
	}
	return g.indexes[row*g.width+col]
}

// Rows returns the index at which each row starts that has cells, and the one after its last.
func (g *geometry) Rows() (rows [][2]int) {
	for i, c := range g.cells {
		if i == 0 || c.Row != g.cells[i-1].Row {
			rows = append(rows, [2]int{i, i})
		}
		rows[len(rows)-1][1]++
	}
	return rows
}

// Cells returns the cells with some indexes.
func (g *geometry) Cells(indexes []int) (cells []Cell) {
	for _, i := range indexes {
		cells = append(cells, g.cells[i])
	}
	return cells
}

// Points returns the same as Cells, for drawing.
func (g *geometry) Points(indexes []int) []image.Point { return Points(g.Cells(indexes)) }
