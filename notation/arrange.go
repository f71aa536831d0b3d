package notation

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An arrangement is some lines, sorted into the rows of grids and what is around them.
type arrangement struct {
	rows   []line
	size   int
	titles []line
}

func (a arrangement) isWhole() bool { return len(a.rows)%a.size == 0 }

// arrange reads rows in the light of each other: which size they have, which of
// them are labels, titles or spacers, and what stands for a blank.
func arrange(lines []line, declared *rules.Rules) arrangement {
	rows := withoutRules(lines)
	isOdd := func(l line) bool { return l.count() != classicSize || l.doubtful || l.spacer }
	if declared == nil && len(rows)%classicSize == 0 && !slices.ContainsFunc(rows, isOdd) {
		return arrangement{rows: rows, size: classicSize}
	}
	rows = withoutRules(withDashRows(withSpacesAsBlanks(withoutLabels(lines))))
	if declared != nil {
		return arrangeAs(rows, declared.Size())
	}
	width := commonestWidth(rows)
	if width == classicSize || width < rules.MinSize || width > rules.MaxSize || isPadded(rows) {
		return arrangeAs(rows, classicSize)
	}
	other, classic := arrangeAs(rows, width), arrangeAs(rows, classicSize)
	hasLetters := countOf(rows, func(l line) bool { return l.problem == "" && l.has(cell.isLarge) }) > 1
	lacksOneRow := len(rows) == width-1 && !classic.isWhole()
	if _, err := plainRules(width); other.isWhole() || err == nil && (width > classicSize && hasLetters || lacksOneRow) {
		return other
	}
	return classic
}

// withoutRules returns a copy of the rows, each of which knows the rule above it.
func withoutRules(lines []line) []line {
	rows, above := make([]line, 0, len(lines)), ""
	for _, l := range lines {
		if l.kind == rule {
			above = l.text
			continue
		}
		l.ruleAbove, above = above, ""
		rows = append(rows, l)
	}
	return rows
}

// commonestWidth returns the number of cells that most rows have. A tie goes to the classic one.
func commonestWidth(rows []line) int {
	var votes [longestRow + 1]int
	width := classicSize
	for i := range rows {
		if n := rows[i].count(); n <= longestRow && rows[i].kind != rule && !rows[i].spacer {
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
func arrangeAs(rows []line, size int) arrangement {
	hasDash := func(l line) bool { return l.has(cell.isDash) }
	dashed := 2*countOf(rows, hasDash) > len(rows)
	standsOut := func(l line) bool {
		return l.doubtful && (l.count() != size || l.problem != "" || !dashed && hasDash(l))
	}
	rows = withoutSpacers(rows, size, standsOut)
	for _, isTitle := range []func(line) bool{standsOut, func(l line) bool { return l.doubtful }} {
		a := arrangement{size: size}
		for i := range rows {
			if a.isWhole() && isTitle(rows[i]) {
				a.titles = append(a.titles, rows[i])
			} else {
				a.rows = append(a.rows, rows[i])
			}
		}
		if a.isWhole() && len(a.rows) > 0 {
			return a
		}
	}
	return arrangement{rows: rows, size: size}
}

// withoutSpacers drops empty rows where they are not rows of blanks: only
// without them do the rows make whole grids, or they all stand between grids.
func withoutSpacers(rows []line, size int, isTitle func(line) bool) []line {
	rows = slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return l.spacer && l.count() < size })
	filled, spacers, between := 0, 0, true
	for _, l := range rows {
		switch {
		case l.spacer:
			spacers, between = spacers+1, between && filled%size == 0
		case !isTitle(l):
			filled++
		}
	}
	if filled%size != 0 || spacers%size == 0 && (!between || filled == 0) {
		return rows
	}
	return slices.DeleteFunc(rows, func(l line) bool { return l.spacer })
}

// isPadded reports whether rows are a classic grid in a wider spreadsheet.
func isPadded(rows []line) bool {
	return !slices.ContainsFunc(rows, func(l line) bool {
		return l.format != CSV || l.count() <= classicSize || highestDigit(l.cells[classicSize:]) != 0 || l.has(cell.isLarge)
	})
}

// dropPadding forgives a spreadsheet's empty columns on the right. They must be
// in every row, and the first column must be in use, or the grid could as well
// start further in.
func dropPadding(rows []line) {
	if len(rows) != classicSize || !isPadded(rows) ||
		slices.ContainsFunc(rows, func(l line) bool { return l.count() != rows[0].count() }) ||
		!slices.ContainsFunc(rows, func(l line) bool { return l.cells[0].hasDigit() }) {
		return
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[:classicSize]
	}
}
