package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A cell is what a text says about one cell, before the grid's size is known.
type cell struct {
	digit uint8
	blank blank // how it is written, if it has neither a digit nor marks
	entry bool  // the digit is the player's
	marks rules.Set
}

// A blank is a way to write an empty cell.
type blank uint8

const (
	plainBlank blank = iota + 1
	zeroBlank        // which in a hexadecimal grid is a digit
	dashBlank        // which may as well be part of a date or a rule
)

// plainBlanks are the characters that can be nothing but an empty cell.
const plainBlanks = ".?_*xX"

func (c cell) hasDigit() bool { return c.digit != 0 }
func (c cell) hasMarks() bool { return c.marks != 0 }
func (c cell) isBlank() bool  { return c.blank != 0 }
func (c cell) isZero() bool   { return c.blank == zeroBlank }
func (c cell) isDash() bool   { return c.blank == dashBlank }
func (c cell) isLarge() bool  { return c.digit > classicSize }

func highestDigit(cells []cell) (highest int) {
	for _, c := range cells {
		highest = max(highest, int(c.digit))
	}
	return highest
}

// mixesDashes reports whether dashes stand among other blanks. Then they are something else.
func mixesDashes(cells []cell) bool {
	return slices.ContainsFunc(cells, cell.isDash) && countOf(cells, cell.isDash) < countOf(cells, cell.isBlank)
}

// cellsByChar holds the cell for each character that stands for one. Looking it up,
// unlike comparing, gives the processor no branch to mispredict between digits and blanks.
var cellsByChar = func() (cells [utf8.RuneSelf]cell) {
	for digit := uint8(1); digit <= rules.MaxSize; digit++ {
		symbol := rules.Digits{digit}.String()
		cells[symbol[0]].digit, cells[strings.ToLower(symbol)[0]].digit = digit, digit
	}
	for _, char := range plainBlanks {
		cells[char].blank = plainBlank
	}
	cells['0'].blank, cells['-'].blank = zeroBlank, dashBlank
	return cells
}()

// cellOf returns the cell that a character stands for.
func cellOf(char rune) (c cell, ok bool) {
	if char < utf8.RuneSelf {
		if c = cellsByChar[char]; c.digit|uint8(c.blank) != 0 {
			return c, true
		}
	}
	return cell{blank: plainBlank}, false
}

const notACell = "has %q, which is neither a digit nor a blank"

// addChar appends the cell that a character stands for, and reports whether it stands for one.
func (l *line) addChar(char rune) bool {
	c, ok := cellOf(char)
	switch {
	case !ok && l.ifSmall != "" && l.problem == "" && countOf(l.cells, cell.isBlank) == 0:
		l.problem = l.ifSmall // a word, whose first letter is the one to name
	case !ok:
		l.complain(notACell, char)
	case c.isLarge() && l.ifSmall == "":
		l.ifSmall = fmt.Sprintf(notACell, char)
	}
	l.cells = append(l.cells, c)
	return ok
}

// addChars appends a cell for each character, and returns how many of them are no cell.
func (l *line) addChars(text string) (strays int) {
	l.cells = slices.Grow(l.cells, len(text))
	for _, char := range text {
		if c, ok := cellOf(char); ok && !c.isLarge() {
			l.cells = append(l.cells, c)
		} else if !l.addChar(char) {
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

// addField appends the cell in a field of its own, and reports whether it holds one.
func (l *line) addField(field string) bool {
	if len(field) > 1 {
		field = decimal.ReplaceAllString(field, "$1")
	}
	switch char, size := utf8.DecodeRuneInString(field); {
	case size > 0 && size == len(field):
		return l.addChar(char)
	case slices.Contains(blankWords, strings.ToLower(field)):
		return l.addChar('.')
	case !twoWide.MatchString(field):
		l.complain(severalInOne, field)
		l.addChar('.')
		return false
	}
	if l.ifSmall == "" {
		l.ifSmall = fmt.Sprintf(severalInOne, field)
	}
	if number, _ := strconv.Atoi(field); number > 0 {
		l.cells, l.numbers = append(l.cells, cell{digit: uint8(number)}), true
		return true
	}
	return l.addChar(rune(field[0]))
}

const severalInOne = "has %.20q in one cell"

// isField reports whether a word holds one cell.
func isField(word string) bool { return new(line).addField(word) }
