package notation

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/internal/codec/table"
	"github.com/sudokuscan/sudokuscan/rules"
)

// idNames are what data sets call the column that names each puzzle.
var idNames = []string{"id", "puzzle_id", "puzzle id", "puzzleid"}

// A csvHeader is what a CSV header said about the lines below it.
type csvHeader struct {
	separator rune // 0 until a header is seen
	columns   int
	column    int      // the one that holds the puzzle, from 0
	idColumn  int      // the one that holds its id, or -1
	records   int      // so far
	names     []string // of the columns, if they are those of our own table
}

func (t *csvHeader) format() Format {
	if t.separator != 0 {
		return CSV
	}
	return Line
}

// startsWithPuzzleField reports whether a line's first field is as long as a
// classic puzzle, is where the puzzle belongs, and is followed by nothing that matters.
func (t *csvHeader) startsWithPuzzleField(raw []byte) bool {
	switch {
	case len(raw) < rules.ClassicCells || len(raw) > source.MaxLine || t.column != 0 || t.idColumn > 0:
		return false
	case len(raw) == rules.ClassicCells:
		return true
	case t.columns > 1:
		return rune(raw[rules.ClassicCells]) == t.separator && bytes.IndexByte(raw, '"') < 0
	}
	return strings.IndexByte(" \t,;", raw[rules.ClassicCells]) >= 0
}

// readRecord reads a header, or a record below one with several columns.
func (d *Decoder) readRecord(text string) (lexer.Line, bool) {
	t := &d.table
	separator := t.separator
	if t.columns < 2 {
		separator = lexer.CommonestSeparator(text)
	} else if strings.Count(text, `"`)%2 == 1 && openQuote.MatchString(text) {
		return d.readLongRecord(text), true
	}
	fields := lexer.SplitFields(text, separator)
	if column := columnOf(jsoncodec.PuzzleNames, fields); column >= 0 && isHeader(text, fields) {
		*t = csvHeader{separator: separator, columns: len(withoutPadding(fields)), column: column, idColumn: columnOf(idNames, fields)}
		if names := lexer.SplitFields(strings.ToLower(text), separator); table.IsHeader(names) {
			t.names = names
		}
		return lexer.Line{Kind: lexer.Header}, true
	}
	if t.columns < 2 {
		return lexer.Line{}, false
	}
	if len(withoutPadding(fields)) == 0 {
		return lexer.Line{Kind: lexer.Gap}, true
	}
	t.records++
	if len(fields) == 1 && lexer.IsRemark(text) || t.isAside(fields) {
		return lexer.Line{Kind: lexer.Gap}, true
	}
	return d.record(fields), true
}

var (
	totalsLabel = regexp.MustCompile(`(?i)^\W*(?:(?:grand |sub)?totals?|sum|summe|count|average|mean|gesamt)\b`)
	// unit matches a word, or a field with nothing to say.
	unit = regexp.MustCompile(`\pL\pL|^\pL?\W*$`)
)

// isAside reports whether a record is a row of totals, or the row of units below the header.
func (t *csvHeader) isAside(fields []string) bool {
	if t.column < len(fields) && len(fields[t.column]) >= rules.MinSize*rules.MinSize {
		return false
	}
	return t.records == 1 && t.names == nil && lexer.CountOf(fields, unit.MatchString) == len(fields) || slices.ContainsFunc(fields[:min(2, len(fields))], totalsLabel.MatchString)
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
func (d *Decoder) readLongRecord(start string) lexer.Line {
	fields, err := lexer.NewCSVReader(&source.Passage{Source: d.source, Text: []byte(start), Budget: source.MaxLine}, d.table.separator).Read()
	if err != nil {
		l := lexer.Line{Kind: lexer.WholePuzzle}
		l.Complain("opens a quoted field that is not closed; the lines up to %d were taken for part of it", d.lineNumber())
		return l
	}
	return d.record(fields)
}

// isHeader tells "puzzle,solution" from a title such as "Puzzles" or
// "Puzzle, easy", and from a puzzle that has the word beside it.
func isHeader(text string, fields []string) bool {
	switch {
	case slices.ContainsFunc(fields, func(field string) bool { return len(field) >= rules.ClassicCells }):
		return false
	case len(fields) == 1:
		return text == strings.ToLower(text)
	default:
		return !strings.Contains(text, ", ") || strings.Contains(strings.ToLower(text), "solution") || columnOf(idNames, fields) >= 0
	}
}

func (d *Decoder) record(fields []string) (l lexer.Line) {
	t := &d.table
	if t.names == nil {
		l = t.puzzleField(fields)
	} else {
		record := table.Record{}
		for i, field := range fields[:min(len(fields), len(t.names))] {
			record[t.names[i]] = field
		}
		l = lexer.GameLine(record.Game(&d.json.parser))
	}
	if t.idColumn >= 0 && t.idColumn < len(fields) {
		l.ID = fields[t.idColumn]
	}
	return l
}

func (t *csvHeader) puzzleField(fields []string) lexer.Line {
	l := lexer.Line{Kind: lexer.WholePuzzle}
	if t.column >= len(fields) {
		l.Complain("has no field %d, where the header puts the puzzle", t.column+1)
		return l
	}
	field := strings.TrimPrefix(strings.TrimSpace(fields[t.column]), "'") // a spreadsheet's mark for text
	if strings.Contains(field, "E+") {
		l.Complain("%v", table.ErrRounded)
	}
	if lexer.SideOf(len(field)) == 0 {
		if rows, ok := lexer.SeparatedRows(strings.ReplaceAll(field, "\n", "/")); ok {
			return rows
		}
	}
	l.AddChars(field)
	return l
}

// withoutPadding drops the empty fields at the end.
func withoutPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}
