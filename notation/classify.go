package notation

import (
	"regexp"
	"strings"
	"unicode"
)

// maxRowText is the length beyond which a line is not looked at again as a row.
const maxRowText = 400

// classify reads a line on its own. With marks, each word of a row is one cell.
func classify(text string, marks bool) line {
	if l, ok := linkWithin(text); ok {
		return l
	}
	text = withoutComment(text)
	l := readLine(text, marks)
	if (l.kind == title || l.kind == wholePuzzle && (l.problem != "" || l.uneven)) && isLabelledRow(text, l.kind == title) {
		l.kind, l.doubtful = row, true
	}
	if l.kind == title || l.kind == wholePuzzle && !l.has(cell.isBlank) {
		l.solution = solutionLabel.MatchString(text)
	}
	if l.kind == title {
		l.remark = isRemark(text)
	}
	if l.kind != wholePuzzle && len(text) <= maxRowText {
		l.text = strings.Clone(text)
	}
	return l
}

// readLine tries each form of a line, the most particular first.
func readLine(text string, marks bool) line {
	if isRule(text) {
		return line{kind: rule}
	}
	if l, ok := marksRow(text, marks); ok {
		return l
	}
	for _, read := range []func(string) (line, bool){sukakuRow, libraryLine, separatedRows, puzzleWithin, delimitedRow} {
		if l, ok := read(text); ok {
			return l
		}
	}
	return spacedRow(text)
}

func isBar(char rune) bool { return char == '|' || char == '!' || '─' <= char && char <= '╿' }

func isAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// isRule reports whether text is a drawn line, such as "*---+---*" or "╟───╢".
func isRule(text string) bool {
	return !strings.ContainsFunc(text, isAlphanumeric) && strings.ContainsAny(text, "-=~─━═┄┈╌")
}

var (
	solutionLabel = regexp.MustCompile(`(?i)^\W*(?:\w+ ){0,2}(?:solution|solved|answer)`)
	// prose matches a statistic ("Difficulty: Easy"), a sentence, or a heading ("Puzzle 2").
	prose = regexp.MustCompile(`^[^{]*\pL\pL:|\pL\pL[.!?]\s*$|^(?i:puzzle|grid|sudoku|game|solution|answer)\W*\d*\s*$`)
	// cellRun matches what is left of a puzzle.
	cellRun = regexp.MustCompile(`[\d.]{12}`)
)

func isRemark(text string) bool { return prose.MatchString(text) && !cellRun.MatchString(text) }
