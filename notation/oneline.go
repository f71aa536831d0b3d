package notation

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

// shortestPuzzle is over half of a classic grid, and longer than an id.
const shortestPuzzle = classicCells/2 + 1

// sideOf returns the size of a grid with so many cells, or 0 if there is none.
func sideOf(cells int) int {
	if side := int(math.Sqrt(float64(cells))); side*side == cells && side >= rules.MinSize && side <= rules.MaxSize {
		return side
	}
	return 0
}

// puzzleWithin looks for a word that is meant as a whole puzzle, among ids,
// ratings and comments. The first one counts even if it is faulty, since a
// later one is likely to be its solution.
func puzzleWithin(text string) (line, bool) {
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if l, ok := longPuzzle(word); ok {
			return l, true
		}
	}
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if l, ok := shortPuzzle(word); ok {
			return l, true
		}
	}
	return line{}, false
}

func endsWord(char rune) bool {
	switch char {
	case ',', ';', ':', '|', '/', '=', '"', '\'', '(', ')', '[', ']', '{', '}', '<', '>', '&':
		return true
	}
	return char <= ' '
}

// longPuzzle reads a word that is too long to be anything but a puzzle.
func longPuzzle(word string) (line, bool) {
	if len(word) < shortestPuzzle {
		return line{}, false
	}
	if len(word) == classicCells*classicSize {
		return sukaku(word), true
	}
	l := line{kind: wholePuzzle}
	strays := l.addPlayed(word)
	if l.problem == "" && l.ifSmall == "" && !l.has(cell.isDash) {
		return l, true
	}
	letters, digits := countOf(l.cells, cell.isLarge), countOf(l.cells, cell.hasDigit)
	if digits-letters < fewestClues {
		strays += countOf(l.cells, cell.isDash)
	}
	if isLarger := sideOf(l.count()) > classicSize || l.count() > classicCells && 2*digits < l.count()+letters; !isLarger {
		strays += letters
	}
	return l, strays <= l.count()/10 || l.count() == classicCells && digits > letters
}

// shortPuzzle reads a word that has the length and the digits of a 4×4 or a 6×6.
func shortPuzzle(word string) (l line, ok bool) {
	side := sideOf(len(word))
	if rulesBySize()[side] == nil || l.addChars(word) > 0 {
		return l, false
	}
	l.sortCells()
	return l, l.kind == wholePuzzle && highestDigit(l.cells) <= side && l.has(cell.hasDigit) && l.has(cell.isBlank)
}

// addPlayed is addChars for a line in which a plus stands before each entry.
func (l *line) addPlayed(word string) (strays int) {
	for i, part := range strings.Split(word, "+") {
		first := l.count()
		if i > 0 && (part == "" || part[0] < '1' || part[0] > '9') {
			l.addChar('+')
			strays++
		}
		if strays += l.addChars(part); i > 0 {
			l.cells[first].entry = l.cells[first].hasDigit()
		}
	}
	return strays
}

// rowSeparators may stand between the rows of a puzzle on one line.
var rowSeparators = []string{"/", `\n`, ",", ";", ":", "|", ".", "-"}

// separatedRows reads a puzzle whose rows follow each other with a separator,
// as all of a line or as a word in it.
func separatedRows(text string) (line, bool) {
	if len(text) <= rules.MinSize*rules.MinSize {
		return line{}, false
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
	return line{}, false
}

var betweenCells = strings.NewReplacer(" ", "", ",", "")

func splitRows(text, separator string) (line, bool) {
	if n := strings.Count(text, separator); n < rules.MinSize-1 || n > rules.MaxSize+1 || len(text) < (n-1)*n {
		return line{}, false
	}
	rows := strings.Split(strings.TrimSuffix(strings.Trim(text, ` "'|`), separator), separator)
	for i := range rows {
		rows[i] = betweenCells.Replace(strings.Trim(rows[i], `"' `))
	}
	fits := func(row string) bool { return utf8.RuneCountInString(row) == len(rows) }
	// A separator that is also a blank counts only if it leaves a perfect square.
	_, isCell := cellOf(rune(separator[0]))
	if fitting := countOf(rows, fits); len(rows) < rules.MinSize || 2*fitting <= len(rows) || isCell && fitting < len(rows) {
		return line{}, false
	}
	l := line{kind: wholePuzzle, inRows: true}
	if l.addChars(strings.Join(rows, "")) > 1 || separator == "|" && len(rows) == rules.MinSize {
		return l, false // words, or the four boxes in a row of a 16×16
	}
	if i := slices.IndexFunc(rows, func(row string) bool { return !fits(row) }); i >= 0 {
		l.complain("has %d cells in row %d, not %d", utf8.RuneCountInString(rows[i]), i+1, len(rows))
	}
	return l, true
}
