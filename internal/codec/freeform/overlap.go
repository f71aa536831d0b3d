package freeform

import (
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Samurai returns the rules of one.
var Samurai = sync.OnceValue(func() *rules.Rules { return rulesOf(rules.Layouts()[0].Grids) })

// rulesOf returns nil for 9×9 grids that are too many.
func rulesOf(grids []rules.Cell) *rules.Rules {
	r, _ := rules.Description{Size: rules.ClassicSize, Grids: grids}.Rules()
	return r
}

// Overlapping reads the plain rows of several 9×9 grids. It returns no rules if they are none such,
// and an error if they are plainly meant as a Samurai but are not one.
func Overlapping(rows []Row) (r *rules.Rules, givens rules.Digits, err error) {
	if len(rows) > rules.MaxSpan || slices.ContainsFunc(rows, func(r Row) bool { return !r.IsPlain() }) {
		return nil, nil, nil
	}
	text := cellsOf(rows)
	// A rectangle could as well be one grid of another size, or one with something added.
	isRagged := slices.ContainsFunc(rows, func(r Row) bool { return !slices.Equal(r.columns, rows[0].columns) })
	if grids, ok := rules.GridsCovering(placesOf(rows), rules.ClassicSize); ok && isRagged {
		r = rulesOf(grids)
	} else if r, text = withoutFiller(text, len(rows), rows[0].Count()); r == nil {
		r, err = byLengths(rows)
	}
	if r == nil {
		return nil, nil, err
	}
	givens, err = layout.ReadFreeForm(r, text)
	return r, givens, err
}

// placesOf takes cells that stand under each other for a column.
func placesOf(rows []Row) (cells []rules.Cell) {
	var columns []int
	for _, r := range rows {
		columns = append(columns, r.columns...)
	}
	slices.Sort(columns)
	if columns = slices.Compact(columns); len(columns) > rules.MaxSpan {
		return nil
	}
	for n, r := range rows {
		for _, column := range r.columns {
			cells = append(cells, rules.Cell{Row: uint8(n), Col: uint8(slices.Index(columns, column))})
		}
	}
	return cells
}

// withoutFiller reads a Samurai that is written as a full square, with blanks in its gaps. Any other text stays as it is.
func withoutFiller(text string, height, width int) (*rules.Rules, string) {
	r := Samurai()
	if height != r.Height() || width != r.Width() || len(text) != height*width {
		return nil, text
	}
	var cells []byte
	for place, char := range []byte(text) {
		if r.Index(rules.Cell{Row: uint8(place / width), Col: uint8(place % width)}) >= 0 {
			cells = append(cells, char)
		} else if isFigure(rune(char)) {
			return nil, text
		}
	}
	return r, string(cells)
}

// byLengths reads a Samurai whose rows have lost their indents and gaps, as they do in a mail or a forum.
func byLengths(rows []Row) (*rules.Rules, error) {
	const fewestAlike = 12 // of its 15 rows that are longer than a classic's
	r := Samurai()
	want := r.Rows()
	if lexer.CountOf(rows, func(row Row) bool { return row.Count() == 2*r.Size() || row.Count() == r.Width() }) < fewestAlike ||
		!slices.ContainsFunc(rows, func(row Row) bool { return row.Count() <= r.Size() }) {
		return nil, nil
	}
	if len(rows) != len(want) {
		return nil, lexer.FaultAt(rows[0].Number, "starts %d rows that look like a Samurai, which has %d", len(rows), len(want))
	}
	for n, row := range rows {
		if length := want[n][1] - want[n][0]; row.Count() != length {
			return nil, lexer.FaultAt(row.Number, "has %d cells, but row %d of a Samurai has %d", row.Count(), n+1, length)
		}
	}
	return r, nil
}

// SamuraiLine reads a Samurai on one line: its 369 cells, or the 441 of its square. It returns no rules for any other line.
func SamuraiLine(digits rules.Digits) (*rules.Rules, rules.Digits) {
	const cells, side = 369, 21
	if len(digits) != cells && len(digits) != side*side {
		return nil, nil
	}
	_, text := withoutFiller(digits.String(), side, side)
	if digits, _ = rules.ParseDigits(text); Samurai().Fit(digits) != nil {
		return nil, nil
	}
	return Samurai(), digits
}
