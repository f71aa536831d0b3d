package notation

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	longestRow    = 27 // more cells than this are meant as a whole puzzle
	longestNumber = 6  // the most digits in a count of cases, or in a title such as a year
	fewestClues   = 5  // fewer digits among dashes or letters are a heading
)

// sortCells decides whether a line of cells is a row or a whole puzzle.
func (l *line) sortCells() {
	l.kind = row
	if l.count() > longestRow || l.isTinyPuzzle() && countOf(l.cells, cell.hasDigit) > distinctDigits(l.cells) {
		l.kind = wholePuzzle
	}
}

// isTinyPuzzle reports whether a line could be all of a 4×4, which is as long as a row of a 16×16.
func (l *line) isTinyPuzzle() bool {
	return l.count() == rules.MinSize*rules.MinSize && highestDigit(l.cells) <= rules.MinSize
}

func distinctDigits(cells []cell) int {
	var digits rules.Set
	for _, c := range cells {
		if c.hasDigit() {
			digits |= rules.SetOf(c.digit)
		}
	}
	return digits.Len()
}

// delimitedRow reads a line with a field for each cell, where an empty field is
// a blank: a row of a spreadsheet, or of a grid with a bar between all cells.
func delimitedRow(text string) (line, bool) {
	fields, format := cellFields(text)
	if len(fields) < rules.MinSize {
		return line{}, false
	}
	filled := countOf(fields, func(field string) bool { return field != "" })
	l := line{format: format, spacer: filled == 0, doubtful: len(fields) == rules.MinSize}
	strays := countOf(fields, func(field string) bool { return !l.addField(field) })
	l.sortCells()
	switch {
	case l.spacer && l.kind != row:
		return line{kind: gap}, true
	case strays > 0 && l.doubtful:
		return l, false // a title with commas in it
	case strays > 0 && 2*(strays+countOf(l.cells, cell.isLarge)) >= filled:
		l.kind = title
	}
	return l, l.kind != title || filled > 1 || len(fields) == classicSize // else a padded line of another kind
}

func cellFields(text string) ([]string, Format) {
	// Runs of bars count as one, as in "|| 5 | 3 |   ||". With few bars they part boxes, not cells.
	boxed := strings.FieldsFunc(strings.TrimSpace(text), isBar)
	if len(boxed) > rules.MinSize && !holdBoxes(boxed) {
		return splitFields(strings.Join(boxed, "|"), '|'), Grid
	}
	return splitFields(text, commonestSeparator(text)), CSV
}

// holdBoxes reports whether the texts between bars hold several cells each.
func holdBoxes(groups []string) bool {
	const fewest = 3
	return 2*countOf(groups, func(group string) bool {
		group = strings.TrimSpace(group)
		return len(group) >= fewest && !isField(group)
	}) > len(groups)
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(char rune) bool { return unicode.IsSpace(char) || isBar(char) })
}

// spacedRow reads cells that stand together, or apart with spaces and bars.
func spacedRow(text string) line {
	text = strings.Trim(strings.TrimSuffix(strings.Trim(text, " \t,;\"'+\\"), `\n`), " ")
	words := wordsOf(text)
	switch {
	case strings.Trim(text, "[]{}(),; ") == "":
		return line{kind: gap}
	case len(words) == 0:
		return line{kind: rule}
	}
	l := line{format: spacedFormat(text)}
	if areFields(words) {
		for _, word := range words {
			l.addField(word)
		}
	} else {
		l.addChars(strings.Join(words, ""))
		l.uneven = !allEqual(slices.Values(words), utf8.RuneCountInString)
		l.inRows = len(words)*len(words) == l.count()
	}
	l.uneven = l.uneven || !evenlyBoxed(text)
	l.sortCells()
	l.weighAsTitle(text)
	return l
}

// areFields reports whether each word is one cell, though some are longer than a character.
func areFields(words []string) bool {
	apart := len(words) >= classicSize || len(words) >= rules.MinSize && slices.Contains(words, "-1") && !slices.Contains(words, "-")
	return apart && !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && !isField(word) })
}

// weighAsTitle decides about a line that may be no cells at all: a number, or one with letters or dashes.
func (l *line) weighAsTitle(text string) {
	odd := 0
	if (l.problem != "" || l.ifSmall != "" || l.has(cell.isDash)) && !l.numbers {
		odd = countOf([]rune(strings.Join(wordsOf(text), "")), func(char rune) bool {
			c, ok := cellOf(char)
			return !ok || c.isLarge() || c.isDash()
		})
	}
	if value, err := strconv.Atoi(text); err == nil && len(text) <= longestNumber && odd == 0 {
		l.isNumber, l.value = true, value
	} else if odd == 0 || odd == 1 && l.count() == classicSize {
		return
	}
	digits := countOf(l.cells, cell.hasDigit)
	if mixesDashes(l.cells) {
		l.complain(notACell, '-')
	}
	l.doubtful = true
	if l.problem != "" || l.count() < rules.MinSize || countOf(l.cells, cell.isLarge) == l.count() || l.count() > longestRow && digits < fewestClues {
		l.kind = title
	}
}

// evenlyBoxed reports whether there are equally many words between any two bars.
// Otherwise a cell missing from one box may be hidden by one extra in another.
func evenlyBoxed(text string) bool {
	return allEqual(strings.FieldsFuncSeq(text, isBar), func(box string) int { return len(strings.Fields(box)) })
}

// allEqual reports whether the groups that are not empty have one size.
func allEqual(groups iter.Seq[string], sizeOf func(string) int) bool {
	size := 0
	for group := range groups {
		n := sizeOf(group)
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
