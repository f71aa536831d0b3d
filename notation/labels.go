package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	// rowLabel matches a row that starts with "A |", "1:", "r1", "Row 1." or the like.
	rowLabel = regexp.MustCompile(`^[ |│║"]*(?i:(?:row|r) ?)?(\d\d?|[A-Za-z])"?(?:[:)]|\. | *[,;\t]|([ |│║┃]))(.*)$`)
	// columnPrefix matches the start of "c1" or "Col 1".
	columnPrefix = regexp.MustCompile(`(?i)\b(?:column|col) ?|\bc\B`)
)

// cutLabel divides a row into the place that its label names, and the rest.
func cutLabel(text string) (label, rest string, ok bool) {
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
	label, rest, ok := cutLabel(text)
	if !ok {
		return false
	}
	l := readLine(strings.TrimSuffix(strings.TrimRight(rest, " "), " "+label), false)
	isRow := l.kind == row && l.problem == "" && (l.count() >= rules.MinSize || strings.ContainsFunc(rest, isBar))
	return l.format == Candidates || isTitle && (isRow || l.kind == rule)
}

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
func isColumnLabels(l *line, columns int) bool {
	labels := strings.FieldsFunc(columnPrefix.ReplaceAllString(l.text, ""), func(char rune) bool { return !isAlphanumeric(char) })
	if len(labels) != columns {
		labels = strings.Split(strings.Join(labels, ""), "")
	}
	return len(labels) == columns && countsUp(labels)
}

// withoutLabels takes the labels off the rows and columns of one grid. Digits
// are labels only if they count up, and the grid is square only without them.
func withoutLabels(lines []line) []line {
	var at []int // where the rows are
	for i := range lines {
		if lines[i].kind != rule {
			at = append(at, i)
		}
	}
	if len(at) < rules.MinSize || len(at) > rules.MaxSize+2 {
		return lines
	}
	first, last := at[0], at[len(at)-1]
	isEmptyHeading := lines[first].spacer && lines[first+1].kind == rule // of a Markdown table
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

func isSquare(lines []line) bool {
	rows := withoutRules(withDashRows(withSpacesAsBlanks(lines)))
	return len(rows) > 0 && commonestWidth(rows) == len(rows)
}

// withoutRowLabels reads rows again without their labels, or returns nil if they have none.
func withoutRowLabels(lines []line) []line {
	var labels, rests []string
	onBothSides := true
	for _, l := range withoutRules(lines) {
		label, rest, ok := cutLabel(l.text)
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
		if bare[i].kind == rule {
			continue
		}
		text := rests[0]
		if onBothSides {
			text = strings.TrimSuffix(strings.TrimRight(text, " "), labels[0])
		}
		bare[i] = readLine(text, false)
		bare[i].number, bare[i].text, labels, rests = lines[i].number, text, labels[1:], rests[1:]
	}
	return bare
}
