package notation_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// decode returns the sheets of a text, and its errors.
func decode(text io.Reader) (sheets []notation.Sheet, errs []error) {
	for d := notation.NewDecoder(text); ; {
		s, err := d.Decode()
		if errors.Is(err, io.EOF) {
			return sheets, errs
		}
		sheets, errs = append(sheets, s), append(errs, err)
		if _, recoverable := errors.AsType[*notation.SyntaxError](err); err != nil && !recoverable {
			return sheets, errs
		}
	}
}

// describe tells all that a sheet holds, but leaves out what our usual puzzle has.
func describe(s notation.Sheet) string {
	words := []string{string(s.Format)}
	if rows, cols := s.Rules.Box(); !s.Rules.IsClassic() {
		words = append(words, fmt.Sprintf("%dx%d%s", rows, cols, s.Rules.Symbols()))
	}
	if s.Givens.String() != puzzle {
		words = append(words, s.Givens.String())
	}
	for i, digit := range s.Entries {
		if digit != 0 {
			words = append(words, fmt.Sprintf("%v=%d", s.Rules.Cell(i), digit))
		}
	}
	if first := slices.IndexFunc(s.Marks, func(marks rules.Set) bool { return marks != 0 }); first >= 0 {
		words = append(words, fmt.Sprintf("%v:%v", s.Rules.Cell(first), s.Marks[first]))
	}
	if s.Unconfirmed || len(s.Uncertain) > 0 {
		words = append(words, fmt.Sprint(s.Unconfirmed, s.Uncertain))
	}
	return strings.Join(words, " ")
}

func describeAll(text io.Reader) string {
	var got []string
	sheets, errs := decode(text)
	for i, s := range sheets {
		if errs[i] != nil {
			got = append(got, errs[i].Error())
		} else {
			got = append(got, describe(s))
		}
	}
	return strings.Join(got, "; ")
}

// A sample is a text and its description, in which "…" stands for anything within one result.
type sample struct{ text, want string }

func check(t *testing.T, samples map[string]sample) {
	t.Helper()
	for name, s := range samples {
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(s.want), "…", "(?:[^;]|; [^l])*") + "$")
		for _, saving := range []string{"plain", "CRLF", "UTF-16"} {
			if got := describeAll(iotest.OneByteReader(strings.NewReader(savings[saving](s.text)))); !want.MatchString(got) {
				t.Errorf("%s, %s:\n got %s\nwant %s", name, saving, got, s.want)
				break
			}
		}
	}
}

func TestPastedFiles(t *testing.T) {
	const (
		givens  = ".4..1..83.5..4....8.1..32.....6....8....2.........85..42.....3556..3....7..4.2..6"
		entries = "6..............6............3..........5.........9................9............9."
		solved  = "647215983352849617891763254935671428186524379274398561429186735568937142713452896"
	)
	played := []string{"candidates.sdx", "hodoku-library.txt", "own-link.txt", "sadman-state.sdk", "simple-sudoku-clipboard.txt"}
	marks := map[string]string{"candidates.sdx": "279", "simple-sudoku-clipboard.txt": "279", "pencilmark-grid.txt": "2679", "sukaku-729.txt": "2679"}
	paths, _ := filepath.Glob("testdata/pasted/*")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		sheets, errs := decode(strings.NewReader(string(text)))
		if err = errors.Join(append(errs, err)...); err != nil || len(sheets) != 1 {
			t.Errorf("%s: %d sheets, %v", path, len(sheets), err)
			continue
		}
		s, name := sheets[0], filepath.Base(path)
		if got, outcome, _ := solver.Search(t.Context(), s.Rules, s.Givens); outcome != solver.One || got.String() != solved {
			t.Errorf("%s: the solution is %v", name, got)
		}
		if s.Givens.String() != givens && name != "candidates.sdx" { // which writes a lone mark like a given
			t.Errorf("%s: the givens are %v", name, s.Givens)
		}
		if slices.Contains(played, name) != (s.Entries != nil) || s.Entries != nil && s.Entries.String() != entries {
			t.Errorf("%s: the entries are %v", name, s.Entries)
		}
		if want := marks[name]; (want != "") != (s.Marks != nil) || want != "" && s.Marks[2].String() != want {
			t.Errorf("%s: the marks are %v", name, s.Marks)
		}
	}
}

// labelled puts a label in the place of each "%" in rows.
func labelled(text, labels string) string {
	return regexp.MustCompile("%.*").ReplaceAllStringFunc(text, func(row string) string {
		label := labels[:1]
		labels = labels[1:]
		return strings.ReplaceAll(row, "%", label)
	})
}

func oneLine(text, separator string) string {
	return strings.ReplaceAll(strings.TrimSpace(text), "\n", separator)
}

var (
	commas  = rows("[@, @, @, @, @, @, @, @, @],", "0")
	nested  = "[" + strings.TrimSuffix(oneLine(commas, " "), ",") + "]"
	dashes  = rows("@ @ @ @ @ @ @ @ @", "-")
	boxed   = rows("@ @ @ | @ @ @ | @ @ @", ".")
	framed  = "*-----------*\n" + rows("|@@@|@@@|@@@|", ".") + "*-----------*\n\n"
	answer  = regexp.MustCompile(".{9}").ReplaceAllString(solution, "$0\n")
	noFirst = "........." + puzzle[9:]
	pencil  = strings.NewReplacer("m", "").Replace(pencilMarks(mustParse(puzzle)))
)

func mustParse(text string) solver.Grid {
	g, err := solver.Parse(text)
	if err != nil {
		panic(err)
	}
	return g
}

// pasted are forms of our usual puzzle in which each digit, and nothing else, is a given.
var pasted = map[string]sample{
	"JSON array":      {nested, "grid"},
	"Python":          {"board = [\n" + rows("    [@, @, @, @, @, @, @, @, @],  # a row", "None") + "]\nsolve(board)", "grid"},
	"Python tuples":   {"(\n" + rows("(@,@,@,@,@,@,@,@,@),", "-1") + ")", "grid"},
	"numpy":           {"[" + strings.TrimSpace(rows(" [@ @ @ @ @ @ @ @ @]", "0")) + "]", "grid"},
	"numpy floats":    {"array([" + rows("[@., @., @., @., @., @., @., @., @.],", "0") + "], dtype=float)", "grid"},
	"LeetCode":        {"Input: board = [" + oneLine(rows(`["@","@","@","@","@","@","@","@","@"]`, "."), ",") + "]", "grid"},
	"Java":            {"char[][] b = new char[][] {\n" + rows("  {'@','@','@', '@','@','@', '@','@','@'},", " ") + "};", "grid"},
	"Java strings":    {"String[][] b = {\n" + rows(`{"@","@","@","@","@","@","@","@","@"},`, "") + "};", "grid"},
	"C":               {"int grid[N][N] =\n{\n" + rows("\t{ @, @, @, @, @, @, @, @, @ }, // row", "0") + "};", "grid"},
	"C, flat":         {"int grid[] = {\n" + rows("@,@,@, @,@,@, @,@,@,\n", "0") + "};", "grid"},
	"Rust":            {"let b: [[u8; N]; N] = [\n" + strings.ReplaceAll(rows("vec![Some(@), Some(@), Some(@), Some(@), Some(@), Some(@), Some(@), Some(@), Some(@)],", "0"), "Some(0)", "None") + "];", "grid"},
	"MATLAB":          {"M = [" + oneLine(rows("@ @ @ @ @ @ @ @ @", "0"), "; ") + "];", "grid"},
	"flat":            {"[" + strings.Join(strings.Split(zeros, ""), ", ") + "]", "line"},
	"flat, wrapped":   {"[\n" + regexp.MustCompile(".{60}").ReplaceAllString(strings.Join(strings.Split(zeros, ""), ", "), "$0\n") + "\n]", "line"},
	"a cell a line":   {"[\n" + rows("[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n],", "null") + "]", "grid"},
	"row strings":     {"rows = ['" + oneLine(sdk, "', '") + "']", "sdk"},
	"row strings, JS": {"const rows = [\n" + rows(`  "@@@@@@@@@",`, "-") + "];", "sdk"},
	"concatenated":    {rows(`"@@@@@@@@@" +`, "."), "sdk"},
	"escaped":         {`s = "` + oneLine(sdk, `\n`) + `"`, "line"},
	"triple quotes":   {`p = """` + strings.TrimSpace(sdk) + `"""`, "sdk"},
	"YAML":            {"Puzzle:\n" + rows(`  - "@@@@@@@@@"`, "0"), "sdk"},
	"bracketed cells": {rows("[@][@][@] [@][@][@] [@][@][@]", " "), "grid"},
	"semicolons":      {oneLine(rows("@,@,@,@,@,@,@,@,@", "0"), ";"), "line"},
	"minus one":       {rows("@ @ @ @ @ @ @ @ @", "-1"), "grid"},
	"dashes":          {dashes, "grid"},
	"slashes":         {"Try this: " + oneLine(sdk, "/") + " (hard)", "line"},
	"commas":          {oneLine(poj, ", "), "line"},
	"hyphens":         {oneLine(poj, "-"), "line"},
	"Markdown":        {"| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + rows("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", " "), "grid"},
	"BBCode":          {"Stuck!\n[code]" + strings.TrimSpace(boxed) + "[/code]\nAny help?", "grid"},
	"HTML":            {"<table>\n" + rows("<tr><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td></tr>", "") + "</table>", "grid"},
	"quoted mail":     {"Ann wrote:\n" + rows("> > @ @ @ | @ @ @ | @ @ @", ".") + ">\nThanks", "grid"},
	"letter":          {"Hello,\n\n`" + puzzle + "`\n\nBest wishes\nAnn", "line"},
}

var surrounded = map[string]sample{
	"digit labels":                      {"  1 2 3 4 5 6 7 8 9\n" + labelled(rows("% @ @ @ @ @ @ @ @ @", "."), "123456789"), "grid"},
	"r and c labels":                    {"   c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + labelled(rows("r% @  @  @  @  @  @  @  @  @", "."), "123456789"), "grid"},
	"labels, no I":                      {labelled(rows("% |@@@|@@@|@@@| %", "."), "ABCDEFGHJ"), "grid"},
	"letters above":                     {"   A B C D E F G H I\n" + labelled(rows("%: @ @ @ @ @ @ @ @ @", "0"), "123456789"), "grid"},
	"data frame":                        {",0,1,2,3,4,5,6,7,8\n" + labelled(rows("%,@,@,@,@,@,@,@,@,@", "0"), "012345678"), "csv"},
	"Markdown, labelled":                {"| |1|2|3|4|5|6|7|8|9|\n|:-:|-|\n" + labelled(rows("| **%** | @ | @ | @ | @ | @ | @ | @ | @ | @ |", " "), "ABCDEFGHI"), "grid"},
	"labelled marks":                    {labelled(regexp.MustCompile(`(?m)^\|`).ReplaceAllString(pencil, "% |"), "123456789"), "candidates … r1c3:124"},
	"spaces, wide":                      {rows("| @ @ @ | @ @ @ | @ @ @ |", " "), "grid"},
	"spaces, open":                      {regexp.MustCompile(" +\n").ReplaceAllString(rows("@ @ @ | @ @ @ | @ @ @", " "), "\n"), "grid"},
	"spaces, empty row":                 {edit(rows("|@@@|@@@|@@@|", " "), 1, "|   |   |   |"), "grid " + noFirst},
	"dashes, empty row":                 {edit(dashes, 1, "- - - - - - - - -"), "grid " + noFirst},
	"dashes and rules":                  {edit(rows("@@@@@@@@@", "-"), 4, "---------", "8---6---3"), "sdk"},
	"titles like rows":                  {"DEC 2024\n" + sdk + "1999\n" + sdk + "12-3-99\n\n" + sdk, "sdk; sdk; sdk"},
	"title after blanks":                {edit(sheet, 1, ",,,,,,,,") + "2024", "csv " + noFirst},
	"date above blanks":                 {"12-3-1999\n" + edit(sheet, 1, ",,,,,,,,"), "csv " + noFirst},
	"smiley":                            {"Stuck :(\n" + sheet, "csv"},
	"a thousand cases":                  {"1000\n" + poj, "poj; line 1 announces 1000 cases, but the text holds 1"},
	"headings in a list":                {"Puzzle 1\n" + puzzle + "\nPuzzle 2\n" + puzzle, "line; line"},
	"with its solution":                 {sdk + "\n" + answer, "sdk"},
	"solution, named":                   {"Puzzle: " + puzzle + "\nSolution: " + solution, "line"},
	"solution, listed":                  {puzzle + "\n" + solution, "line; line " + solution},
	"Python dict":                       {"{'puzzle': '" + puzzle + "', 'solution': '" + solution + "'}", "line"},
	"two arrays":                        {nested + "\n" + nested, "grid; grid"},
	"link":                              {"see [url=x]https://example.org/play?level=3&p=" + zeros + "&t=1[/url]", "line"},
	"link, full stop":                   {"Try https://example.org/" + zeros + ".", "line"},
	"Sukaku in rows":                    {strings.Repeat("1........ .23...... ..34..... "+strings.Repeat("123456789 ", 5)+"1.......9\n", 9), "candidates " + strings.Repeat("1........", 9) + " r1c2:23"},
	"number between":                    {sdk + "2024\n" + poj, "sdk; sdk"},
	"our link, full stop":               {"See http://localhost/?clues=" + zeros + "&entries=004" + strings.Repeat("0", 78) + ".", "line r1c3=4"},
	"link, last blank":                  {"https://example.org/?p=" + puzzle[:80] + ".", "line " + puzzle[:80] + "."},
	"link, unknown":                     {"https://puzzles.example/daily/12", "line 1 has a link to puzzles.example, which holds no puzzle…"},
	"link, unknown and long":            {"www.puzzles.example/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGU" + strings.Repeat("BXAEwHsBrA", 30), "line 1 has a link to www.puzzles.example, …"},
	"Sudoku Exchange":                   {"https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79&d=1", "line"},
	"Sudoku Exchange, cut off":          {"https://sudokuexchange.com/play/?s=5NlQ19j9mGcc", "line 1 has a link that is damaged…"},
	"SudokuWiki A":                      {"https://www.sudokuwiki.org/sudoku.htm?bd=11090g24" + strings.Repeat("00", 77), "line 53" + strings.Repeat(".", 79) + " r1c3=4 r1c4:26"},
	"SudokuWiki B":                      {"https://www.sudokuwiki.org/sudoku.htm?bd=S9B05030d1g" + strings.Repeat("00", 77), "line 53" + strings.Repeat(".", 79) + " r1c3=4 r1c4:26"},
	"Simple Sudoku, moves":              {framed + "\nI021\nE03002\nI024\n", "grid r1c3=4 r1c4:6"},
	"Simple Sudoku, moves and no frame": {regexp.MustCompile(`(?:.*\n){3}`).ReplaceAllString(rows("@@@|@@@|@@@", "."), "$0-----------\n") + "\nI024\n", "grid r1c3=4"},
	"Simple Sudoku, bad move":           {framed + "I994\n", "line 13 has a move that does not fit…"},
	"HoDoKu, saved":                     {strings.ReplaceAll(framed+edit(framed, 2, "|534|.7.|...|"), "*-----------*", ".---.---.---."), "grid r1c3=4"},
	"Open Sudoku 2": {
		`<opensudoku2><game cells_data="version: 4&#10;5|0|0|0|4|0|0|1|0|1|12|1|` + strings.Repeat("0|0|0|1|", 78) + `"/></opensudoku2>`,
		"line 5" + strings.Repeat(".", 80) + " r1c2=4 r1c3:134",
	},
	"CSV, units and totals": {"id,puzzle,clues\ntext,81 digits,n\na," + puzzle + ",30\nb,,0\nTotal,,30\n", "csv; line 4 …"},
	"JSON, NaN":             {`{"rating": NaN, "name": "NaN",` + "\n" + `"time": -Infinity, "puzzle": "` + puzzle + `"}`, "grid"},
	"link, fragment":        {"https://example.org/#" + zeros, "line"},
	"our link":              {"http://localhost/?clues=" + zeros + "&doubts=r1c1+r2c1&entries=004" + strings.Repeat("0", 78) + "&unsure=1", "line r1c3=4 true [r1c1 r2c1]"},
	"HoDoKu":                {":0100:1:53+4" + puzzle[3:] + ":214:114::", "line r1c3=4 r1c4:6"},
	"SadMan": {
		"[Properties]\nAuthor=Me\n[Puzzle]\n" + sdk + "[State]\n" + edit(sdk, 1, "534.7....") + "[PencilMarks]\n,,,2,,,,,\n" + strings.Repeat(",,,,,,,,\n", 8) + "[Colours]\n" + poj,
		"sdk r1c3=4 r1c4:2",
	},
	"Simple Sudoku, marks": {framed + pencil, "grid r1c3:124"},
	"Simple Sudoku, state": {framed + edit(framed, 2, "|534|.7.|...|"), "grid r1c3=4"},
	"Simple Sudoku, twice": {framed + framed, "grid; grid"},
	"OpenSudoku": {
		"<opensudoku version=\"2\"><folder>\n<game data=\"" + zeros + "\"/><game data=\"123\"/>\n<game data=\"version: 1&#10;5|-|0|4|-|1|0|1,2,|1|" + strings.Repeat("0|-|1|", 78) + "\"/></folder></opensudoku>",
		"line; line 2 has 3 cells, not 81; line 5" + strings.Repeat(".", 80) + " r1c2=4 r1c3:12",
	},

	"array, short row":  {"[\n" + edit(commas, 2, "[6, 0, 0, 1, 9, 5, 0, 0],") + "]", "line 3 has 8 cells, not 9"},
	"flat, shifted":     {"[\n" + edit(edit(rows("@,@,@,@,@,@,@,@,@,", "0"), 1, "5,3,0,0,7,0,0,0,"), 2, "0,6,0,0,1,9,5,0,0,0,") + "]", "line 2 has 8 cells, not 9"},
	"slashes, shifted":  {puzzle[:8] + "/" + puzzle[8:18] + "/" + oneLine(sdk[20:], "/"), "line 1 has 8 cells in row 1, not 9"},
	"dash among dots":   {puzzle[1:] + "-", "line 1 has '-' among other blanks…"},
	"doubled digit":     {edit(boxed, 1, "5 3 . | . 78 . | . . ."), `line 1 has "78" in one cell`},
	"spaces, unaligned": {edit(rows("|@@@|@@@|@@@|", " "), 2, "|6 |195|   |"), "line 1 has …"},
	"state, other":      {"[Puzzle]\n" + sdk + "[State]\n" + edit(sdk, 1, "........."), "line 12 starts a state that lacks some of the puzzle's givens"},
	"link, cut off":     {"/?clues=" + zeros + "&entries=004", "line 1 has a link that is damaged…"},
	"XML, cut off":      {"<opensudoku>\n<game data=\"" + zeros + "\"/>", "line; line 2 has XML that cannot be read: it is cut off"},
	"open quote":        {"id,puzzle\n\"a," + puzzle + "\n", "line 2 opens a quoted field that is not closed…"},
	"newer candidates":  {"# sudokuscan candidates, version B\n" + pencil + puzzle, `line 1 starts candidates of version "B", which needs a newer sudokuscan; line`},
}

func TestPastedForms(t *testing.T) {
	check(t, pasted)
	check(t, surrounded)
}

// Whichever given is left out of a form, the others never move.
func TestMissingCellIsNeverPasted(t *testing.T) {
	for name, s := range pasted {
		for _, at := range regexp.MustCompile(`[2-9]`).FindAllStringIndex(s.text, -1) {
			sheets, _ := decode(strings.NewReader(s.text[:at[0]] + s.text[at[1]:]))
			for _, got := range sheets {
				for i, char := range got.Givens.String() {
					if len(got.Givens) != len(puzzle) || char != '.' && char != rune(puzzle[i]) {
						t.Fatalf("%s without byte %d gave %v", name, at[0], got.Givens)
					}
				}
			}
		}
	}
	words := regexp.MustCompile(`\d+`).FindAllStringIndex(pencil, -1)
	for _, at := range words {
		if _, errs := decode(strings.NewReader(pencil[:at[0]] + pencil[at[1]:])); slices.Contains(errs, nil) {
			t.Errorf("read pencil marks without the cell at byte %d", at[0])
		}
	}
}

func TestTheIDBeforeAPuzzleIsKept(t *testing.T) {
	for text, want := range map[string]string{"00ab12 " + puzzle + " 1.2": "00ab12", "17," + puzzle: "17", "Puzzle: " + puzzle: "", puzzle + " 17": ""} {
		if sheets, errs := decode(strings.NewReader(text)); errors.Join(errs...) != nil || sheets[0].ID != want {
			t.Errorf("%.12s…: got %+v, %v", text, sheets, errs)
		}
	}
}

func TestJSONAndXMLPastTheirLimitsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"rules":{"cages":[` + strings.Repeat("{},", 400_000) + `{}]}}`:             "longer than 1 MiB",
		`{` + strings.Repeat(`"a":1,`, 110_000) + `"b":1}`:                           "over 100000 values",
		`{"puzzles":[` + strings.Repeat("{},", 110_000) + `{}]}`:                     "over 100000 values",
		`<opensudoku><game data="` + strings.Repeat("0", 2<<20) + `"/></opensudoku>`: "too long",
		`{"givens":"` + puzzle + `","picture":"` + strings.Repeat("A", 2<<20) + `"}`: "line",
	} {
		if got := describeAll(strings.NewReader(text)); !strings.Contains(got, want) || want == "line" && got != want {
			t.Errorf("%.20s…: got %.200s", text, got)
		}
	}
}

func TestHoDoKuLibrary(t *testing.T) {
	text, err := os.ReadFile(corpus.Path(t, "puzzles/hodoku-reglib.txt"))
	sheets, errs := decode(strings.NewReader(string(text)))
	if err = errors.Join(append(errs, err)...); err != nil || len(sheets) != 1112 {
		t.Errorf("%d positions, %.300v", len(sheets), err)
	}
}

func TestQQWingReports(t *testing.T) {
	for _, options := range []string{"--readable --solution", "--compact --solution", "--csv --solution", "--one-line --nosolution"} {
		args := append(strings.Fields("--solve --puzzle --stats --instructions --timer --count-solutions"), strings.Fields(options)...)
		text := puzzletest.QQWing(t, []solver.Grid{mustParse(puzzle), mustParse(puzzle)}, args...)
		if got := describeAll(strings.NewReader(text)); !regexp.MustCompile(`^\w+; \w+$`).MatchString(got) {
			t.Errorf("%s: got %s", options, got)
		}
	}
}

func TestAnswersWithoutMoreInput(t *testing.T) {
	for _, text := range []string{puzzle, puzzle + " easy", nested, `{"givens":"` + puzzle + `"}`, hdu, "puzzle,id\n" + puzzle + ",1"} {
		stalled := &stallingReader{Reader: strings.NewReader(text + "\n")}
		if _, err := notation.NewDecoder(stalled).Decode(); err != nil || stalled.asked {
			t.Errorf("waited for more after %q: %v", text, err)
		}
	}
}

// A stallingReader notes whether it is asked for more than it has.
type stallingReader struct {
	*strings.Reader
	asked bool
}

func (r *stallingReader) Read(p []byte) (int, error) {
	r.asked = r.Len() == 0
	return r.Reader.Read(p)
}

// FuzzDecode checks that any text comes to an end, with errors that point at one
// of its lines, and sheets that survive being written and read again.
func FuzzDecode(f *testing.F) {
	for _, samples := range []map[string]sample{pasted, surrounded, objects, sizes} {
		for _, s := range samples {
			f.Add(s.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		sheets, errs := decode(strings.NewReader(text))
		for i, s := range sheets {
			if syntax, ok := errors.AsType[*notation.SyntaxError](errs[i]); ok && (syntax.Line < 1 || syntax.Line > lines || syntax.Reason == "") {
				t.Fatalf("%q in a text of %d lines", syntax, lines)
			}
			if errs[i] == nil {
				if _, err := notation.ParseFormat(string(s.Format)); err != nil {
					t.Fatalf("the format is %q", s.Format)
				}
				encode(t, notation.NewPuzzleEncoder, notation.Item{Sheet: s})
				checkCandidates(t, s)
			}
		}
	})
}

func BenchmarkList(b *testing.B) {
	const puzzles = 10000
	text := strings.Repeat(puzzle+"\n", puzzles)
	b.ReportAllocs()
	for b.Loop() {
		d, e := notation.NewDecoder(strings.NewReader(text)), notation.NewSolutionEncoder(io.Discard)
		for range puzzles {
			s, err := d.Decode()
			if err = errors.Join(err, e.Encode(notation.Item{Sheet: s, Solution: s.Givens})); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// pencilMarks returns a grid of a puzzle's candidates, without our header.
func pencilMarks(g solver.Grid) string {
	var text strings.Builder
	encoder := notation.NewPuzzleEncoder(&text)
	_, _ = encoder.Encode(classicItem(notation.Candidates, g)), encoder.Close() // a Builder takes any text
	_, grid, _ := strings.Cut(text.String(), "\n")
	return grid
}
