package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
)

const (
	smallKiller  = `{"rules":{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]},"givens":"1..4.4.22.4..3.1","read":"13.4.4.22.4..3.1"}`
	killerAnswer = "1234341221434321"
	overlapping  = `{"rules":{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]},{"sum":1,"cells":["r1c1"]}]},"givens":"................"}`
)

func TestATypedKiller(t *testing.T) {
	call(t, smallKiller, "solve").expect(t, allSolved, killerAnswer+"\n", "solved from the clues, with 1 mistake: r1c2")
	call(t, call(t, smallKiller, "read").stdout, "check").expect(t, notSolved, "1 mistake: r1c2.\n", "")
	call(t, smallKiller, "check").expect(t, notSolved, "1 mistake: r1c2.\n", "")
	call(t, smallKiller, "solve", "--format", "poj").expect(t, failed, "", "9×9")
	if p := call(t, smallKiller, "check", "--json").lines(t)[0].Puzzles[0]; p.Solution != nil || p.Rules.Cages[0].Sum != 3 {
		t.Errorf("check gives %+v", p)
	}
}

func TestSenselessRulesDoNotStopTheBatch(t *testing.T) {
	call(t, overlapping+"\n"+smallKiller+"\n", "solve").expect(t, failed, "bad_puzzle\n"+killerAnswer+"\n", "two cages overlap in r1c1")
}

func TestASlowPuzzleTimesOutAndTheBatchGoesOn(t *testing.T) {
	classic := `{"givens":"` + typed + `"}`
	call(t, smallKiller+"\n"+classic+"\n", "solve", "--timeout", "1ns").expect(t, failed, "timeout\n"+typedAnswer+"\n", "took too long")
}

func TestEachOfSeveralVariantsIsNumbered(t *testing.T) {
	folder := t.TempDir()
	got := call(t, smallKiller+"\n"+smallKiller+"\n", "check", "-o", folder)
	files, _ := filepath.Glob(filepath.Join(folder, "puzzle-checked-puzzle[12].png"))
	if len(files) != 2 || !strings.HasPrefix(got.stdout, "standard input, line 1: ") {
		t.Errorf("got %v and\n%s%s", files, got.stdout, got.stderr)
	}
}

func TestRulesByName(t *testing.T) {
	const corners = "1..............1"
	small := `{"rules":{"size":4},"givens":"` + corners + `"}`
	for _, test := range []struct{ input, names, want string }{
		{small, "auto", "several solutions"},
		{small, "diagonal", "row, column, box or diagonal. Check r1c1 and r4c4"},
		{typed, "classic, Windoku", "No solution fits"},
		{small, "classic", "the puzzle is 4×4"},
		{typed, "killer", "needs its cages"},
		{typed, "jigsaw", "needs its regions"},
		{`{"rules":{"size":6},"givens":"` + strings.Repeat(".", 36) + `"}`, "windoku", "has no windows"},
		{`{"rules":{"size":9,"diagonals":true},"givens":"` + typed + `"}`, "classic", "states further rules"},
		{typed, "knight", "A rule is broken at the knight's move"},
		{typed, "nonconsecutive", "the missing dot"},
		{typed, "thermo", "a thermo puzzle needs its marks"},
		{typed, "all-shown", "the puzzle has none"},
		{`{"rules":{"constraints":[{"kind":"consecutive","cells":["r1c2","r1c3"]}]},"givens":"` + typed + `"}`, "all-shown", "the missing dot"},
		{typed, "auto,diagonal", "the rules are auto, or any of"},
		{typed, "samurai", "the rules are auto, or any of"},
	} {
		if got := call(t, test.input, "solve", "--rules", test.names); got.status == allSolved || !strings.Contains(got.stderr, test.want) {
			t.Errorf("--rules %s: got %v, %s; want %q", test.names, got.status, got.stderr, test.want)
		}
	}
}

func TestReadJSONLosesNothing(t *testing.T) {
	read := call(t, sample(t, "pencil.jpg"), "read", "--json")
	call(t, read.stdout, "check").expect(t, notSolved, "1 mistake: r6c8.\n", "")

	noted := `{"status":"unsure","givens":"` + typed + `","marks":{"r1c3":"124"},"uncertain":["r1c2"]}`
	again := call(t, call(t, noted, "read", "--json").stdout, "solve", "--json")
	if !strings.Contains(again.stdout, `"status":"unsure"`) || !strings.Contains(again.stdout, `"marks":{"r1c3":"124"}`) || again.status != notSolved {
		t.Errorf("got %s", again.stdout)
	}
	call(t, `{"status":"unsure","givens":"`+typed+`"}`, "solve").expect(t, notSolved, typedAnswer+" # unsure\n", "Check the 30 uncertain cells")
}

var variantLists = []string{"small", "diagonal", "windoku", "jigsaw", "16x16", "killer", "overlapping", "odd-even"}

func TestVariantLists(t *testing.T) {
	for _, name := range variantLists {
		path := corpus.Path(t, "puzzles/variant/"+name+".jsonl")
		list, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var want strings.Builder
		for line := range strings.Lines(string(list)) {
			var puzzle struct{ Solution string }
			if err := json.Unmarshal([]byte(line), &puzzle); err != nil {
				t.Fatal(err)
			}
			want.WriteString(puzzle.Solution + "\n")
		}
		if got := call(t, "", "solve", path); got.status != allSolved || got.stdout != want.String() {
			t.Errorf("%s: status %v, %.300s", name, got.status, got.stderr)
		}
	}
}

func TestAnUnknownRuleIsNamed(t *testing.T) {
	for word, rule := range map[string]string{"antiknight": `"antiknight":true`, "spiral": `"constraints":[{"kind":"spiral"}]`, "total": `"cages":[{"total":3,"cells":["r1c1"]}]`} {
		call(t, `{"rules":{"size":9,`+rule+`},"givens":"`+typed+`"}`, "solve").expect(t, failed, "", word)
	}
}

func TestSharedLinksAreSolvedOrRefusedByName(t *testing.T) {
	list := must(os.ReadFile(corpus.Path(t, "puzzles/variant/fpuzzles.tsv")))
	for _, line := range strings.Split(strings.Trim(string(list), "\n"), "\n")[1:] {
		fields := append(strings.Split(line, "\t"), "")
		got := call(t, fields[0], "solve")
		isNamed := func(key string) bool { return key != "" && strings.Contains(got.stderr, `"`+key) }
		if got.stdout != fields[1]+"\n" && (got.status != failed || !slices.ContainsFunc(strings.Split(fields[2], ","), isNamed)) {
			t.Errorf("%s, with %s: got %s%s", fields[1], fields[2], got.stdout, got.stderr)
		}
	}
}

func TestCountAndTheOpenCells(t *testing.T) {
	const open = `"solutions":2,"open":["r1c1","r1c2","r3c1","r3c2"]`
	for _, test := range []struct{ input, want string }{
		{`{"rules":{"size":4},"givens":"..343412..434321"}`, open},
		{`{"rules":{"size":4},"givens":"................"}`, `"solutions":288,`},
		{strings.Repeat(".", 81), `"solutions":10000,`},
		{typed, `"solutions":1,"open":[]`},
		{"11" + strings.Repeat(".", 79), `"solutions":0,"open":[]`},
	} {
		if got := call(t, test.input, "solve", "--count", "--json"); !strings.Contains(got.stdout, test.want) {
			t.Errorf("%s: got %s", test.input, got.stdout)
		}
	}
	call(t, `{"rules":{"size":4},"givens":"..343412..434321"}`, "check", "--count").expect(t, notSolved,
		"Not checked: ambiguous. These clues have several solutions. One may be missing, or the puzzle may have a further rule. "+
			"They differ in r1c1, r1c2, r3c1 and r3c2. The puzzle has 2 solutions, which differ in r1c1, r1c2, r3c1 and r3c2.\n", "")
}

func TestAListedRuleNamesItsFault(t *testing.T) {
	for rule, want := range map[string]string{
		`"constraints":[{"kind":"thermo","cells":["r1c1","r1c2","r1c3","r1c4","r1c5","r1c6","r1c7","r1c8","r1c9","r2c9"]}]`: "has 10 cells, but there are only 9 digits",
		`"constraints":[{"kind":"double","cells":["r1c1","r2c2"]}]`:                                                         "the black dot between r1c1 and r2c2 is between cells that are not side by side",
		`"constraints":[{"kind":"x","cells":["r1c1"]}]`:                                                                     "the X at r1c1 has 1 cell",
		`"constraints":[{"kind":"arrow","cells":["r1c1","r1c3"]}]`:                                                          "jumps from r1c1 to r1c3",
		`"constraints":[{"kind":"knight","cells":["r1c1"]}]`:                                                                "takes no cells",
		`"constraints":[{"kind":"odd","cells":["r1c1"]},{"kind":"even","cells":["r1c1"]}]`:                                  "r1c1 is both odd and even",
		`"all_shown":["thermo"]`:  "takes only consecutive",
		`"symbols":"ABCDEFGHa"`:   "twice",
		`"grids":["r1c1","r1c1"]`: "two grids start at r1c1",
		// These make sense, and the clues break them.
		`"constraints":[{"kind":"thermo","cells":["r1c1","r1c2"]}]`: "A rule is broken at the thermo from r1c1 to r1c2. Digits rise along a thermo, from its bulb. Check r1c1 and r1c2.",
		`"constraints":[{"kind":"knight"}]`:                         "A rule is broken at the knight's move between",
		`"all_shown":["consecutive"]`:                               "A rule is broken at the missing dot between r1c1 and r2c1",
	} {
		if got := call(t, `{"rules":{`+rule+`},"givens":"`+typed+`"}`, "solve"); !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %s", rule, got.stderr)
		}
	}
}
