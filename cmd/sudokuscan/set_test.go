package main

import (
	"path/filepath"
	"testing"
)

func TestSetChangesATypedPuzzle(t *testing.T) {
	call(t, smallKiller, "check", "--set", "r1c2=2", "--set", "r1c3=2").expect(t, notSolved, "1 mistake: r1c3.\n", "")
	call(t, smallKiller, "read", "--set", "r1c2=.").expect(t, allSolved, "1..4.4.22.4..3.1\n", "")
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
	call(t, "", "read", "--format", "line", drawn).expect(t, allSolved, want.String()+"\n", "")
}
