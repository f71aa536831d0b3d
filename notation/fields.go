package notation

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// puzzleColumns are the names that data sets give to their column of puzzles.
var puzzleColumns = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "clues"}

// A table is what a CSV header said about the lines below it.
type table struct {
	separator rune // 0 until a header is seen
	columns   int
	column    int // the one that holds the puzzle, from 0
}

func (t *table) format() Format {
	if t.separator != 0 {
		return CSV
	}
	return Line
}

// record reads a header, or a line below one with several columns.
func (t *table) record(text string) (line, bool) {
	separator := t.separator
	if t.columns < 2 {
		separator = commonestSeparator(text)
	}
	fields := splitFields(text, separator)
	column := slices.IndexFunc(fields, func(field string) bool {
		return slices.ContainsFunc(puzzleColumns, func(name string) bool { return strings.EqualFold(field, name) })
	})
	if column >= 0 && isHeader(text, fields) {
		*t = table{separator, len(withoutPadding(fields)), column}
		return line{kind: header}, true
	}
	if t.columns < 2 {
		return line{}, false
	}
	if len(withoutPadding(fields)) == 0 {
		return line{kind: gap}, true
	}
	return t.puzzleField(fields), true
}

// isHeader tells "puzzle,solution" from a title such as "Puzzles" or
// "Puzzle, easy", and from a puzzle that has the word beside it.
func isHeader(text string, fields []string) bool {
	switch {
	case slices.ContainsFunc(fields, func(field string) bool { return len(field) >= 81 }):
		return false
	case len(fields) == 1:
		return text == strings.ToLower(text)
	default:
		return !strings.Contains(text, ", ") || strings.Contains(strings.ToLower(text), "solution")
	}
}

func (t *table) puzzleField(fields []string) line {
	l := line{kind: wholePuzzle}
	if t.column >= len(fields) {
		l.problem = fmt.Sprintf("has no field %d, where the header puts the puzzle", t.column+1)
		return l
	}
	field := strings.TrimPrefix(fields[t.column], "'") // a spreadsheet's mark for text
	if strings.Contains(field, "E+") {
		l.problem = "has a puzzle that a spreadsheet rounded to a number: import that column as text"
	}
	l.addAll(field)
	return l
}

// withoutPadding drops the empty fields at the end.
func withoutPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

func commonestSeparator(text string) rune {
	return slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
}

// splitFields splits one line of CSV, and trims each field.
func splitFields(text string, separator rune) []string {
	fields := strings.Split(text, string(separator))
	if strings.Contains(text, `"`) {
		quoted := csv.NewReader(strings.NewReader(text))
		quoted.Comma, quoted.LazyQuotes, quoted.TrimLeadingSpace = separator, true, separator != '\t'
		if record, err := quoted.Read(); err == nil {
			fields = record
		}
	}
	for i, field := range fields {
		fields[i] = strings.Trim(field, " \t\"")
	}
	return fields
}

// delimitedRow reads a line with a field for each cell, where an empty field is
// a blank: a row of a spreadsheet, or of a grid with a bar between all cells.
func delimitedRow(text string) (line, bool) {
	fields, format := cellFields(text)
	const fewest = 5 // fewer fields are a title with commas in it
	if len(fields) < fewest {
		return line{}, false
	}
	l := line{kind: kindFor(len(fields)), format: format, spacer: len(withoutPadding(fields)) == 0}
	if l.spacer && (len(fields) < 9 || l.kind != row) {
		return line{kind: gap}, true
	}
	strays, filled := 0, 0
	for _, field := range fields {
		if field != "" {
			filled++
		}
		if !l.addField(field) {
			strays++
		}
	}
	if strays > 0 && 2*strays >= filled {
		l.kind = title
	}
	return l, l.kind != title || filled > 1 || len(fields) == 9 // else a padded line of another kind
}

// addField appends the cell in a field, and reports whether it holds one.
func (l *line) addField(field string) bool {
	if field == "" {
		return l.add('.')
	}
	field = strings.TrimSuffix(field, ".0") // as a data frame with blanks saves digits
	char, size := utf8.DecodeRuneInString(field)
	if size > 0 && size == len(field) {
		return l.add(char)
	}
	if l.problem == "" {
		l.problem = fmt.Sprintf("has %.20q in one cell", field)
	}
	l.add('.')
	return false
}

func cellFields(text string) ([]string, Format) {
	// Runs of bars count as one, as in "|| 5 | 3 |   ||".
	if boxed := strings.FieldsFunc(strings.TrimSpace(text), isBar); len(boxed) > 4 {
		return splitFields(strings.Join(boxed, "|"), '|'), Grid
	}
	return splitFields(text, commonestSeparator(text)), CSV
}
