package lexer

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The limits by which a row is told from other lines.
const (
	LongestRow    = 27 // more cells than this are meant as a whole puzzle
	longestNumber = 6  // the most digits in a count of cases, or in a title such as a year
	fewestClues   = 5  // fewer digits among dashes or letters are a heading
)

// SortCells decides whether a line of cells is a row or a whole puzzle.
func (l *Line) SortCells() {
	l.Kind = Row
	if l.Count() > LongestRow || l.IsTinyPuzzle() && CountOf(l.Cells, Cell.HasDigit) > distinctDigits(l.Cells) {
		l.Kind = WholePuzzle
	}
}

// IsTinyPuzzle reports whether a line could be all of a 4×4, which is as long as a row of a 16×16.
func (l *Line) IsTinyPuzzle() bool {
	return l.Count() == rules.MinSize*rules.MinSize && HighestDigit(l.Cells) <= rules.MinSize
}

func distinctDigits(cells []Cell) int {
	var digits rules.Set
	for _, c := range cells {
		if c.HasDigit() {
			digits |= rules.SetOf(c.Digit)
		}
	}
	return digits.Len()
}

// delimitedRow reads a line with a field for each cell, where an empty field is
// a blank: a row of a spreadsheet, or of a grid with a bar between all cells.
func delimitedRow(text string) (Line, bool) {
	fields, suggested := cellFields(text)
	if len(fields) < rules.MinSize {
		return Line{}, false
	}
	filled := CountOf(fields, func(field string) bool { return field != "" })
	l := Line{Format: suggested, Spacer: filled == 0, Doubtful: len(fields) == rules.MinSize}
	strays := CountOf(fields, func(field string) bool { return !l.AddField(field) })
	l.SortCells()
	switch {
	case l.Spacer && l.Kind != Row:
		return Line{Kind: Gap}, true
	case strays > 0 && l.Doubtful:
		return l, false // a title with commas in it
	case strays > 0 && 2*(strays+CountOf(l.Cells, Cell.IsLarge)) >= filled:
		l.Kind = Title
	}
	return l, l.Kind != Title || filled > 1 || len(fields) == rules.ClassicSize // else a padded line of another kind
}

func cellFields(text string) ([]string, format.Format) {
	// Runs of bars count as one, as in "|| 5 | 3 |   ||". With few bars they part boxes, not cells.
	boxed := strings.FieldsFunc(strings.TrimSpace(text), IsBar)
	if len(boxed) > rules.MinSize && !holdBoxes(boxed) {
		return SplitFields(strings.Join(boxed, "|"), '|'), format.Grid
	}
	return SplitFields(text, CommonestSeparator(text)), format.CSV
}

// holdBoxes reports whether the texts between bars hold several cells each.
func holdBoxes(groups []string) bool {
	const fewest = 3
	return 2*CountOf(groups, func(group string) bool {
		group = strings.TrimSpace(group)
		return len(group) >= fewest && !IsField(group)
	}) > len(groups)
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(char rune) bool { return unicode.IsSpace(char) || IsBar(char) })
}

// spacedRow reads cells that stand together, or apart with spaces and bars.
func spacedRow(text string) Line {
	text = strings.Trim(strings.TrimSuffix(strings.Trim(text, " \t,;\"'+\\"), `\n`), " ")
	words := wordsOf(text)
	switch {
	case strings.Trim(text, "[]{}(),; ") == "":
		return Line{Kind: Gap}
	case len(words) == 0:
		return Line{Kind: Rule}
	}
	l := Line{Format: spacedFormat(text)}
	if areFields(words) {
		for _, word := range words {
			l.AddField(word)
		}
	} else {
		l.AddChars(strings.Join(words, ""))
		l.uneven = !allEqual(slices.Values(words), utf8.RuneCountInString)
		l.InRows = len(words)*len(words) == l.Count()
	}
	l.uneven = l.uneven || !evenlyBoxed(text)
	l.SortCells()
	l.weighAsTitle(text)
	return l
}

// areFields reports whether each word is one cell, though some are longer than a character.
func areFields(words []string) bool {
	apart := len(words) >= rules.ClassicSize || len(words) >= rules.MinSize && slices.Contains(words, "-1") && !slices.Contains(words, "-")
	return apart && !slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && !IsField(word) })
}

// weighAsTitle decides about a line that may be no cells at all: a number, or one with letters or dashes.
func (l *Line) weighAsTitle(text string) {
	odd := 0
	if (l.Problem != "" || l.ifSmall != "" || l.Has(Cell.IsDash)) && !l.Numbers {
		odd = CountOf([]rune(strings.Join(wordsOf(text), "")), func(char rune) bool {
			c, ok := CellOf(char)
			return !ok || c.IsLarge() || c.IsDash()
		})
	}
	if value, err := strconv.Atoi(text); err == nil && len(text) <= longestNumber && odd == 0 {
		l.IsNumber, l.Value = true, value
	} else if odd == 0 || odd == 1 && l.Count() == rules.ClassicSize {
		return
	}
	digits := CountOf(l.Cells, Cell.HasDigit)
	if MixesDashes(l.Cells) {
		l.Complain(notACell, '-')
	}
	l.Doubtful = true
	if l.Problem != "" || l.Count() < rules.MinSize || CountOf(l.Cells, Cell.IsLarge) == l.Count() || l.Count() > LongestRow && digits < fewestClues {
		l.Kind = Title
	}
}

// evenlyBoxed reports whether there are equally many words between any two bars.
// Otherwise a cell missing from one box may be hidden by one extra in another.
func evenlyBoxed(text string) bool {
	return allEqual(strings.FieldsFuncSeq(text, IsBar), func(box string) int { return len(strings.Fields(box)) })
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

func spacedFormat(text string) format.Format {
	only := func(chars string) bool { return strings.Trim(text, chars) == "" }
	switch {
	case only("0123456789"):
		return format.POJ
	case strings.Contains(text, " ") && only("123456789? "):
		return format.HDU
	case strings.Contains(text, " ") || strings.ContainsFunc(text, IsBar):
		return format.Grid
	}
	return format.SDK
}
