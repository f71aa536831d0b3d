package arrange

import (
	"maps"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
)

// This file reads the blanks that a row cannot show on its own: dashes, when a
// whole row of them looks like a rule, and spaces.

// withDashRows turns rules into rows of blanks, if the other rows look just the
// same with dashes for their digits.
func withDashRows(lines []lexer.Line) []lexer.Line {
	model := slices.IndexFunc(lines, func(l lexer.Line) bool { return l.Kind == lexer.Row && l.Has(lexer.Cell.IsDash) && l.Text != "" })
	if model < 0 {
		return lines
	}
	empty := strings.Map(func(char rune) rune {
		if lexer.IsAlphanumeric(char) {
			return '-'
		}
		return char
	}, strings.Trim(lines[model].Text, ` ,"'`))
	lines = slices.Clone(lines)
	for i, l := range lines {
		if l.Kind == lexer.Rule && strings.Trim(l.Text, ` ,"'`) == empty {
			lines[i] = lexer.Line{Kind: lexer.Row, Number: l.Number, Format: lines[model].Format, Text: l.Text, Spacer: true}
			lines[i].AddChars(strings.Repeat("-", lines[model].Count()))
		}
	}
	return lines
}

// withSpacesAsBlanks reads a grid that leaves its blanks empty. Only the bars
// can then tell where a digit stands, so they must line up in all rows.
func withSpacesAsBlanks(lines []lexer.Line) []lexer.Line {
	bars, places := barsAndPlaces(lines)
	if places == nil {
		return lines
	}
	filled, gappy := slices.Clone(lines), 0
	for i, l := range lines {
		if l.Kind == lexer.Rule && (lexer.IsRule(l.Text) || !slices.Equal(barColumns(l.Text), bars)) {
			continue
		}
		filled[i] = lexer.Line{Kind: lexer.Row, Number: l.Number, Format: format.Grid, Text: l.Text, Spacer: l.Kind == lexer.Rule}
		for chars, column := []rune(l.Text), 0; column < len(places); column++ {
			if at := places[column]; 0 <= at && at < len(chars) && chars[at] != ' ' {
				filled[i].AddChar(chars[at])
			} else {
				filled[i].AddChar('.')
			}
		}
		if l.Count() < len(places) {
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
		if lexer.IsBar(char) {
			columns = append(columns, column)
		}
	}
	return columns
}

// barsAndPlaces returns the columns of text in which all rows have their bars,
// and those of the cells. Every box has its cells at the offsets where any box has a digit.
func barsAndPlaces(lines []lexer.Line) (bars, places []int) {
	rows := withoutRules(lines)
	if len(rows) == 0 {
		return nil, nil
	}
	bars = barColumns(rows[0].Text)
	if len(bars) < 2 {
		return nil, nil
	}
	pitch, offsets := bars[1]-bars[0], map[int]bool{}
	left, right := bars[0], bars[len(bars)-1] // where the first box starts, and the last ends
	for _, l := range rows {
		if l.Has(lexer.Cell.IsBlank) || l.Numbers || l.Format == format.Candidates || !slices.Equal(barColumns(l.Text), bars) {
			return nil, nil
		}
		for column, char := range []rune(l.Text) {
			if char != ' ' && !lexer.IsBar(char) {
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
	if len(places) > lexer.LongestRow || bars[len(bars)-1]-bars[0] != pitch*(len(bars)-1) {
		return nil, nil
	}
	return bars, places
}
