package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
)

// Each folder of testdata/stored holds what one release wrote, and games.txt says what each file must open as.
func TestWhatReleasesStoredOpensWhole(t *testing.T) {
	const folder = "../../testdata/stored/"
	games := fileContent(t, folder+"games.txt")
	if files := must(filepath.Glob(folder + "*/*")); len(files) != strings.Count(games, "\n") {
		t.Errorf("games.txt does not list each of %v", files)
	}
	for line := range strings.Lines(games) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		g, err := opened(t, fileContent(t, folder+name))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := fmt.Sprint(g.Status, " ", link.Address(&g, "")); got != want {
			t.Errorf("%s opens as\n%s, want\n%s", name, got, want)
		}
	}
}

func TestAnOldTableThatLacksItsRulesIsRefused(t *testing.T) {
	const header = "file,page,line,status,difficulty,givens,solution,id,kind,solution_rows,note\n"
	for kind, lack := range map[string]string{"jigsaw Sudoku": "lacks its regions", "Killer Sudoku": "lacks its cages"} {
		call(t, header+"a.jpg,,,solved,,"+typed+","+typedAnswer+",,"+kind+",,\n", "solve", "--format", "line").expect(t, failed, "", lack)
	}
}
