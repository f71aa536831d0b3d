package lexer

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file unpacks the puzzles in other sites' links.

var (
	exchangeCode = regexp.MustCompile(`^\d*[A-Za-x][\dA-Za-x]*$`)
	wikiCode     = regexp.MustCompile(`^(?:S9B[\da-z]*|\d*[a-v][\da-v]{100,})$`)
)

// packedLink reports whether a link has its puzzle packed in a way that is known.
func packedLink(target *url.URL) (Line, bool) {
	l, fields := Line{Kind: WholePuzzle}, target.Query()
	switch host := strings.TrimPrefix(strings.ToLower(target.Hostname()), "www."); {
	case host == "sudokuexchange.com" && exchangeCode.MatchString(fields.Get("s")):
		l.AddChars(unpackExchange(fields.Get("s")))
	case host == "sudokuwiki.org" && strings.EqualFold(target.Path, "/sudoku.htm") && wikiCode.MatchString(fields.Get("bd")):
		l.Cells = unpackWiki(fields.Get("bd"))
	default:
		return l, false
	}
	if l.Count() != rules.ClassicCells {
		l.Complain("%v", ErrDamagedLink)
	}
	return l, true
}

// unpackExchange reads Sudoku Exchange's short form. Each character is a number
// in base 62, whose units are a cell's digit and whose tens count the blanks after it.
func unpackExchange(code string) string {
	const figures = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	var cells strings.Builder
	for _, char := range code {
		n := strings.IndexRune(figures, char)
		cells.WriteString(figures[n%10:][:1] + strings.Repeat("0", n/10))
	}
	return cells.String()
}

// unpackWiki reads either of SudokuWiki's packed forms, which give each cell two characters.
func unpackWiki(code string) (cells []Cell) {
	cellOf := wikiCellA
	if rest, isB := strings.CutPrefix(code, "S9B"); isB {
		code, cellOf = rest, wikiCellB
	}
	for ; len(code) >= 2; code = code[2:] {
		cells = append(cells, cellOf(code[:2]))
	}
	return cells
}

// wikiCellA is in base 32: a bit for each digit that the cell may hold, above one that marks a clue.
func wikiCellA(pair string) Cell {
	n, _ := strconv.ParseUint(pair, 32, 16) // wikiCode has matched
	digits := rules.Set(n >> 1)
	for digit := range digits.All() {
		if digits == rules.SetOf(digit) {
			return Cell{Digit: digit, Entry: n&1 == 0}
		}
	}
	return blankWith(digits)
}

// wikiCellB is in base 36: 1 to 9 for a clue, 10 to 18 for an entry, or else 18 more than the candidates' bits.
func wikiCellB(pair string) Cell {
	const size = rules.ClassicSize
	switch n, _ := strconv.ParseUint(pair, 36, 16); {
	case n == 0:
		return blankWith(0)
	case n <= size:
		return Cell{Digit: uint8(n)}
	case n <= 2*size:
		return Cell{Digit: uint8(n - size), Entry: true}
	default:
		return blankWith(rules.Set(n-2*size) & (1<<size - 1))
	}
}

func blankWith(marks rules.Set) Cell {
	if marks == 0 {
		return Cell{blank: plainBlank}
	}
	return Cell{Marks: marks}
}
