package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
)

// inFolderWithBook moves to a folder with a book.pdf, whose pages have so many puzzles each.
func inFolderWithBook(t *testing.T, pages ...int) []booktest.Puzzle {
	var layouts []booktest.Layout
	for _, puzzles := range pages {
		layouts = append(layouts, booktest.Layout{Puzzles: puzzles, Gap: 24})
	}
	file, puzzles := booktest.Make(t, 1, layouts...)
	inFolder(t, map[string]string{"book.pdf": string(file)})
	return puzzles
}

// expectPages wants one line of JSON, with the solutions of the puzzles on some pages.
func (o outcome) expectPages(t *testing.T, puzzles []booktest.Puzzle, pages ...int) jsoncodec.Line {
	t.Helper()
	lines := o.lines(t)
	if len(lines) != 1 {
		t.Fatalf("got %+v", o)
	}
	var got, want []string
	for _, p := range lines[0].Puzzles {
		got = append(got, fmt.Sprint(p.Page, " ", p.Status, " ", p.Solution))
	}
	for _, p := range puzzles {
		if slices.Contains(pages, p.Page) {
			want = append(want, fmt.Sprint(p.Page, " solved ", p.Solution))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q\n%s", got, want, o.stderr)
	}
	return lines[0]
}

// spoilPages puts a shell command in the place of Poppler for some pages.
func spoilPages(t *testing.T, commands map[int]string) {
	poppler, err := exec.LookPath("pdftoppm")
	if err != nil {
		t.Fatal(err)
	}
	script := "#!/bin/sh\ncase $2 in\n" // the page follows -f
	for page, command := range commands {
		script += fmt.Sprintf("%d) %s;;\n", page, command)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "pdftoppm"), fmt.Appendf(nil, "%sesac\nexec '%s' \"$@\"\n", script, poppler), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

func TestPagesComeOutInOrder(t *testing.T) {
	puzzles := inFolderWithBook(t, 0, 6, 1, 0, 2)
	got := call(t, "", "solve", "--json", "-j", "3", "book.pdf")
	if got.expectPages(t, puzzles, 2, 3, 5); got.status != allSolved || got.stderr != "" {
		t.Errorf("got %v and %q", got.status, got.stderr)
	}
}

func TestSomePages(t *testing.T) {
	puzzles := inFolderWithBook(t, 1, 1, 0, 1, 1)
	call(t, "", "solve", "--json", "--pages", "5-,2-3,2", "--max-pages", "3", "book.pdf").expectPages(t, puzzles, 2, 5)
	call(t, "", "solve", "--pages", "6", "book.pdf").expect(t, failed, "", "no page 6; it ends at page 5")
	call(t, "", "solve", "--max-pages", "4", "book.pdf").expect(t, failed, "", "--pages, or raise --max-pages")
	call(t, "", "solve", "--pages", "3", "book.pdf").expect(t, notSolved, "", "book.pdf, page 3: no Sudoku")
	for _, bad := range []string{"", "0", "3-2", "-2", "1,,2", "ii"} {
		call(t, "", "solve", "--pages", bad, "book.pdf").expect(t, failed, "", "as in 2-9,12")
	}
}

func TestABrokenPageSpoilsNoOther(t *testing.T) {
	puzzles := inFolderWithBook(t, 1, 1, 1)
	spoilPages(t, map[int]string{2: "exit 1"})
	got := call(t, "", "solve", "--json", "book.pdf")
	line := got.expectPages(t, puzzles, 1, 3)
	if len(line.FailedPages) != 1 || line.FailedPages[0].Page != 2 || line.Error != nil || got.status != failed || !strings.Contains(got.stderr, "book.pdf, page 2: ") {
		t.Errorf("got %+v, %v and %q", line.Gaps, got.status, got.stderr)
	}
	call(t, got.stdout, "solve", "--format", "line").expect(t, allSolved, fmt.Sprintf("%v\n%v\n", puzzles[0].Solution, puzzles[2].Solution), "")
}

func TestAPageThatHangsNamesTheFlag(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the time limit")
	}
	puzzles := inFolderWithBook(t, 1, 1)
	spoilPages(t, map[int]string{1: "exec sleep 600"})
	got := call(t, "", "solve", "--json", "book.pdf")
	line := got.expectPages(t, puzzles, 2)
	if len(line.FailedPages) != 1 || line.FailedPages[0].Code != sudokuscan.Timeout || !strings.Contains(got.stderr, "page 1: reading the page took too long; allow more time (--timeout is 10s)") {
		t.Errorf("got %+v and %q", line.Gaps, got.stderr)
	}
}

// An interrupter is a user who presses Ctrl-C at the first result.
type interrupter struct {
	strings.Builder
	interrupt func()
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.interrupt()
	return i.Builder.Write(p)
}

func TestAnInterruptedBookKeepsItsFirstPages(t *testing.T) {
	puzzles := inFolderWithBook(t, 1, 1, 1, 1)
	ctx, cancel := context.WithCancel(t.Context())
	stdout, stderr := &interrupter{interrupt: cancel}, &strings.Builder{}
	status := callWith(ctx, nil, stdout, stderr, "solve", "--json", "book.pdf", "-o", "solved.pdf")
	if line := (outcome{stdout.String(), stderr.String(), status}).expectPages(t, puzzles, 1, 2); !line.Interrupted || status != interrupted {
		t.Errorf("got %+v and %v", line.Gaps, status)
	}
	expectFiles(t, "*", "book.pdf")
}

func TestGridsThatAreLeftOutAreTold(t *testing.T) {
	file, puzzles := booktest.Make(t, 1, booktest.Layout{Puzzles: 1}, booktest.Layout{Puzzles: 20, Gap: 12, Answers: true})
	got := call(t, string(file), "solve", "--json", "--timeout", "2m")
	line := got.expectPages(t, puzzles, 1)
	if len(line.LeftOut) != 20 || got.status != allSolved || !strings.Contains(got.stderr, "page 2: left out 20 grids printed small and full") {
		t.Errorf("got %d omissions, %v and %q", len(line.LeftOut), got.status, got.stderr)
	}
}
