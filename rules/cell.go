package rules

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Cell is a place in a grid, counted from 0 at the top left.
type Cell struct{ Row, Col uint8 }

// ParseCell reads the names that [Cell.String] returns.
func ParseCell(name string) (Cell, error) {
	rowText, colText, _ := strings.Cut(strings.TrimPrefix(name, "r"), "c")
	row, rowErr := strconv.ParseUint(rowText, 10, 8)
	col, colErr := strconv.ParseUint(colText, 10, 8)
	if !strings.HasPrefix(name, "r") || rowErr != nil || colErr != nil || row == 0 || col == 0 {
		return Cell{}, fmt.Errorf("%.20q is not a cell such as r4c3", name)
	}
	return Cell{uint8(row - 1), uint8(col - 1)}, nil
}

// String names the cell as players do: "r1c1" is at the top left.
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", int(c.Row)+1, int(c.Col)+1) }

// MarshalText returns the same text as [Cell.String].
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText accepts the same text as [ParseCell].
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// Compare orders cells as they are read: row by row, from the left.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Col, other.Col))
}

// apart returns by how many rows and columns two cells differ.
func (c Cell) apart(other Cell) (rows, cols int) { return gap(c.Row, other.Row), gap(c.Col, other.Col) }

func gap(a, b uint8) int { return int(max(a, b) - min(a, b)) }

// Point returns the cell's column as X, and its row as Y.
func (c Cell) Point() image.Point { return image.Pt(int(c.Col), int(c.Row)) }

// Points returns the [Cell.Point] of each of some cells.
func Points(cells []Cell) (points []image.Point) {
	for _, c := range cells {
		points = append(points, c.Point())
	}
	return points
}

var cellName = regexp.MustCompile(`\br\d+c\d+\b`)

// CellsIn returns the cells that a text names, in reading order.
func CellsIn(text string) (cells []Cell) {
	for _, name := range cellName.FindAllString(text, -1) {
		if c, err := ParseCell(name); err == nil {
			cells = append(cells, c)
		}
	}
	slices.SortFunc(cells, Cell.Compare)
	return slices.Compact(cells)
}

// CellAt is the reverse of [Cell.Point].
func CellAt(p image.Point) Cell { return Cell{uint8(p.Y), uint8(p.X)} }
