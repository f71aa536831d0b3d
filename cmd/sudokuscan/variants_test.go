package main

import (
	"encoding/json"
	"os"
	"path/filepath"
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
