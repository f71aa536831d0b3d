package arrange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// columnPrefix matches the start of "c1" or "Col 1".
var columnPrefix = regexp.MustCompile(`(?i)\b(?:column|col) ?|\bc\B`)

// countsUp reports whether labels run 1, 2, 3, or from 0, or from A. Letters may skip I.
func countsUp(labels []string) bool {
	alphabet := "ABCDEFGHIJKLMNOPQ"
	var fromZero, fromOne string
	for i := range labels {
		fromZero, fromOne = fromZero+strconv.Itoa(i), fromOne+strconv.Itoa(i+1)
	}
	all := strings.ToUpper(strings.Join(labels, ""))
	return all == fromZero || all == fromOne || strings.HasPrefix(alphabet, all) || strings.HasPrefix(strings.Replace(alphabet, "I", "", 1), all)
}

// isColumnLabels reports whether a line names so many columns.
func isColumnLabels(l *lexer.Line, columns int) bool {
	labels := strings.FieldsFunc(columnPrefix.ReplaceAllString(l.Text, ""), func(char rune) bool { return !lexer.IsAlphanumeric(char) })
	if len(labels) != columns {
		labels = strings.Split(strings.Join(labels, ""), "")
	}
	return len(labels) == columns && countsUp(labels)
}

// withoutLabels takes the labels off the rows and columns of one grid. Digits
// are labels only if they count up, and the grid is square only without them.
func withoutLabels(lines []lexer.Line) []lexer.Line {
	var at []int // where the rows are
	for i := range lines {
		if lines[i].Kind != lexer.Rule {
			at = append(at, i)
		}
	}
	if len(at) < rules.MinSize || len(at) > rules.MaxSize+2 {
		return lines
	}
	first, last := at[0], at[len(at)-1]
	isEmptyHeading := lines[first].Spacer && lines[first+1].Kind == lexer.Rule // of a Markdown table
	for _, frame := range []struct {
		fits       bool
		start, end int
	}{
		{isColumnLabels(&lines[first], len(at)-2) && isColumnLabels(&lines[last], len(at)-2), first + 1, last},
		{isColumnLabels(&lines[first], len(at)-1) || isEmptyHeading, first + 1, len(lines)},
		{true, 0, len(lines)},
	} {
		if !frame.fits {
			continue
		}
		inner := lines[frame.start:frame.end]
		if bare := withoutRowLabels(inner); isSquare(bare) {
			return bare
		}
		if isSquare(inner) {
			return inner
		}
	}
	return lines
}

func isSquare(lines []lexer.Line) bool {
	rows := withoutRules(withDashRows(withSpacesAsBlanks(lines)))
	return len(rows) > 0 && CommonestWidth(rows) == len(rows)
}

// withoutRowLabels reads rows again without their labels, or returns nil if they have none.
func withoutRowLabels(lines []lexer.Line) []lexer.Line {
	var labels, rests []string
	onBothSides := true
	for _, l := range withoutRules(lines) {
		label, rest, ok := lexer.CutLabel(l.Text)
		if !ok {
			return nil
		}
		labels, rests = append(labels, label), append(rests, rest)
		onBothSides = onBothSides && strings.HasSuffix(strings.TrimSpace(rest), label)
	}
	if !countsUp(labels) {
		return nil
	}
	bare := slices.Clone(lines)
	for i := range bare {
		if bare[i].Kind == lexer.Rule {
			continue
		}
		text := rests[0]
		if onBothSides {
			text = strings.TrimSuffix(strings.TrimRight(text, " "), labels[0])
		}
		bare[i] = lexer.ReadLine(text, false)
		bare[i].Number, bare[i].Text, labels, rests = lines[i].Number, text, labels[1:], rests[1:]
	}
	return bare
}
