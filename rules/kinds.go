package rules

import (
	"fmt"
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// The kinds of [Constraint].
const (
	Row      Kind = "row"
	Column   Kind = "column"
	Box      Kind = "box"
	Region   Kind = "region" // of a jigsaw, in place of a box
	Diagonal Kind = "diagonal"
	Window   Kind = "window" // of a Windoku
	Cage     Kind = "cage"   // of a Killer
)

// The widths of a grid's lines, in cells.
const thinLine, heavyLine = 0.016, 0.055

// kinds is the table of constraint kinds, in the order in which sentences list them.
var kinds = []kindEntry{{
	kind: Row, isBasic: true, isLine: true, lower: allDiffer, shapes: outlined(scene.Line, thinLine),
	name: func(r *Rules, c Constraint) string { return fmt.Sprint("row ", r.Cell(c.Cells[0]).Row+1) },
}, {
	kind: Column, isBasic: true, isLine: true, lower: allDiffer, shapes: outlined(scene.Line, thinLine),
	name: func(r *Rules, c Constraint) string { return fmt.Sprint("column ", r.Cell(c.Cells[0]).Col+1) },
}, {
	kind: Box, isBasic: true, lower: allDiffer, shapes: outlined(scene.Clue, heavyLine), name: nameByPlace,
}, {
	kind: Region, title: "jigsaw", isBasic: true, check: checkRegions, lower: allDiffer, shapes: outlined(scene.Clue, heavyLine),
	name:  nameByStart,
	label: func(r *Rules, c Constraint) string { return fmt.Sprintf("Region from %v.", r.Cell(c.Cells[0])) },
}, {
	kind: Diagonal, title: "diagonal", isLine: true, lower: allDiffer, shapes: cornerToCorner,
	fixed: func(r *Rules) ([]Constraint, error) { return r.Diagonals(), nil },
	name:  nameByEnds,
	label: func(*Rules, Constraint) string { return "On a diagonal." },
}, {
	kind: Window, title: "Windoku", fixed: (*Rules).Windows, lower: allDiffer, shapes: shaded,
	name:  nameByPlace,
	label: func(*Rules, Constraint) string { return "In a window." },
}, {
	kind: Cage, title: "Killer", check: checkCages, lower: allDiffer, shapes: cageShapes,
	name: nameByStart, label: cageLabel, breach: "A cage cannot reach its sum.",
}}

func allDiffer(c Constraint, p *Primitives) { p.Groups = append(p.Groups, c) }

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

// Diagonals returns the two constraints that Sudoku X adds, for [Rules.With].
func (r *Rules) Diagonals() []Constraint {
	falling := Constraint{Kind: Diagonal, Cells: make([]int, 0, r.size)}
	rising := Constraint{Kind: Diagonal, Cells: make([]int, 0, r.size)}
	for row := range r.size {
		falling.Cells = append(falling.Cells, row*r.size+row)
		rising.Cells = append(rising.Cells, row*r.size+r.size-1-row)
	}
	return []Constraint{falling, rising}
}

// Windows returns the constraints that Windoku adds, for [Rules.With]: squares that
// keep one cell from the border and from each other.
func (r *Rules) Windows() ([]Constraint, error) {
	side := int(math.Sqrt(float64(r.size)))
	if side*side != r.size {
		return nil, fmt.Errorf("a %d×%[1]d grid has no windows; they need a size of 4, 9 or 16", r.size)
	}
	var windows []Constraint
	for top := 1; top+side < r.size; top += side + 1 {
		for left := 1; left+side < r.size; left += side + 1 {
			window := Constraint{Kind: Window, Cells: make([]int, 0, r.size)}
			for i := range r.size {
				window.Cells = append(window.Cells, (top+i/side)*r.size+left+i%side)
			}
			windows = append(windows, window)
		}
	}
	return windows, nil
}
