package notation

import (
	"maps"
	"slices"
	"strings"
)

// This file reads the blanks that a row cannot show on its own: dashes, when a
// whole row of them looks like a rule, and spaces.

// withDashRows turns rules into rows of blanks, if the other rows look just the
// same with dashes for their digits.
func withDashRows(lines []line) []line {
	model := slices.IndexFunc(lines, func(l line) bool { return l.kind == row && l.has(cell.isDash) && l.text != "" })
	if model < 0 {
		return lines
	}
	empty := strings.Map(func(char rune) rune {
		if isAlphanumeric(char) {
			return '-'
		}
		return char
	}, strings.Trim(lines[model].text, ` ,"'`))
	lines = slices.Clone(lines)
	for i, l := range lines {
		if l.kind == rule && strings.Trim(l.text, ` ,"'`) == empty {
			lines[i] = line{kind: row, number: l.number, format: lines[model].format, text: l.text, spacer: true}
			lines[i].addChars(strings.Repeat("-", lines[model].count()))
		}
	}
	return lines
}

// withSpacesAsBlanks reads a grid that leaves its blanks empty. Only the bars
// can then tell where a digit stands, so they must line up in all rows.
func withSpacesAsBlanks(lines []line) []line {
	bars, places := barsAndPlaces(lines)
	if places == nil {
		return lines
	}
	filled, gappy := slices.Clone(lines), 0
	for i, l := range lines {
		if l.kind == rule && (isRule(l.text) || !slices.Equal(barColumns(l.text), bars)) {
			continue
		}
		filled[i] = line{kind: row, number: l.number, format: Grid, text: l.text, spacer: l.kind == rule}
		for chars, column := []rune(l.text), 0; column < len(places); column++ {
			if at := places[column]; 0 <= at && at < len(chars) && chars[at] != ' ' {
				filled[i].addChar(chars[at])
			} else {
				filled[i].addChar('.')
			}
		}
		if l.count() < len(places) {
			gappy++
		}
	}
	if 2*gappy < len(places) {
		return lines // a full grid that lost a digit
	}
	return filled
}

func barColumns(text string) (columns []int) {
	for column, char := range []rune(text) {
		if isBar(char) {
			columns = append(columns, column)
		}
	}
	return columns
}

// barsAndPlaces returns the columns of text in which all rows have their bars,
// and those of the cells. Every box has its cells at the offsets where any box has a digit.
func barsAndPlaces(lines []line) (bars, places []int) {
	rows := withoutRules(lines)
	if len(rows) == 0 {
		return nil, nil
	}
	bars = barColumns(rows[0].text)
	if len(bars) < 2 {
		return nil, nil
	}
	pitch, offsets := bars[1]-bars[0], map[int]bool{}
	left, right := bars[0], bars[len(bars)-1] // where the first box starts, and the last ends
	for _, l := range rows {
		if l.has(cell.isBlank) || l.numbers || l.ifPlain != "" || !slices.Equal(barColumns(l.text), bars) {
			return nil, nil
		}
		for column, char := range []rune(l.text) {
			if char != ' ' && !isBar(char) {
				offset := ((column-bars[0])%pitch + pitch) % pitch
				offsets[offset], left, right = true, min(left, column-offset), max(right, column-offset+pitch)
			}
		}
	}
	for box := left; box < right; box += pitch {
		for _, offset := range slices.Sorted(maps.Keys(offsets)) {
			places = append(places, box+offset)
		}
	}
	if len(places) > longestRow || bars[len(bars)-1]-bars[0] != pitch*(len(bars)-1) {
		return nil, nil
	}
	return bars, places
}
