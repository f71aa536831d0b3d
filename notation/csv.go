package notation

import (
	"bytes"
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"
)

// puzzleNames are what data sets and APIs call a puzzle, as a column or as a key.
var puzzleNames = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "clues"}

// idNames are what they call the column that names each puzzle.
var idNames = []string{"id", "puzzle_id", "puzzle id", "puzzleid"}

// A table is what a CSV header said about the lines below it.
type table struct {
	separator rune // 0 until a header is seen
	columns   int
	column    int // the one that holds the puzzle, from 0
	idColumn  int // the one that holds its id, or -1
}

func (t *table) format() Format {
	if t.separator != 0 {
		return CSV
	}
	return Line
}

// startsWithPuzzleField reports whether a line's first field is as long as a
// classic puzzle, is where the puzzle belongs, and is followed by nothing that matters.
func (t *table) startsWithPuzzleField(raw []byte) bool {
	switch {
	case len(raw) < classicCells || len(raw) > maxLine || t.column != 0 || t.idColumn > 0:
		return false
	case len(raw) == classicCells:
		return true
	case t.columns > 1:
		return rune(raw[classicCells]) == t.separator && bytes.IndexByte(raw, '"') < 0
	}
	return strings.IndexByte(" \t,;", raw[classicCells]) >= 0
}

// readRecord reads a header, or a record below one with several columns.
func (d *Decoder) readRecord(text string) (line, bool) {
	t := &d.table
	separator := t.separator
	if t.columns < 2 {
		separator = commonestSeparator(text)
	} else if strings.Count(text, `"`)%2 == 1 && openQuote.MatchString(text) {
		return d.readLongRecord(text), true
	}
	fields := splitFields(text, separator)
	if column := columnOf(puzzleNames, fields); column >= 0 && isHeader(text, fields) {
		*t = table{separator, len(withoutPadding(fields)), column, columnOf(idNames, fields)}
		return line{kind: header}, true
	}
	if t.columns < 2 {
		return line{}, false
	}
	if len(withoutPadding(fields)) == 0 {
		return line{kind: gap}, true
	}
	if len(fields) == 1 && isRemark(text) {
		return line{kind: gap}, true
	}
	return t.record(fields), true
}

// columnOf returns the first field that is one of some names, or -1.
func columnOf(names, fields []string) int {
	return slices.IndexFunc(fields, func(field string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(field, name) })
	})
}

// openQuote matches a line that ends inside a quoted field.
var openQuote = regexp.MustCompile(`(?:^|[,;\t]) *"(?:[^"]|"")*$`)

// readLongRecord reads a record that has a line break in a quoted field.
func (d *Decoder) readLongRecord(start string) line {
	fields, err := newCSVReader(&passage{source: d.source, text: []byte(start), budget: maxLine}, d.table.separator).Read()
	if err != nil {
		l := line{kind: wholePuzzle}
		l.complain("opens a quoted field that is not closed; the lines up to %d were taken for part of it", d.lineNumber())
		return l
	}
	return d.table.record(fields)
}

// isHeader tells "puzzle,solution" from a title such as "Puzzles" or
// "Puzzle, easy", and from a puzzle that has the word beside it.
func isHeader(text string, fields []string) bool {
	switch {
	case slices.ContainsFunc(fields, func(field string) bool { return len(field) >= classicCells }):
		return false
	case len(fields) == 1:
		return text == strings.ToLower(text)
	default:
		return !strings.Contains(text, ", ") || strings.Contains(strings.ToLower(text), "solution") || columnOf(idNames, fields) >= 0
	}
}

func (t *table) record(fields []string) line {
	l := t.puzzleField(fields)
	if t.idColumn >= 0 && t.idColumn < len(fields) {
		l.id = fields[t.idColumn]
	}
	return l
}

func (t *table) puzzleField(fields []string) line {
	l := line{kind: wholePuzzle}
	if t.column >= len(fields) {
		l.complain("has no field %d, where the header puts the puzzle", t.column+1)
		return l
	}
	field := strings.TrimPrefix(strings.TrimSpace(fields[t.column]), "'") // a spreadsheet's mark for text
	if strings.Contains(field, "E+") {
		l.complain("has a puzzle that a spreadsheet rounded to a number: import that column as text")
	}
	if sideOf(len(field)) == 0 {
		if rows, ok := separatedRows(strings.ReplaceAll(field, "\n", "/")); ok {
			return rows
		}
	}
	l.addChars(field)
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

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	return reader
}

// splitFields splits one line of CSV, and trims each field.
func splitFields(text string, separator rune) []string {
	fields := strings.Split(text, string(separator))
	if strings.Contains(text, `"`) {
		quoted := newCSVReader(strings.NewReader(text), separator)
		quoted.LazyQuotes = true
		if record, err := quoted.Read(); err == nil {
			fields = record
		}
	}
	for i, field := range fields {
		fields[i] = strings.Trim(field, " \t\"")
	}
	return fields
}
