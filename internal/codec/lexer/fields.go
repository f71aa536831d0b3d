package lexer

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
)

// CommonestSeparator is a comma, a semicolon or a tab.
func CommonestSeparator(text string) rune {
	return slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
}

// NewCSVReader returns one that ignores the spaces before a field.
func NewCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	return reader
}

// SplitFields splits one line of CSV, and trims each field.
func SplitFields(text string, separator rune) []string {
	fields := strings.Split(text, string(separator))
	if strings.Contains(text, `"`) {
		quoted := NewCSVReader(strings.NewReader(text), separator)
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
