// Package arrange reads the rows of a grid in the light of each other.
package arrange

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An Arrangement is some lines, sorted into the rows of grids and what is around them.
type Arrangement struct {
	Rows   []lexer.Line
	Size   int
	Titles []lexer.Line
}

// IsWhole reports whether the rows make whole grids.
func (a Arrangement) IsWhole() bool { return len(a.Rows)%a.Size == 0 }

// Rows reads rows in the light of each other: which size they have, which of
// them are labels, titles or spacers, and what stands for a blank.
func Rows(lines []lexer.Line, declared *rules.Rules) Arrangement {
	rows := withoutRules(lines)
	isOdd := func(l lexer.Line) bool { return l.Count() != rules.ClassicSize || l.Doubtful || l.Spacer }
	if declared == nil && len(rows)%rules.ClassicSize == 0 && !slices.ContainsFunc(rows, isOdd) {
		return Arrangement{Rows: rows, Size: rules.ClassicSize}
	}
	rows = withoutRules(withDashRows(withSpacesAsBlanks(withoutLabels(lines))))
	if declared != nil {
		return arrangeAs(rows, declared.Size())
	}
	width := CommonestWidth(rows)
	if width == rules.ClassicSize || width < rules.MinSize || width > rules.MaxSize || isPadded(rows) {
		return arrangeAs(rows, rules.ClassicSize)
	}
	other, classic := arrangeAs(rows, width), arrangeAs(rows, rules.ClassicSize)
	hasLetters := lexer.CountOf(rows, func(l lexer.Line) bool { return l.Problem == "" && l.Has(lexer.Cell.IsLarge) }) > 1
	lacksOneRow := len(rows) == width-1 && !classic.IsWhole()
	if _, err := lexer.PlainRules(width); other.IsWhole() || err == nil && (width > rules.ClassicSize && hasLetters || lacksOneRow) {
		return other
	}
	return classic
}

// withoutRules returns a copy of the rows, each of which knows the rule above it.
func withoutRules(lines []lexer.Line) []lexer.Line {
	rows, above := make([]lexer.Line, 0, len(lines)), ""
	for _, l := range lines {
		if l.Kind == lexer.Rule {
			above = l.Text
			continue
		}
		l.RuleAbove, above = above, ""
		rows = append(rows, l)
	}
	return rows
}

// CommonestWidth returns the number of cells that most rows have. A tie goes to the classic one.
func CommonestWidth(rows []lexer.Line) int {
	var votes [lexer.LongestRow + 1]int
	width := rules.ClassicSize
	for i := range rows {
		if n := rows[i].Count(); n <= lexer.LongestRow && rows[i].Kind != lexer.Rule && !rows[i].Spacer {
			votes[n]++
		}
	}
	for n := range votes {
		if votes[n] > votes[width] {
			width = n
		}
	}
	return width
}

// arrangeAs leaves out what may be a title, if it stands between grids and the rest then makes whole ones.
func arrangeAs(rows []lexer.Line, size int) Arrangement {
	hasDash := func(l lexer.Line) bool { return l.Has(lexer.Cell.IsDash) }
	dashed := 2*lexer.CountOf(rows, hasDash) > len(rows)
	standsOut := func(l lexer.Line) bool {
		return l.Doubtful && (l.Count() != size || l.Problem != "" || !dashed && hasDash(l))
	}
	rows = withoutSpacers(rows, size, standsOut)
	for _, isTitle := range []func(lexer.Line) bool{standsOut, func(l lexer.Line) bool { return l.Doubtful }} {
		a := Arrangement{Size: size}
		for i := range rows {
			if a.IsWhole() && isTitle(rows[i]) {
				a.Titles = append(a.Titles, rows[i])
			} else {
				a.Rows = append(a.Rows, rows[i])
			}
		}
		if a.IsWhole() && len(a.Rows) > 0 {
			return a
		}
	}
	return Arrangement{Rows: rows, Size: size}
}

// withoutSpacers drops empty rows where they are not rows of blanks: only
// without them do the rows make whole grids, or they all stand between grids.
func withoutSpacers(rows []lexer.Line, size int, isTitle func(lexer.Line) bool) []lexer.Line {
	rows = slices.DeleteFunc(slices.Clone(rows), func(l lexer.Line) bool { return l.Spacer && l.Count() < size })
	filled, spacers, between := 0, 0, true
	for _, l := range rows {
		switch {
		case l.Spacer:
			spacers, between = spacers+1, between && filled%size == 0
		case !isTitle(l):
			filled++
		}
	}
	if filled%size != 0 || spacers%size == 0 && (!between || filled == 0) {
		return rows
	}
	return slices.DeleteFunc(rows, func(l lexer.Line) bool { return l.Spacer })
}

// isPadded reports whether rows are a classic grid in a wider spreadsheet.
func isPadded(rows []lexer.Line) bool {
	return !slices.ContainsFunc(rows, func(l lexer.Line) bool {
		return l.Format != format.CSV || l.Count() <= rules.ClassicSize || lexer.HighestDigit(l.Cells[rules.ClassicSize:]) != 0 || l.Has(lexer.Cell.IsLarge)
	})
}

// DropPadding forgives a spreadsheet's empty columns on the right. They must be
// in every row, and the first column must be in use, or the grid could as well
// start further in.
func DropPadding(rows []lexer.Line) {
	if len(rows) != rules.ClassicSize || !isPadded(rows) ||
		slices.ContainsFunc(rows, func(l lexer.Line) bool { return l.Count() != rows[0].Count() }) ||
		!slices.ContainsFunc(rows, func(l lexer.Line) bool { return l.Cells[0].HasDigit() }) {
		return
	}
	for i := range rows {
		rows[i].Cells = rows[i].Cells[:rules.ClassicSize]
	}
}
