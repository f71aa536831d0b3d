package lexer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A Cell is what a text says about one cell, before the grid's size is known.
type Cell struct {
	Digit uint8
	blank blank // how it is written, if it has neither a digit nor marks
	Entry bool  // the digit is the player's
	Marks rules.Set
}

// A blank is a way to write an empty cell.
type blank uint8

const (
	plainBlank blank = iota + 1
	zeroBlank        // which in a hexadecimal grid is a digit
	dashBlank        // which may as well be part of a date or a rule
)

// PlainBlanks are the characters that can be nothing but an empty cell.
const PlainBlanks = ".?_*xX"

// HasDigit reports whether the cell has a given or an entry.
func (c Cell) HasDigit() bool { return c.Digit != 0 }

// HasMarks reports whether the cell has pencil marks.
func (c Cell) HasMarks() bool { return c.Marks != 0 }

// IsBlank reports whether the cell is empty, however that is written.
func (c Cell) IsBlank() bool { return c.blank != 0 }

// IsZero reports whether the cell is written as 0.
func (c Cell) IsZero() bool { return c.blank == zeroBlank }

// IsDash reports whether the cell is written as a dash.
func (c Cell) IsDash() bool { return c.blank == dashBlank }

// IsLarge reports whether the cell has a digit above 9.
func (c Cell) IsLarge() bool { return c.Digit > rules.ClassicSize }

// HighestDigit is 0 if no cell has one.
func HighestDigit(cells []Cell) (highest int) {
	for _, c := range cells {
		highest = max(highest, int(c.Digit))
	}
	return highest
}

// MixesDashes reports whether dashes stand among other blanks. Then they are something else.
func MixesDashes(cells []Cell) bool {
	return slices.ContainsFunc(cells, Cell.IsDash) && CountOf(cells, Cell.IsDash) < CountOf(cells, Cell.IsBlank)
}

// cellsByChar holds the cell for each character that stands for one. Looking it up,
// unlike comparing, gives the processor no branch to mispredict between digits and blanks.
var cellsByChar = func() (cells [utf8.RuneSelf]Cell) {
	for digit := uint8(1); digit <= rules.MaxSize; digit++ {
		symbol := rules.Digits{digit}.String()
		cells[symbol[0]].Digit, cells[strings.ToLower(symbol)[0]].Digit = digit, digit
	}
	for _, char := range PlainBlanks {
		cells[char].blank = plainBlank
	}
	cells['0'].blank, cells['-'].blank = zeroBlank, dashBlank
	return cells
}()

// CellOf returns the cell that a character stands for.
func CellOf(char rune) (c Cell, ok bool) {
	if char < utf8.RuneSelf {
		if c = cellsByChar[char]; c.Digit|uint8(c.blank) != 0 {
			return c, true
		}
	}
	return Cell{blank: plainBlank}, false
}

const notACell = "has %q, which is neither a digit nor a blank"

// AddChar appends the cell that a character stands for, and reports whether it stands for one.
func (l *Line) AddChar(char rune) bool {
	c, ok := CellOf(char)
	switch {
	case !ok && l.ifSmall != "" && l.Problem == "" && CountOf(l.Cells, Cell.IsBlank) == 0:
		l.Problem = l.ifSmall // a word, whose first letter is the one to name
	case !ok:
		l.Complain(notACell, char)
	case c.IsLarge() && l.ifSmall == "":
		l.ifSmall = fmt.Sprintf(notACell, char)
	}
	l.Cells = append(l.Cells, c)
	return ok
}

// AddChars appends a cell for each character, and returns how many of them are no cell.
func (l *Line) AddChars(text string) (strays int) {
	l.Cells = slices.Grow(l.Cells, len(text))
	for _, char := range text {
		if c, ok := CellOf(char); ok && !c.IsLarge() {
			l.Cells = append(l.Cells, c)
		} else if !l.AddChar(char) {
			strays++
		}
	}
	return strays
}

// blankWords are what programs and people write for an empty cell, when cells stand apart.
var blankWords = []string{"", "-1", "-1.", "-1.0", "none", "null", "nil", "nan", "np.nan", "na", "<na>", "undefined", "nothing"}

var (
	// decimal matches a digit as a data frame or an array of floats prints it.
	decimal = regexp.MustCompile(`^(\d\d?)\.0*(?:e\+00)?$`)
	// twoWide matches a cell of a grid that has room for the numbers up to 16.
	twoWide = regexp.MustCompile(`^(?:0\d|1[0-6]|\.\.|--|__)$`)
)

// AddField appends the cell in a field of its own, and reports whether it holds one.
func (l *Line) AddField(field string) bool {
	if len(field) > 1 {
		field = decimal.ReplaceAllString(field, "$1")
	}
	switch char, size := utf8.DecodeRuneInString(field); {
	case size > 0 && size == len(field):
		return l.AddChar(char)
	case slices.Contains(blankWords, strings.ToLower(field)):
		return l.AddChar('.')
	case !twoWide.MatchString(field):
		l.Complain(severalInOne, field)
		l.AddChar('.')
		return false
	}
	if l.ifSmall == "" {
		l.ifSmall = fmt.Sprintf(severalInOne, field)
	}
	if number, _ := strconv.Atoi(field); number > 0 {
		l.Cells, l.Numbers = append(l.Cells, Cell{Digit: uint8(number)}), true
		return true
	}
	return l.AddChar(rune(field[0]))
}

const severalInOne = "has %.20q in one cell"

// IsField reports whether a word holds one cell.
func IsField(word string) bool { return new(Line).AddField(word) }

// DigitsOf has 0 for each cell without one.
func DigitsOf(cells []Cell) rules.Digits {
	digits := make(rules.Digits, len(cells))
	for i, c := range cells {
		digits[i] = c.Digit
	}
	return digits
}
