// Package notation reads and writes Sudoku as text.
//
// A [Decoder] tells the layout from the content, and takes text as people paste
// it and as other programs save it. It never guesses: where a cell or a row is
// missing it returns a [SyntaxError], because the cells that follow would land
// in the wrong places and make a different puzzle. An [Encoder] writes puzzles
// or their solutions.
package notation

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Format is a layout of puzzles in text.
type Format string

// The formats.
const (
	Line       Format = "line"       // a puzzle a line, a character a cell
	Grid       Format = "grid"       // rows, with rules between the boxes
	SDK        Format = "sdk"        // rows, a character a cell
	CSV        Format = "csv"        // a header, then a puzzle a field
	POJ        Format = "poj"        // the judge's problem POJ 2676
	HDU        Format = "hdu"        // the judge's problem HDU 1426
	Candidates Format = "candidates" // a grid of pencil marks
)

// Formats lists every format.
func Formats() []Format { return []Format{Line, Grid, SDK, CSV, POJ, HDU, Candidates} }

// ParseFormat returns the format with the given name.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats(), Format(name)) {
		return "", fmt.Errorf("the formats are %s", english.List(Formats()))
	}
	return Format(name), nil
}

// Check says why this layout cannot hold a puzzle with such rules.
func (f Format) Check(r *rules.Rules) error {
	if f.isJudge() && r != nil && r.Size() != classicSize {
		return fmt.Errorf("the format %s holds only 9×9 puzzles, and this one is %d×%[2]d; use %s or %s", f, r.Size(), Grid, Line)
	}
	return nil
}

// HoldsNotes reports whether the layout has room for an [Item]'s Note.
func (f Format) HoldsNotes() bool { return f != CSV && !f.isJudge() }

// isJudge reports whether the layout is fixed by an online judge, and so has no room for words.
func (f Format) isJudge() bool { return f == POJ || f == HDU }
