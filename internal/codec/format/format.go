// Package format names the layouts of puzzles in text.
package format

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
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
	// JSON is a puzzle a line. It is not asked for by name, but is the default for a typed variant.
	JSON Format = "json"
)

// All lists the formats that can be asked for.
func All() []Format { return []Format{Line, Grid, SDK, CSV, POJ, HDU, Candidates} }

// Parse returns the format with the given name.
func Parse(name string) (Format, error) {
	if !slices.Contains(All(), Format(name)) {
		return "", fmt.Errorf("the formats are %s", english.List(All()))
	}
	return Format(name), nil
}

// Check says why this layout cannot hold the digits of a puzzle with such rules.
func (f Format) Check(r *rules.Rules) error {
	if f.IsJudge() && r != nil && (r.Size() != rules.ClassicSize || r.Overlaps()) {
		return fmt.Errorf("the format %s holds only 9×9 puzzles, and this one is %d×%d; use %s or %s", f, r.Height(), r.Width(), Grid, Line)
	}
	return nil
}

// HoldsNotes reports whether the layout has room for a comment in words.
func (f Format) HoldsNotes() bool { return f != CSV && f != JSON && !f.IsJudge() }

// IsJudge reports whether the layout is fixed by an online judge, and so has room for nothing but digits.
func (f Format) IsJudge() bool { return f == POJ || f == HDU }
