package rules

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// This file has the kinds that hold every digit once.

// The widths of a grid's lines, in cells.
const thinLine, heavyLine = 0.016, 0.055

func outlined(ink scene.Ink, width float64) func(Constraint, []image.Point) scene.Scene {
	return func(_ Constraint, cells []image.Point) scene.Scene {
		return scene.Scene{scene.Stroke(ink, width, scene.Outline(cells, 0)...)}
	}
}

func shaded(_ Constraint, cells []image.Point) scene.Scene {
	return scene.Scene{scene.Fill(scene.Extra, scene.Cells(cells)...).Faded(0.8)}
}

func cornerToCorner(_ Constraint, cells []image.Point) scene.Scene {
	const width = 0.03
	from, to := scene.Corner(cells[0]).Plus(scene.Middle), scene.Corner(cells[len(cells)-1]).Plus(scene.Middle)
	overhang := (0.5 - width) / float64(len(cells)-1)
	line := scene.Path{scene.Beside(from, to, -overhang, 0), scene.Beside(from, to, 1+overhang, 0)}
	return scene.Scene{scene.Stroke(scene.Extra, width, line).Faded(0.55)}
}

func checkRegions(r *Rules, regions []Constraint) error {
	for _, region := range regions {
		if len(region.Cells) != r.size {
			return fmt.Errorf("the region at %v has %d cells, not %d", r.Cell(region.Cells[0]), len(region.Cells), r.size)
		}
	}
	return nil
}

// extraShapes adds an outline to the shade, which parts two regions that touch.
func extraShapes(c Constraint, cells []image.Point) scene.Scene {
	const inset = 0.05
	return append(shaded(c, cells), scene.Stroke(scene.Extra, thinLine, scene.Outline(cells, inset)...))
}

// inEachGrid returns the constraints that lie the same way in each grid, each once. Each pattern
// gives the row and column of its nth cell.
func (r *Rules) inEachGrid(kind Kind, patterns ...func(n int) (row, col int)) (all []Constraint) {
	for _, corner := range r.Grids() {
		for _, pattern := range patterns {
			c := Constraint{Kind: kind, Cells: make([]int, r.size)}
			for n := range c.Cells {
				row, col := pattern(n)
				c.Cells[n] = r.moved(corner, row, col)
			}
			if !slices.ContainsFunc(all, c.equals) {
				all = append(all, c)
			}
		}
	}
	return all
}

// blocks returns the patterns of rectangles of some rows and columns, which keep a gap from the border and from each other.
func (r *Rules) blocks(rows, cols, gap int) (patterns []func(int) (int, int)) {
	for top := gap; top+rows+gap <= r.size; top += rows + gap {
		for left := gap; left+cols+gap <= r.size; left += cols + gap {
			patterns = append(patterns, func(n int) (int, int) { return top + n/cols, left + n%cols })
		}
	}
	return patterns
}

// Diagonals returns the two constraints that Sudoku X adds to each grid, for [Rules.With].
func (r *Rules) Diagonals() []Constraint {
	return r.inEachGrid(Diagonal, func(n int) (int, int) { return n, n }, func(n int) (int, int) { return n, r.size - 1 - n })
}

// Windows returns the constraints that Windoku adds to each grid, for [Rules.With]: squares that
// keep one cell from the border and from each other.
func (r *Rules) Windows() ([]Constraint, error) {
	side := int(math.Sqrt(float64(r.size)))
	if side*side != r.size {
		return nil, fmt.Errorf("a %d×%[1]d grid has no windows; they need a size of 4, 9 or 16", r.size)
	}
	return r.inEachGrid(Window, r.blocks(side, side, 1)...), nil
}
