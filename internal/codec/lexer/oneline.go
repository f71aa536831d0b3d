package lexer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

// shortestPuzzle is over half of a classic grid, and longer than an id.
const shortestPuzzle = rules.ClassicCells/2 + 1

// PuzzleWithin looks for a word that is meant as a whole puzzle, among ids,
// ratings and comments. The first one counts even if it is faulty, since a
// later one is likely to be its solution.
func PuzzleWithin(text string) (Line, bool) {
	for word := range strings.FieldsFuncSeq(text, EndsWord) {
		if l, ok := longPuzzle(word); ok {
			return l, true
		}
	}
	for word := range strings.FieldsFuncSeq(text, EndsWord) {
		if l, ok := shortPuzzle(word); ok {
			return l, true
		}
	}
	return Line{}, false
}

// idBefore returns the word before a puzzle, if it is the line's first and has a figure, as a label such as "Puzzle:" has not.
func idBefore(text string) string {
	id := ""
	for word := range strings.FieldsFuncSeq(text, EndsWord) {
		switch isPuzzle := len(word) >= shortestPuzzle; {
		case isPuzzle && strings.ContainsAny(id, "0123456789"):
			return strings.Clone(id)
		case isPuzzle || id != "":
			return ""
		}
		id = word
	}
	return ""
}

// EndsWord reports whether a character cannot be part of a puzzle that is written as one word.
func EndsWord(char rune) bool {
	switch char {
	case ',', ';', ':', '|', '/', '=', '"', '\'', '(', ')', '[', ']', '{', '}', '<', '>', '&':
		return true
	}
	return char <= ' '
}

// longPuzzle reads a word that is too long to be anything but a puzzle.
func longPuzzle(word string) (Line, bool) {
	if len(word) < shortestPuzzle {
		return Line{}, false
	}
	if len(word) == rules.ClassicCells*rules.ClassicSize {
		return sukaku(word), true
	}
	l := Line{Kind: WholePuzzle}
	strays := l.addPlayed(word)
	if l.Problem == "" && l.ifSmall == "" && !l.Has(Cell.IsDash) {
		return l, true
	}
	letters, digits := CountOf(l.Cells, Cell.IsLarge), CountOf(l.Cells, Cell.HasDigit)
	if digits-letters < fewestClues {
		strays += CountOf(l.Cells, Cell.IsDash)
	}
	if isLarger := SideOf(l.Count()) > rules.ClassicSize || l.Count() > rules.ClassicCells && 2*digits < l.Count()+letters; !isLarger {
		strays += letters
	}
	return l, strays <= l.Count()/10 || l.Count() == rules.ClassicCells && digits > letters
}

// shortPuzzle reads a word that has the length and the digits of a 4×4 or a 6×6.
func shortPuzzle(word string) (l Line, ok bool) {
	side := SideOf(len(word))
	if rulesBySize()[side] == nil || l.AddChars(word) > 0 {
		return l, false
	}
	l.SortCells()
	return l, l.Kind == WholePuzzle && HighestDigit(l.Cells) <= side && l.Has(Cell.HasDigit) && l.Has(Cell.IsBlank)
}

// addPlayed is addChars for a line in which a plus stands before each entry.
func (l *Line) addPlayed(word string) (strays int) {
	for i, part := range strings.Split(word, "+") {
		first := l.Count()
		if i > 0 && (part == "" || part[0] < '1' || part[0] > '9') {
			l.AddChar('+')
			strays++
		}
		if strays += l.AddChars(part); i > 0 {
			l.Cells[first].Entry = l.Cells[first].HasDigit()
		}
	}
	return strays
}

// rowSeparators may stand between the rows of a puzzle on one line.
var rowSeparators = []string{"/", `\n`, ",", ";", ":", "|", ".", "-"}

// SeparatedRows reads a puzzle whose rows follow each other with a separator,
// as all of a line or as a word in it.
func SeparatedRows(text string) (Line, bool) {
	if len(text) <= rules.MinSize*rules.MinSize {
		return Line{}, false
	}
	for _, separator := range rowSeparators {
		if strings.Count(text, separator) < rules.MinSize-1 {
			continue
		}
		if l, ok := splitRows(text, separator); ok {
			return l, true
		}
		for word := range strings.FieldsSeq(text) {
			if l, ok := splitRows(word, separator); ok {
				return l, true
			}
		}
	}
	return Line{}, false
}

var betweenCells = strings.NewReplacer(" ", "", ",", "")

func splitRows(text, separator string) (Line, bool) {
	if n := strings.Count(text, separator); n < rules.MinSize-1 || n > rules.MaxSize+1 || len(text) < (n-1)*n {
		return Line{}, false
	}
	rows := strings.Split(strings.TrimSuffix(strings.Trim(text, ` "'|`), separator), separator)
	for i := range rows {
		rows[i] = betweenCells.Replace(strings.Trim(rows[i], `"' `))
	}
	fits := func(row string) bool { return utf8.RuneCountInString(row) == len(rows) }
	// A separator that is also a blank counts only if it leaves a perfect square.
	_, isCell := CellOf(rune(separator[0]))
	if fitting := CountOf(rows, fits); len(rows) < rules.MinSize || 2*fitting <= len(rows) || isCell && fitting < len(rows) {
		return Line{}, false
	}
	l := Line{Kind: WholePuzzle, InRows: true}
	if l.AddChars(strings.Join(rows, "")) > 1 || separator == "|" && len(rows) == rules.MinSize {
		return l, false // words, or the four boxes in a row of a 16×16
	}
	if i := slices.IndexFunc(rows, func(row string) bool { return !fits(row) }); i >= 0 {
		l.Complain("has %d cells in row %d, not %d", utf8.RuneCountInString(rows[i]), i+1, len(rows))
	}
	return l, true
}
