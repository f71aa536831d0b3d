package notation_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/notation"
)

const (
	four      = "1..4.41.2..3.3.." // no classic line starts so: it would have two 4s in a row
	fourOrCut = "......4..1..4.2." // a proper 4×4, and a possible start of a classic line
	six       = "..3.1.56.32..542.32.645..12.45.4.1.."
)

var (
	sixteen = "123456789ABCDEFG" + strings.Repeat(".", 239) + "1"
	hex     = "0123456789ABCDEF" + strings.Repeat(".", 239) + "0"
)

func wrap(text, width string) string {
	return regexp.MustCompile(".{"+width+"}").ReplaceAllString(text, "$0\n")
}

var sizes = map[string]sample{
	"4, line":         {four, "line 2x2 " + four},
	"4, rated":        {four + " easy", "line 2x2 " + four},
	"4, rows":         {wrap(strings.ReplaceAll(fourOrCut, ".", "0"), "4"), "sdk 2x2 " + fourOrCut},
	"4, slashes":      {oneLine(wrap(fourOrCut, "4"), "/"), "line 2x2 " + fourOrCut},
	"4, array":        {"[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,0,0]]", "grid 2x2 " + four},
	"4, spreadsheet":  {"1,,,4\n,4,1,\n2,,,3\n,3,,", "csv 2x2 " + four},
	"4, vouched for":  {fourOrCut + "\n" + four + "\n" + fourOrCut, "line 2x2 " + fourOrCut + "; line 2x2 " + four + "; line 2x2 " + fourOrCut},
	"6, line":         {six, "line 2x3 " + six},
	"6, rows":         {"Kids\n" + wrap(six, "6") + "\n" + sdk, "sdk 2x3 " + six + "; sdk"},
	"6, tall boxes":   {"1.|..|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|.2", "grid 3x2 1" + strings.Repeat(".", 34) + "2"},
	"16, line":        {sixteen, "line 4x4 " + sixteen},
	"16, zeros":       {wrap(strings.ReplaceAll(sixteen, ".", "0"), "16"), "sdk 4x4 " + sixteen},
	"16, hex":         {wrap(hex, "16"), "sdk 4x4hex " + sixteen},
	"16, numbers":     {"1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16\n" + strings.Repeat(",,,,,,,,,,,,,,,\n", 14) + ",,,,,,,,,,,,,,,1", "csv 4x4numbers " + sixteen},
	"4, or cut off":   {fourOrCut, "line 1 has 16 cells, not 81: either a 9×9 that was cut off, or a 4×4, which needs to be in rows or in JSON with its rules"},
	"4, in a list":    {puzzle + "\n" + fourOrCut + "\n" + puzzle, "line; line 2 has 16 cells, not 81: either…; line"},
	"padded line":     {zeros + strings.Repeat("0", 19), "line 1 has 100 cells, not 81: either a 9×9 with something added, or a 10×10…"},
	"line and id":     {puzzle + "a" + strings.Repeat(".", 18), "line 1 has 100 cells, not 81: either…"},
	"narrow rows":     {regexp.MustCompile("...\n").ReplaceAllString(sdk, "\n"), "line 1 has 6 cells, not 9"},
	"corner":          {"1...\n....\n..2.\n....", "line 1 starts either a 9×9 that was cut off, or a 4×4…"},
	"no boxes":        {strings.Repeat("1....\n", 5), "line 1 starts either a damaged 9×9, or a 5×5 that needs JSON…"},
	"too large":       {"1..5\n....\n....\n....", "line 1 starts a 4×4 grid in which r1c4 holds 5…"},
	"zero, or a zero": {strings.Repeat(hex[:16], 16), "line 1 starts a 16×16 grid in which 0 may be a blank or a digit…"},
	"16, missing row": {wrap(sixteen[:32]+sixteen[:208], "16"), "line 1 starts 15 rows, up to line 15, but a grid has 16"},
}

func TestOtherSizes(t *testing.T) { check(t, sizes) }

func TestCutOffLineIsNeverRead(t *testing.T) {
	for _, name := range []string{"17-clue", "top1465", "everyday"} {
		data, err := os.ReadFile(corpus.Path(t, "puzzles/"+name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		lines := regexp.MustCompile(`(?m)^[\d.]{81}`).FindAllString(string(data), -1)
		for length := 1; length < len(puzzle); length++ {
			step := 2000
			if length == 16 || length == 36 || length == 64 {
				step = 25
			}
			var alike, among strings.Builder
			for i := 0; i < len(lines); i += step {
				alike.WriteString(lines[i][:length] + "\n")
				among.WriteString(lines[i][:length] + "\n" + lines[i] + "\n")
				checkNoSmallPuzzle(t, lines[i][:length])
			}
			checkNoSmallPuzzle(t, among.String())
			if length > 16 {
				checkNoSmallPuzzle(t, alike.String()) // shorter ones make the rows of a grid
			}
		}
	}
}

func checkNoSmallPuzzle(t *testing.T, text string) {
	t.Helper()
	sheets, errs := decode(strings.NewReader(text))
	for i, s := range sheets {
		if errs[i] == nil && !s.Rules.IsClassic() {
			t.Fatalf("line %d of %.90q passed for %s", s.Line, text, describe(s))
		}
	}
}

func TestSixteenInEveryLayout(t *testing.T) {
	text, _ := variants(t, "16x16")
	sheets, _ := decode(strings.NewReader(text))
	for _, format := range []notation.Format{notation.Line, notation.Grid, notation.SDK, notation.CSV} {
		checkLayout(t, format, sheets)
	}
}
