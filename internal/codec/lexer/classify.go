package lexer

import (
	"regexp"
	"strings"
	"unicode"
)

// maxRowText is the length beyond which a line is not looked at again as a row.
const maxRowText = 400

// Classify reads a line on its own. With marks, each word of a row is one cell.
func Classify(text string, marks bool) Line {
	address := addressIn(text)
	if l, ok := linkedPuzzle(address); ok {
		return l
	}
	text = WithoutComment(text)
	l := ReadLine(text, marks)
	if (l.Kind == Title || l.Kind == WholePuzzle && (l.Problem != "" || l.uneven)) && isLabelledRow(text, l.Kind == Title) {
		l.Kind, l.Doubtful = Row, true
	}
	if l.Kind == Title || l.Kind == WholePuzzle && !l.Has(Cell.IsBlank) {
		l.Solution = solutionLabel.MatchString(text)
	}
	if l.Kind == Title {
		l.Remark = IsRemark(text)
	}
	if l.Kind == WholePuzzle {
		l.ID = idBefore(text)
	} else if len(text) <= maxRowText {
		l.Text = strings.Clone(text)
	}
	l.blameLink(address)
	return l
}

// ReadLine tries each form of a line, the most particular first.
func ReadLine(text string, marks bool) Line {
	if IsRule(text) {
		return Line{Kind: Rule}
	}
	if l, ok := marksRow(text, marks); ok {
		return l
	}
	for _, read := range []func(string) (Line, bool){sukakuRow, libraryLine, SeparatedRows, PuzzleWithin, delimitedRow} {
		if l, ok := read(text); ok {
			return l
		}
	}
	return spacedRow(text)
}

// IsBar reports whether a character may be drawn between boxes or cells.
func IsBar(char rune) bool { return char == '|' || char == '!' || '─' <= char && char <= '╿' }

// IsAlphanumeric reports whether a character is a letter or a figure, in any script.
func IsAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// IsRule reports whether text is a drawn line, such as "*---+---*" or "╟───╢".
func IsRule(text string) bool {
	return !strings.ContainsFunc(text, IsAlphanumeric) && strings.ContainsAny(text, "-=~─━═┄┈╌")
}

var (
	solutionLabel = regexp.MustCompile(`(?i)^\W*(?:\w+ ){0,2}(?:solution|solved|answer)`)
	// prose matches a statistic ("Difficulty: Easy"), a sentence, or a heading ("Puzzle 2").
	prose = regexp.MustCompile(`^[^{]*\pL\pL:|\pL\pL[.!?]\s*$|^(?i:puzzle|grid|sudoku|game|solution|answer)\W*\d*\s*$`)
	// cellRun matches what is left of a puzzle.
	cellRun = regexp.MustCompile(`[\d.]{12}`)
)

// IsRemark reports whether a text is prose, and plainly no damaged puzzle.
func IsRemark(text string) bool { return prose.MatchString(text) && !cellRun.MatchString(text) }
