// Package notation reads and writes Sudoku as text.
//
// A [Reader] tells the layout from the content and takes files as people save
// them. It never guesses: where a cell or a row is missing it returns a
// [SyntaxError], because the cells that follow would land in the wrong places
// and make a different puzzle.
package notation

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A Format is a layout of puzzles in text.
type Format string

// The formats.
const (
	Line Format = "line" // 81 characters a line
	Grid Format = "grid" // nine rows with rules between the boxes
	SDK  Format = "sdk"  // nine rows of nine characters
	CSV  Format = "csv"  // a header, then fields of 81 characters
	POJ  Format = "poj"  // the judge's problem POJ 2676
	HDU  Format = "hdu"  // the judge's problem HDU 1426
)

// Formats lists every format.
func Formats() []Format { return []Format{Line, Grid, SDK, CSV, POJ, HDU} }

// ParseFormat returns the format with the given name.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats(), Format(name)) {
		return "", fmt.Errorf("the formats are %s", english.List(Formats()))
	}
	return Format(name), nil
}

// Text returns one grid in this layout, with a final newline and no header.
func (f Format) Text(g solver.Grid) string {
	return string(f.appendGrid(nil, &g))
}

func (f Format) appendGrid(text []byte, g *solver.Grid) []byte {
	switch f {
	case Grid:
		return appendRows(text, g, '.', "_ _ _ | _ _ _ | _ _ _\n", "------+-------+------\n")
	case SDK:
		return appendRows(text, g, '.', "_________\n", "")
	case POJ:
		return appendRows(text, g, '0', "_________\n", "")
	case HDU:
		return appendRows(text, g, '?', "_ _ _ _ _ _ _ _ _\n", "")
	default:
		return append(append(text, g.String()...), '\n')
	}
}

// appendRows fills the underscores of a row's pattern with cells, nine times,
// and puts the rule between the boxes.
func appendRows(text []byte, g *solver.Grid, blank byte, pattern, rule string) []byte {
	cells := g[:]
	for row := range 9 {
		if row == 3 || row == 6 {
			text = append(text, rule...)
		}
		for _, char := range []byte(pattern) {
			if char == '_' {
				if char = '0' + cells[0]; char == '0' {
					char = blank
				}
				cells = cells[1:]
			}
			text = append(text, char)
		}
	}
	return text
}
