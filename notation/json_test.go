package notation_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	plain  = `{"givens":"` + puzzle + `"}`
	played = `{"status":"unsure","read":"534` + puzzle[3:] + `","givens":"` + puzzle + `","solution":"1","marks":{"r1c4":"26"},"uncertain":["r1c2"],"cells":[{"cell":"r1c1"}]}`
	result = `{"file":"a.jpg","puzzles":[` + played + "," + plain + `]}`
)

func pretty(text string) string {
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(text), "", "  "); err != nil {
		panic(err)
	}
	return indented.String()
}

var objects = map[string]sample{
	"lines":          {plain + "\n" + plain, "line; line"},
	"result":         {result, "line r1c3=4 r1c4:26 true [r1c2]; line"},
	"pretty":         {pretty(result) + "\n" + pretty(plain), "grid r1c3=4 r1c4:26 true [r1c2]; grid; grid"},
	"array":          {"[" + plain + ", " + plain + "]", "line; line"},
	"pretty array":   {pretty("[" + plain + "," + plain + "]"), "grid; grid"},
	"only read":      {`{"read":"` + puzzle + `","status":"solved","uncertain":["r9c9"]}`, "line false [r9c9]"},
	"rules":          {`{"rules":{"size":6,"box":[3,2]},"givens":"` + strings.Repeat(".", 36) + `"}`, "line 3x2 " + strings.Repeat(".", 36)},
	"rules and rows": {`{"rules":{"size":4},"givens":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]}`, "line 2x2 1..............2"},
	"API":            {`{"solution":"` + solution + `","puzzle":"` + zeros + `","id":7}`, "line"},
	"nested API":     {pretty(`{"newboard":{"grids":[{"value":` + nested + `,"solution":` + nested + `}],"message":"All Ok"}}`), "grid"},
	"unknown key":    {`{"id":"0000183b305c0000183b","p":"` + puzzle + `"}`, "line"},

	"failed result": {`{"file":"a","puzzles":[],"error":{"code":"no_grid","message":"no grid"}}` + "\n" + plain, `line 1 is a result that holds an error in place of a puzzle: "no grid"; line`},
	"no puzzle":     {`{"a":1}`, "line 1 has JSON with no puzzle in it…"},
	"bad rules":     {`{"rules":{"size":4,"cages":[{"sum":9,"cells":["r1c1"]}]}}` + "\n" + plain, "line 1 has rules that make no sense: the cage at r1c1 has the impossible sum 9…; line"},
	"bad type":      {`{"rules":{"size":"4"},"givens":""}`, "line 1 has rules that cannot be read: size cannot be a JSON string"},
	"short":         {`{"givens":"` + puzzle[:16] + `"}`, "line 1 has a puzzle that does not fit its rules: a 9×9 grid has 81 cells, not 16"},
	"short board":   {`{"board":"` + puzzle[1:] + `"}`, "line 1 has a puzzle that has 80 cells, not 81"},
	"disagreeing":   {`{"givens":"` + puzzle + `","read":"1` + puzzle[1:] + `"}`, `line 1 has 5 in r1c1 of "givens" but 1 in "read"…`},
	"bad marks":     {`{"givens":"` + puzzle + `","marks":{"r10c1":"1"}}`, `line 1 has the marks "1" in r10c1, which do not fit a 9×9 grid`},
	"broken pretty": {strings.Replace(pretty(result), `"status":`, `"status"`, 1) + "\n" + plain, "line 1 starts JSON that breaks in line 5…; line"},
}

func TestJSON(t *testing.T) { check(t, objects) }

func TestGoesOnAfterACutJSONLine(t *testing.T) {
	for cut := 1; cut < len(result); cut++ {
		sheets, errs := decode(strings.NewReader(plain + "\n" + result[:cut] + "\n" + plain + "\n"))
		if len(sheets) != 3 || errs[0] != nil || errs[1] == nil || errs[2] != nil || sheets[1].Line != 2 || sheets[2].Line != 3 {
			t.Fatalf("after %s: %v", result[:cut], errs)
		}
	}
}

func TestResultOfAWholeBook(t *testing.T) {
	const puzzles = 1000 // far more than 64 KiB
	sheets, errs := decode(strings.NewReader(`{"puzzles":[` + strings.Repeat(played+",", puzzles-1) + plain + "]}\n"))
	if len(sheets) != puzzles || errs[0] != nil {
		t.Errorf("got %d sheets, and first %v", len(sheets), errs[0])
	}
}

// variants returns the puzzles of other kinds, as plain JSON decoding sees them.
func variants(t *testing.T, name string) (text string, puzzles []variant) {
	t.Helper()
	data, err := os.ReadFile(corpus.Path(t, filepath.Join("puzzles", "variant", name+".jsonl")))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var v variant
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, v)
	}
	return string(data), puzzles
}

type variant struct {
	Rules  rules.Description
	Givens rules.Digits
}

func TestVariantLists(t *testing.T) {
	for _, name := range []string{"diagonal", "windoku", "jigsaw", "killer", "16x16", "small", "hardest-killer"} {
		text, want := variants(t, name)
		sheets, errs := decode(strings.NewReader(text))
		if len(sheets) != len(want) {
			t.Fatalf("%s: got %d puzzles, want %d", name, len(sheets), len(want))
		}
		for i, s := range sheets {
			if errs[i] != nil || !bytes.Equal(s.Givens, want[i].Givens) || len(s.Rules.OfKind(rules.Cage)) != len(want[i].Rules.Cages) {
				t.Fatalf("%s, line %d: %v, %v", name, i+1, s.Givens, errs[i])
			}
		}
	}
}
