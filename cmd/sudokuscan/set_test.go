package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestSetChangesATypedPuzzle(t *testing.T) {
	call(t, smallKiller, "check", "--set", "r1c2=2", "--set", "r1c3=2").expect(t, notSolved, "1 mistake: r1c3.\n", "")
	call(t, call(t, smallKiller, "read", "--set", "r1c2=.").stdout, "check").expect(t, allSolved, "No mistakes so far, with 8 cells to go.\n", "")
	call(t, smallKiller, "solve", "--set", "r5c1=2").expect(t, failed, "", "the grid ends at r4c4")
	call(t, smallKiller, "solve", "--set", "r1c2").expect(t, failed, "", "write r4c3=7")
}

func TestSetRefusesAnInputOfSeveralPuzzles(t *testing.T) {
	call(t, typed+"\n"+typed+"\n", "solve", "--set", "r1c1=5").expect(t, failed, "bad_puzzle\nbad_puzzle\n", "one puzzle only")
	call(t, sample(t, "two-puzzles.jpg"), "solve", "--set", "r1c1=5").expect(t, failed, "", "one puzzle only")
}

func TestSetCorrectsAPictureAndIsDrawn(t *testing.T) {
	photo, folder := sample(t, "pencil.jpg"), t.TempDir()
	drawn := filepath.Join(folder, "checked.png")
	want := call(t, photo, "read", "--json").lines(t)[0].Puzzles[0].Read
	want[5*9+7] = 0 // the player's one mistake, in r6c8

	if got := call(t, photo, "check", "--json", "--set", "r6c8=.", "-o", drawn); got.status != allSolved || got.lines(t)[0].Puzzles[0].Read.String() != want.String() {
		t.Fatalf("got %v, %s%s", got.status, got.stdout, got.stderr)
	}
	call(t, "", "read", "--format", "line", drawn).expect(t, allSolved, want.String()+"\n", "does not tell entries from clues")
}

func TestReadDrawsWhatWasSet(t *testing.T) {
	photo, drawn := sample(t, "newspaper.jpg"), filepath.Join(t.TempDir(), "read.png")
	solved := call(t, photo, "solve", "--json").lines(t)[0].Puzzles[0]
	want, blank := solved.Read, slices.Index(solved.Read, 0)
	want[blank] = solved.Solution[blank]
	call(t, photo, "read", "--set", fmt.Sprintf("%v=%d", rules.Classic().Cell(blank), want[blank]), "-o", drawn)
	if got := call(t, "", "read", "--json", drawn).lines(t)[0].Puzzles[0].Read; !slices.Equal(got, want) {
		t.Errorf("the drawing shows %v, want %v", got, want)
	}
}

func TestOnlyAWordOnASumEndsItsDoubt(t *testing.T) {
	const doubtful = `{"rules":{"size":4,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]},"givens":"...4.4.22.4..3.1","uncertain_rules":[{"kind":"sum","cells":["r1c1"]}]}`
	for set, want := range map[string]game.Status{
		"r4c4=1": game.Unsure, "r1c1=.": game.Unsure, "r1c1=ok": game.Solved, "sum:r1c2=3": game.Solved, "sum:r1c1=7": game.Unsolvable,
	} {
		if got := call(t, doubtful, "solve", "--json", "--set", set).lines(t)[0].Puzzles[0].Status; got != want {
			t.Errorf("--set %s gives %s, want %s", set, got, want)
		}
	}
}
