package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan"
)

// A Table lays puzzles out as the rows of a CSV, for scripts and spreadsheets alike.
type Table struct {
	Rated bool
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
		[]string{"rating", "hardest"}, []string{"id", "kind", "solution_rows", "note"})
}

// Row returns that of a puzzle. A spreadsheet rounds a solution as if it were a number,
// so it is there a second time with spaces between its rows, which keep it text.
func (t Table) Row(from Source, a *Answer) []string {
	rating, rows := "", []string{}
	if a.Rating.Hardest != "" {
		rating = strconv.FormatFloat(a.Rating.Value, 'f', 1, 64)
	}
	for row := range slices.Chunk(a.Solution, a.Rules.Size()) {
		rows = append(rows, row.String())
	}
	return t.join(append(from.fields(), string(a.Status), string(a.Difficulty), a.Givens.String(), a.Solution.String()),
		[]string{rating, a.Rating.Hardest}, []string{asText(from.ID), KindOf(a.Rules), strings.Join(rows, " "), a.Warning()})
}

// FailureRow returns the row of an input, a page or a typed puzzle that gave no result.
func (t Table) FailureRow(from Source, failure *sudokuscan.Error) []string {
	return t.join(append(from.fields(), string(failure.Code), "", "", ""),
		[]string{"", ""}, []string{asText(from.ID), "", "", asText(failure.Message)})
}

func (t Table) join(first, rating, last []string) []string {
	if !t.Rated {
		rating = nil
	}
	return slices.Concat(first, rating, last)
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

// asText puts an apostrophe before what a spreadsheet would take for a formula.
func asText(field string) string {
	if start := strings.TrimSpace(field); len(start) > 1 && strings.ContainsAny(start[:1], "=+-@") {
		return "'" + field
	}
	return field
}
