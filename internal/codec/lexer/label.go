package lexer

import (
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/rules"
)

// rowLabel matches a row that starts with "A |", "1:", "r1", "Row 1." or the like.
var rowLabel = regexp.MustCompile(`^[ |│║"]*(?i:(?:row|r) ?)?(\d\d?|[A-Za-z])"?(?:[:)]|\. | *[,;\t]|([ |│║┃]))(.*)$`)

// CutLabel divides a row into the place that its label names, and the rest.
func CutLabel(text string) (label, rest string, ok bool) {
	parts := rowLabel.FindStringSubmatch(text)
	if parts == nil {
		return "", "", false
	}
	return parts[1], parts[2] + parts[3], true
}

// isLabelledRow reports whether a line is a row of pencil marks after a label.
// If it is no puzzle or row as it stands, any row will do.
func isLabelledRow(text string, isTitle bool) bool {
	if len(text) > maxRowText {
		return false
	}
	label, rest, ok := CutLabel(text)
	if !ok {
		return false
	}
	l := ReadLine(strings.TrimSuffix(strings.TrimRight(rest, " "), " "+label), false)
	isRow := l.Kind == Row && l.Problem == "" && (l.Count() >= rules.MinSize || strings.ContainsFunc(rest, IsBar))
	return l.Format == format.Candidates || isTitle && (isRow || l.Kind == Rule)
}
