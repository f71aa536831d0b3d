package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A kind is what a line looks like on its own.
type kind int

const (
	gap         kind = iota // empty, or a comment
	rule                    // drawn between or around rows
	title                   // words
	header                  // the names of a table's columns
	number                  // a short number: a count of cases, or a title
	row                     // meant as nine cells
	wholePuzzle             // meant as 81 cells
)

// A line is one line of text, read without regard to its neighbours.
type line struct {
	kind    kind
	number  int
	format  Format      // the layout that a row suggests
	cells   solver.Grid // the first count are in use
	count   int
	problem string // why the cells cannot be used, even if their count is right
	value   int    // of a number
	spacer  bool   // a row of empty fields
}

// errorFor returns nil if the line holds the wanted number of good cells.
func (l *line) errorFor(want int) error {
	switch {
	case l.problem != "":
		return &SyntaxError{l.number, l.problem}
	case l.count != want:
		return &SyntaxError{l.number, fmt.Sprintf("has %s, not %d", english.Count(l.count, "cell"), want)}
	}
	return nil
}

// add appends the cell that a character stands for, and reports whether it
// stands for one.
func (l *line) add(char rune) bool {
	digit, ok := cellValue(char)
	if !ok && l.problem == "" {
		l.problem = fmt.Sprintf("has %q, which is neither a digit nor a blank", char)
	}
	if l.count < len(l.cells) {
		l.cells[l.count] = digit
	}
	l.count++
	return ok
}

// addAll appends every character, and returns how many of them are no cell.
func (l *line) addAll(text string) (strays int) {
	for _, char := range text {
		if !l.add(char) {
			strays++
		}
	}
	return strays
}

// cellValue returns the digit that a character stands for, or 0 for a blank.
func cellValue(char rune) (digit uint8, ok bool) {
	if char < utf8.RuneSelf && cellCodes[char] != 0 {
		return cellCodes[char] - 1, true
	}
	return 0, false
}

// cellCodes holds a cell's value plus one. Looking it up, unlike comparing,
// gives the processor no branch to mispredict between digits and blanks.
var cellCodes = [utf8.RuneSelf]uint8{
	'0': 1, '.': 1, '?': 1, '_': 1, '*': 1, 'x': 1, 'X': 1,
	'1': 2, '2': 3, '3': 4, '4': 5, '5': 6, '6': 7, '7': 8, '8': 9, '9': 10,
}

// classify reads a line. The table remembers a header for the lines below it.
func (t *table) classify(raw []byte) line {
	if len(raw) > maxLine {
		return line{kind: wholePuzzle, problem: "is longer than 64 KiB"}
	}
	if l, ok := bareLine(raw); ok && t.column == 0 {
		return l
	}
	text := tidy(string(raw))
	if l, ok := t.record(text); ok {
		return l
	}
	text, _, _ = strings.Cut(text, "#")
	if l, ok := puzzleWithin(text); ok {
		return l
	}
	if isRule(text) {
		return line{kind: rule}
	}
	if l, ok := delimitedRow(text); ok {
		return l
	}
	return spacedRow(text)
}

// bareLine is the short cut for the commonest line: 81 cells and nothing else.
func bareLine(raw []byte) (l line, ok bool) {
	if len(raw) != len(l.cells) {
		return l, false
	}
	for i, char := range raw {
		if l.cells[i], ok = cellValue(rune(char)); !ok {
			return l, false
		}
	}
	l.kind, l.count = wholePuzzle, len(raw)
	return l, true
}

// lookalikes undoes what word processors do to typed text, and drops the
// invisible characters that come along with pasted text.
var lookalikes = strings.NewReplacer("…", "...", "·", ".", "\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "")

// tidy returns a line in plain characters, or nothing if it is a comment.
func tidy(text string) string {
	if strings.ContainsFunc(text, func(char rune) bool { return char < ' ' || char > '~' }) {
		text = lookalikes.Replace(width.Fold.String(text))
	}
	start := strings.TrimLeft(text, " \t\"")
	for _, mark := range []string{"#", "//", "```"} {
		if strings.HasPrefix(start, mark) {
			return ""
		}
	}
	return text
}

// puzzleWithin looks for a word that is meant as a whole puzzle, among ids,
// ratings and comments. The first one counts even if it is faulty, since a
// later one is likely to be its solution.
func puzzleWithin(text string) (line, bool) {
	const shortest = 41 // over half a grid, and longer than an id
	endsWord := func(char rune) bool { return char <= ' ' || strings.ContainsRune(`,;:|/="'()[]`, char) }
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if len(word) < shortest {
			continue
		}
		l := line{kind: wholePuzzle}
		strays := l.addAll(word)
		if strays <= l.count/10 || l.count == len(l.cells) && strings.ContainsAny(word, "123456789") {
			return l, true
		}
	}
	return line{}, false
}

func isBar(char rune) bool { return char == '|' || char == '!' || '─' <= char && char <= '╿' }

// isRule reports whether text is a drawn line, such as "*---+---*" or "╟───╢".
func isRule(text string) bool {
	return strings.ContainsAny(text, "-=–—─━═┄┈╌") &&
		!strings.ContainsFunc(text, func(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) })
}

// spacedRow reads cells that stand together, or apart with spaces and bars.
func spacedRow(text string) line {
	text = strings.Trim(text, " \t,;\"")
	words := strings.FieldsFunc(text, func(char rune) bool { return unicode.IsSpace(char) || isBar(char) })
	var l line
	strays := l.addAll(strings.Join(words, ""))
	value, err := strconv.Atoi(text)
	switch {
	case text == "":
		return line{kind: gap}
	case l.count == 0:
		return line{kind: rule}
	case err == nil && len(text) <= 6 && strays == 0:
		l.kind, l.value = number, value
		return l
	case strays > 1, strays == 1 && l.count != 9:
		l.kind = title
		return l
	}
	l.kind, l.format = kindFor(l.count), spacedFormat(text)
	if (l.count == 9 || l.count == 81) && (!evenlySized(words) || !evenlySized(strings.FieldsFunc(text, isBar))) {
		l.problem = "has its cells in groups of unequal size"
	}
	return l
}

func kindFor(cells int) kind {
	if cells > 27 {
		return wholePuzzle
	}
	return row
}

// evenlySized reports whether the groups that hold cells hold equally many.
// Otherwise a cell missing from one group may be hidden by one extra in another.
func evenlySized(groups []string) bool {
	size := 0
	for _, group := range groups {
		n := utf8.RuneCountInString(strings.Join(strings.Fields(group), ""))
		if n != 0 && size != 0 && n != size {
			return false
		}
		size = max(size, n)
	}
	return true
}

func spacedFormat(text string) Format {
	only := func(chars string) bool { return strings.Trim(text, chars) == "" }
	switch {
	case only("0123456789"):
		return POJ
	case strings.Contains(text, " ") && only("123456789? "):
		return HDU
	case strings.Contains(text, " ") || strings.ContainsFunc(text, isBar):
		return Grid
	}
	return SDK
}
