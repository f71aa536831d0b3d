package notation_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// rows lays the puzzle out with a pattern, in which each @ is a cell.
func rows(pattern, blank string) string {
	text := strings.Repeat(pattern+"\n", 9)
	for cell := range strings.SplitSeq(puzzle, "") {
		text = strings.Replace(text, "@", strings.Replace(cell, ".", blank, 1), 1)
	}
	return text
}

// edit replaces one line of a text, from 1, with any number of others.
func edit(text string, number int, with ...string) string {
	return strings.Join(slices.Replace(strings.Split(text, "\n"), number-1, number, with...), "\n")
}

var (
	zeros = strings.ReplaceAll(puzzle, ".", "0")
	sdk   = rows("@@@@@@@@@", ".")
	poj   = rows("@@@@@@@@@", "0")
	hdu   = rows("@ @ @ @ @ @ @ @ @", "?")
	sheet = rows("@,@,@,@,@,@,@,@,@", "")
)

// readAll returns the format of each puzzle that equals ours, the digits of any
// other, and the message of each error.
func readAll(text io.Reader) string {
	var got []string
	for r := notation.NewDecoder(text); ; {
		p, err := r.Decode()
		_, recoverable := errors.AsType[*notation.SyntaxError](err)
		switch {
		case errors.Is(err, io.EOF):
			return strings.Join(got, "; ")
		case recoverable:
			got = append(got, err.Error())
		case err != nil:
			return strings.Join(append(got, err.Error()), "; ")
		case p.Givens.String() == puzzle:
			got = append(got, string(p.Format))
		default:
			got = append(got, p.Givens.String())
		}
	}
}

var samples = map[string]struct{ text, want string }{
	"line":               {puzzle, "line"},
	"lines":              {puzzle + "\n\n" + zeros + "\n", "line; line"},
	"every blank":        {"53_*7xX?0" + puzzle[9:], "line"},
	"rating after":       {puzzle + " 11.9/1.2/1.2 by me", "line"},
	"comment after":      {puzzle + "#3", "line"},
	"id first":           {"0000183b305c " + zeros + "  1.2", "line"},
	"count first":        {"2\n" + puzzle + "\n" + puzzle, "line; line"},
	"solution after":     {puzzle + "," + solution, "line"},
	"in a link":          {"https://sudokuexchange.com/play/?s=" + zeros, "line"},
	"nine groups":        {strings.ReplaceAll(sdk, "\n", " "), "line"},
	"81 fields":          {strings.Join(strings.Split(zeros, ""), ","), "line"},
	"ellipses":           {strings.ReplaceAll(puzzle, "...", "…"), "line"},
	"sdk":                {"#A Me\n#D 2 of 123456789\n" + sdk, "sdk"},
	"sdk twice":          {sdk + sdk, "sdk; sdk"},
	"Euler":              {"Grid 01\n" + poj + "Grid 02\n" + poj, "sdk; sdk"},
	"year as title":      {"2024\n" + sdk, "sdk"},
	"date as title":      {"2024-01-05\n" + sdk, "sdk"},
	"double spaced":      {rows("@@@@@@@@@\n", "."), "sdk"},
	"stray empty line":   {edit(sdk, 4, "8...6...3", "") + sdk, "sdk; sdk"},
	"Simple Sudoku":      {"*-----------*\n" + rows("|@@@|@@@|@@@|", ".") + "*-----------*", "grid"},
	"qqwing":             {rows(" @ @ @ | @ @ @ | @ @ @", ".") + "\nNumber of Givens: 30\n", "grid"},
	"box drawing":        {"╔═══╤═══╗\n" + rows("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n╟───┼───╢", " "), "grid"},
	"spaced":             {rows("@ @ @  @ @ @  @ @ @", "0"), "grid"},
	"poj":                {"2\n" + poj + poj, "poj; poj"},
	"poj of no cases":    {"0\n", ""},
	"hdu":                {hdu + "\n" + hdu, "hdu; hdu"},
	"csv":                {"quizzes,solutions\n" + zeros + "," + solution, "csv"},
	"qqwing csv":         {"Puzzle,Solution,\n" + puzzle + "," + solution + ",\n,,\n", "csv"},
	"csv, puzzle last":   {"id;solution;puzzle\n\"a;b\";" + solution + ";\"" + puzzle + "\"", "csv"},
	"csv, fenced":        {"```\npuzzle,solution\n" + puzzle + ",\n```", "csv"},
	"sheet":              {sheet, "csv"},
	"sheet, semicolons":  {strings.ReplaceAll(sheet, ",", ";"), "csv"},
	"sheet, tabs":        {strings.ReplaceAll(sheet, ",", "\t"), "csv"},
	"sheet, quoted":      {rows(`"@","@","@","@","@","@","@","@","@"`, ""), "csv"},
	"sheet, decimals":    {rows("@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0", "0"), "csv"},
	"sheet, padded":      {rows("@,@,@,@,@,@,@,@,@,", ""), "csv"},
	"title, not header":  {"Puzzles\nPuzzle, easy\n" + puzzle, "line"},
	"ten sheets":         {strings.Repeat(sheet+",,,,,,,,\n", 9) + sheet, strings.Repeat("csv; ", 9) + "csv"},
	"sheet, title":       {"Monday,,,,,,,,\n,,,,,,,,\n" + sheet, "csv"},
	"sheet, row of none": {edit(sheet, 1, ",,,,,,,,"), "........." + puzzle[9:]},

	"short line":       {puzzle + "\n" + puzzle[1:] + "\n" + puzzle, "line; line 2 has 80 cells, not 81; line"},
	"short first line": {puzzle[:20] + "\n" + puzzle, "line 1 has 20 cells, not 81; line"},
	"long line":        {puzzle + "1", "line 1 has 82 cells, not 81"},
	"short and rated":  {puzzle[1:] + " 5", "line 1 has 80 cells, not 81"},
	"short and solved": {puzzle[1:] + "," + solution, "line 1 has 80 cells, not 81"},
	"typo":             {"o" + puzzle[1:], "line 1 has 'o', which is neither a digit nor a blank"},
	"words in a list":  {puzzle + "\noops\n" + puzzle, "line; line 2 has 'o', which is neither a digit nor a blank; line"},
	"short row":        {edit(sdk, 4, "8...6..3") + sdk, "line 4 has 8 cells, not 9; sdk"},
	"short and long":   {edit(edit(sdk, 4, "8...6..3"), 5, "4..8.3...1"), "line 4 has 8 cells, not 9"},
	"typos in a row":   {edit(sdk, 4, "8ooo6ooo3"), "line 4 has 'o', which is neither a digit nor a blank"},
	"uneven boxes":     {edit(sdk, 4, "8.|..6.|..3"), "line 4 has its cells in groups of unequal size"},
	"missing row":      {edit(hdu, 4) + "\n" + hdu, "line 1 starts 8 rows, up to line 8, but a grid has 9; hdu"},
	"extra row":        {sdk + "123456789\n\n" + sdk, "line 1 starts 10 rows, up to line 10, but a grid has 9; sdk"},
	"poj missing row":  {"2\n" + edit(poj, 4) + poj, "line 2 starts 17 rows, up to line 18, but a grid has 9"},
	"poj miscounted":   {"2\n" + poj, "poj; line 1 announces 2 cases, but the text holds 1"},
	"csv, no puzzle":   {"puzzle,solution\n," + solution, "line 2 has 0 cells, not 81"},
	"sheet, bad field": {edit(sheet, 2, "6,,,n/a,,,,,"), `line 2 has "n/a" in one cell`},
	"sheet, shifted":   {edit(sheet, 1, "5,3,,,,7,,,,"), "line 1 has 10 cells, not 9"},
	"sheet, indented":  {rows(",@,@,@,@,@,@,@,@,@", ""), "line 1 has 10 cells, not 9"},
	"prose":            {"\nHello\nthere", "line 2 has 'H', which is neither a digit nor a blank"},
	"only a comment":   {"# soon", "line 1 ends the text, which holds no puzzle"},
	"binary":           {"\x7fELF\x00\x01", "the data is not text"},
	"csv, rounded": {
		"puzzle,solution\n5.3E+80,5.3E+80",
		"line 2 has a puzzle that a spreadsheet rounded to a number: import that column as text",
	},
}

// savings are ways to save a text that make no difference to what it says.
var savings = map[string]func(string) string{
	"plain":           func(s string) string { return s },
	"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
	"CR":              strings.NewReplacer("\n", "\r").Replace,
	"trailing spaces": strings.NewReplacer("\n", "  \n").Replace,
	"byte order mark": func(s string) string { return "\ufeff" + s },
	"full width":      width.Widen.String,
	"UTF-16": func(s string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		if err != nil {
			panic(err)
		}
		return encoded
	},
}

func TestRead(t *testing.T) {
	for name, sample := range samples {
		for saving, save := range savings {
			text := save(sample.text)
			if got := readAll(strings.NewReader(text)); got != sample.want {
				t.Errorf("%s, %s:\n got %s\nwant %s", name, saving, got, sample.want)
			}
			if got := readAll(iotest.OneByteReader(strings.NewReader(text))); got != sample.want {
				t.Errorf("%s, %s, byte by byte:\n got %s\nwant %s", name, saving, got, sample.want)
			}
		}
	}
}

func TestGoesOnAfterAnOverlongLine(t *testing.T) {
	for _, length := range []int{64<<10 + 1, 1 << 20} {
		text := puzzle + "\r\n" + strings.Repeat("1", length) + "\r\n" + puzzle + "\r\n1\r\n"
		want := "line; line 2 is longer than 64 KiB; line; line 4 has 1 cell, not 81"
		if got := readAll(strings.NewReader(text)); got != want {
			t.Errorf("%d bytes: got %s", length, got)
		}
	}
}

func TestStreamsRowsWithoutGaps(t *testing.T) {
	broken := io.MultiReader(strings.NewReader(strings.Repeat(sdk, 2000)), iotest.ErrReader(errors.New("broken")))
	if got, want := readAll(broken), strings.Repeat("sdk; ", 2000)+"broken"; got != want {
		t.Errorf("got %d bytes of results, want %d", len(got), len(want))
	}
}

// Whichever cell is left out of whichever format, no puzzle may come of it.
func TestMissingCellIsNeverRead(t *testing.T) {
	for _, format := range notation.Formats() {
		if format == notation.Candidates {
			continue // there a cell is a word; see TestMissingCellIsNeverPasted
		}
		text := textOf(t, format, puzzletest.Parse(t, puzzle))
		for i, char := range text {
			if !strings.ContainsRune("0123456789.?", char) {
				continue
			}
			damaged := text[:i] + text[i+1:]
			if p, err := notation.NewDecoder(strings.NewReader(damaged)).Decode(); err == nil {
				t.Errorf("read %v from\n%s", p.Givens, damaged)
			}
		}
	}
}

func TestReadsWhatQQWingWrites(t *testing.T) {
	for layout, want := range map[string]string{"--one-line": "line", "--compact": "sdk", "--readable": "grid", "--csv": "csv"} {
		text := puzzletest.QQWing(t, []solver.Grid{puzzletest.Parse(t, puzzle)}, "--solve", "--puzzle", "--nosolution", layout)
		if got := readAll(strings.NewReader(text)); got != want {
			t.Errorf("%s: got %s from\n%s", layout, got, text)
		}
	}
}

func TestProjectEuler(t *testing.T) {
	file, err := os.Open(corpus.Path(t, "puzzles/euler96.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	sum, r := 0, notation.NewDecoder(file)
	for range 50 {
		p, readErr := r.Decode()
		s, _, err := solver.Search(t.Context(), rules.Classic(), p.Givens)
		if err := errors.Join(readErr, err); err != nil {
			t.Fatal(err)
		}
		sum += 100*int(s[0]) + 10*int(s[1]) + int(s[2])
	}
	if _, err := r.Decode(); sum != 24702 || !errors.Is(err, io.EOF) {
		t.Errorf("the sum is %d, and then comes %v", sum, err)
	}
}

// FuzzRead checks that any text comes to an end, with errors that point at one
// of its lines, and puzzles that survive being written and read again.
func FuzzRead(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		r := notation.NewDecoder(strings.NewReader(text))
		for range lines + 2 {
			p, err := r.Decode()
			syntax, recoverable := errors.AsType[*notation.SyntaxError](err)
			switch {
			case recoverable && (syntax.Line < 1 || syntax.Line > lines || syntax.Reason == ""):
				t.Fatalf("%q in a text of %d lines", err, lines)
			case err == nil:
				if p.Rules.IsClassic() {
					checkRoundTrip(t, p.Format, solver.Grid(p.Givens))
				}
			case !recoverable:
				return
			}
		}
		t.Fatal("more results than lines")
	})
}

func ExampleDecoder() {
	r := notation.NewDecoder(strings.NewReader(puzzle + "  easy\n" + puzzle[:80] + "\n"))
	for {
		p, err := r.Decode()
		var syntax *notation.SyntaxError
		switch {
		case errors.Is(err, io.EOF):
			return
		case errors.As(err, &syntax):
			fmt.Println(syntax)
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(p.Format, p.Givens)
		}
	}
	// Output:
	// line 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
	// line 2 has 80 cells, not 81
}
