package main

import (
	"os"
	"testing"

	"github.com/sudokuscan/sudokuscan"
)

func TestAnInputAloneIsSolved(t *testing.T) {
	inFolder(t, map[string]string{"today": typed, "hint": typed})
	call(t, "", "today").expect(t, allSolved, typedAnswer+"\n", "")
	call(t, "", typed).expect(t, allSolved, typedAnswer+"\n", "")
	call(t, typed, "--format", "line", "-").expect(t, allSolved, typedAnswer+"\n", "")
	call(t, "", "phto.jpg").expect(t, failed, "", "phto.jpg: cannot read it")
	call(t, "", "slove", "today").expect(t, failed, "", "Did you mean this?\n\tsolve")
	if got := call(t, "", "hint", "today"); got.stdout == typedAnswer+"\n" || got.status != allSolved {
		t.Errorf("a file has taken the place of a command: %+v", got)
	}
}

func TestAnEmptyFileIsCorrupt(t *testing.T) {
	inFolder(t, map[string]string{"photo.jpg": ""})
	if got := call(t, "", "solve", "--json", "photo.jpg"); got.lines(t)[0].Error.Code != sudokuscan.CorruptInput || got.status != failed {
		t.Errorf("got %+v", got)
	}
}

func TestALinkedFolderIsNamed(t *testing.T) {
	inFolder(t, map[string]string{"in/a.txt": typed, "elsewhere/b.txt": typed})
	if err := os.Symlink("../elsewhere", "in/more"); err != nil {
		t.Fatal(err)
	}
	call(t, "", "solve", "in").expect(t, allSolved, typedAnswer+"\n", "in/more: left out, since it is a link")
	call(t, "", "solve", "in/more").expect(t, allSolved, typedAnswer+"\n", "")
}
