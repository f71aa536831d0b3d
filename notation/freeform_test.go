package notation_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// decodeOne returns the only puzzle of a text, or the first error.
func decodeOne(text string) (notation.Sheet, error) {
	d := notation.NewDecoder(strings.NewReader(text))
	s, err := d.Decode()
	if _, next := d.Decode(); err == nil && !errors.Is(next, io.EOF) {
		return s, fmt.Errorf("more follows: %w", next)
	}
	return s, err
}

// madeOverlap returns grids with about half of their digits.
func madeOverlap(t *testing.T, grids []rules.Cell) (*rules.Rules, rules.Digits) {
	r := varianttest.Puzzle{Description: rules.Description{Size: 9, Grids: grids}}.Rules(t)
	digits, _, _ := solver.Search(t.Context(), r, make(rules.Digits, r.Len()))
	for _, i := range rand.New(rand.NewPCG(1, 24)).Perm(r.Len())[:r.Len()/2] {
		digits[i] = 0
	}
	return r, digits
}

// typedRows writes a gap for each missing cell, something between two cells and two boxes, and a line between two bands.
func typedRows(r *rules.Rules, digits rules.Digits, gap, between, betweenBoxes, band string) string {
	var text strings.Builder
	for row := range r.Height() {
		if row > 0 && row%3 == 0 {
			text.WriteString(band)
		}
		line := ""
		for col := range r.Width() {
			if col > 0 {
				line += map[bool]string{true: betweenBoxes, false: between}[col%3 == 0]
			}
			if i := r.Index(rules.Cell{Row: uint8(row), Col: uint8(col)}); i >= 0 {
				line += digits[i : i+1].String()
			} else {
				line += gap
			}
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

func TestASamuraiAsPeopleTypeIt(t *testing.T) {
	r, digits := madeOverlap(t, rules.Layouts()[0].Grids)
	tight := typedRows(r, digits, " ", "", "", "")
	for name, text := range map[string]string{
		"tight":           tight,
		"titled":          "Weekend Samurai\n\n" + tight + "\nGood luck!\n",
		"zeros, CRLF":     strings.NewReplacer(".", "0", "\n", "\r\n").Replace(tight),
		"x for a blank":   strings.ReplaceAll(tight, ".", "x"),
		"spaced":          typedRows(r, digits, " ", " ", " ", ""),
		"boxes and bands": typedRows(r, digits, " ", "", " ", "\n"),
		"bars and rules":  typedRows(r, digits, " ", " ", " | ", "------+-------+------\n"),
		"without gaps":    typedRows(r, digits, "", "", "", ""),
		"one space a gap": regexp.MustCompile(" +").ReplaceAllString(tight, " "),
		"dots in gaps":    typedRows(r, digits, ".", "", "", ""),
		"stars in gaps":   typedRows(r, digits, "*", " ", " ", ""),
		"spreadsheet":     strings.ReplaceAll(typedRows(r, digits, "", ",", ",", ""), ".", ""),
		"tabs":            strings.ReplaceAll(typedRows(r, digits, "", "\t", "\t", ""), ".", ""),
		"quoted":          "> " + strings.ReplaceAll(tight, "\n", "\n> "),
		"one line":        digits.String(),
		"441 on a line":   strings.ReplaceAll(typedRows(r, digits, "0", "", "", ""), "\n", ""),
		"rows in JSON":    `{"rules":{"grids":["r1c1","r1c13","r7c7","r13c1","r13c13"]},"givens":["` + strings.ReplaceAll(tight, "\n", `","`) + `"]}`,
	} {
		if s, err := decodeOne(text); err != nil || s.Rules.Title() != "Samurai Sudoku" || !slices.Equal(s.Givens, digits) {
			t.Errorf("%s: got %v, %v", name, s.Givens, err)
		}
	}
	lines := strings.SplitAfter(tight, "\n")
	for want, text := range map[string]string{
		"line 5 has 17 cells, but row 5 of a Samurai has 18": strings.Join(lines[:4], "") + strings.Join(lines[4:], "")[1:],
		"line 1 starts 20 rows that look like a Samurai":     strings.Join(lines[:20], ""),
	} {
		if _, err := decodeOne(text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOtherLayoutsAreToldByTheirGaps(t *testing.T) {
	for _, l := range rules.Layouts() {
		r, digits := madeOverlap(t, l.Grids)
		s, err := decodeOne(typedRows(r, digits, " ", " ", " ", ""))
		if isTold := l.Name != "Butterfly"; isTold && (err != nil || !slices.Equal(s.Rules.Grids(), l.Grids) || !slices.Equal(s.Givens, digits)) {
			t.Errorf("%s: got %v, %v", l.Name, s.Givens, err)
		} else if !isTold && err == nil { // it looks like a 12×12
			t.Errorf("%s was taken for a %s", l.Name, s.Rules.Title())
		}
	}
}

func TestLettersAndOtherScripts(t *testing.T) {
	for _, symbols := range []string{"ABCDEFGHI", "۱۲۳۴۵۶۷۸۹", "١٢٣٤٥٦٧٨٩", "१२३४५६७८९", "一二三四五六七八九", "AEILNRSTX", "ΑΒΓΔΕΖΗΘΙ"} {
		translate := func(text string) string {
			return strings.Map(func(char rune) rune {
				if '1' <= char && char <= '9' {
					return []rune(symbols)[char-'1']
				}
				return char
			}, text)
		}
		for _, text := range []string{sdk, "Wordoku\n" + boxed, puzzle, rows("@,@,@,@,@,@,@,@,@", ""), strings.ReplaceAll(sdk, ".", "0")} {
			text = translate(text)
			for _, text := range []string{text, strings.ToLower(text)} {
				if s, err := decodeOne(text); err != nil || s.Givens.String() != puzzle || string(s.Rules.Symbols()) != symbols {
					t.Errorf("got %v, %v from\n%s", s.Givens, err, text)
				}
			}
		}
	}
	for text, want := range map[string]string{
		"W...\n.O..\n..R.\n....\n": "line 1 starts a 4×4 grid with the 3 symbols ORW, but it needs 4",
		"W..D\n.O..\n..R\n....\n":  "line 3 has 3 cells, not 4",
	} {
		if _, err := decodeOne(text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
