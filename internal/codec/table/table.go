// Package table is the codec for a CSV with a row for each puzzle, which is made to survive a spreadsheet.
// Version 2 is known by its column "rules". Version 1 has only the name of a puzzle's kind.
package table

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// ByteOrderMark comes first, or a spreadsheet would not take the text for UTF-8.
const ByteOrderMark = "\ufeff"

// A Table lays puzzles out as rows.
type Table struct {
	Rated, Counted bool
}

// A Source says where the puzzle of a row comes from. What does not apply is zero.
type Source struct {
	File       string
	Page, Line int
	ID         string
}

// Header returns the names of the columns.
func (t Table) Header() []string {
	return t.join([]string{"file", "page", "line", "status", "difficulty", "givens", "solution"},
		[]string{"rating", "hardest"}, []string{"solutions", "open"}, []string{"id", "kind", "rules", "note", "game"})
}

// Row returns that of a puzzle.
func (t Table) Row(from Source, a *game.Answer) []string {
	var rating, solutions, open, description, rest string
	if a.Tally != nil {
		solutions, open = strconv.Itoa(a.Tally.Solutions), link.FormatCells(a.Tally.Open)
	}
	if a.Rating.Hardest != "" {
		rating = strconv.FormatFloat(a.Rating.Value, 'f', 1, 64)
	}
	if !a.Rules.IsClassic() {
		text, _ := json.Marshal(a.Rules.Describe()) // it has no value that JSON cannot hold
		description = string(text)
	}
	if a.HasDoubts() || a.Entries.Count()+len(a.UncertainMarks)+len(a.CorrectedParts) > 0 || a.VisibleMarks() != nil || a.Oddity != "" && a.Status != game.Solved {
		rest = link.Address(a.Game, "")
	}
	note := english.Join("; ", wording.Warning(a), wording.Repairs(a))
	return t.join(append(from.fields(), string(a.Status), string(a.Difficulty), inRows(a.Rules, a.Givens), inRows(a.Rules, a.Solution)),
		[]string{rating, a.Rating.Hardest}, []string{solutions, open}, []string{asText(from.ID), a.Rules.Title(), description, note, rest})
}

// FailureRow returns the row of an input, a page or a typed puzzle that gave no result.
func (t Table) FailureRow(from Source, failed *failure.Error) []string {
	return t.join(append(from.fields(), string(failed.Code), "", "", ""),
		[]string{"", ""}, []string{"", ""}, []string{asText(from.ID), "", "", asText(failed.Message), ""})
}

func (t Table) join(first, rating, count, last []string) []string {
	if !t.Rated {
		rating = nil
	}
	if !t.Counted {
		count = nil
	}
	return slices.Concat(first, rating, count, last)
}

func (s Source) fields() []string {
	number := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	return []string{asText(s.File), number(s.Page), number(s.Line)}
}

// inRows puts a space between the rows, or a spreadsheet would round the digits as a number.
func inRows(r *rules.Rules, digits rules.Digits) string {
	var rows []string
	for _, row := range r.Rows() {
		if row[1] <= len(digits) {
			rows = append(rows, digits[row[0]:row[1]].String())
		}
	}
	return strings.Join(rows, " ")
}

// asText makes a user's text printable, and puts an apostrophe before what a spreadsheet would take for a formula.
func asText(field string) string {
	field = english.Printable(field)
	if start := strings.TrimSpace(field); len(start) > 1 && strings.ContainsAny(start[:1], "=+-@") {
		return "'" + field
	}
	return field
}
