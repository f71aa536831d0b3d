package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
	"github.com/sudokuscan/sudokuscan/internal/lab/manual"
)

var (
	commandLine = regexp.MustCompile(`(?m)^(?:\$ |bin/)?sudokuscan ([^#>&\n]*)`)
	docs        = []string{"README.md", "docs/*.md"}
)

func TestTheCommandsOfTheDocsRun(t *testing.T) {
	blocks := slices.Concat(manual.Blocks(t, "sh", docs...), manual.Blocks(t, "console", docs...))
	book, _ := booktest.Make(t, 1, booktest.Layout{Puzzles: 1})
	files := map[string]string{
		"photo.jpg": sample(t, "newspaper.jpg"), "photos/a.jpg": sample(t, "newspaper.jpg"), "book.pdf": string(book),
		"list.txt": typed, "puzzles.csv": "puzzle\n" + typed, "killer.json": smallKiller,
	}
	for _, name := range []string{"newspaper.jpg", "kinds.jpg", "pencil.jpg"} {
		files["testdata/images/"+name] = sample(t, name)
	}
	inFolder(t, files)
	for _, block := range blocks {
		for _, match := range commandLine.FindAllStringSubmatch(block.Code, -1) {
			args := strings.Fields(match[1])
			if args[0] == "serve" {
				args = append(args, "--help") // which checks the flags, and does not listen
			}
			got := call(t, "", args...)
			if got.status == failed || got.stdout == "" {
				t.Errorf("%s: %s gives %+v", block.Page, match[0], got)
			}
			if strings.HasPrefix(match[0], "$") && args[0] != "serve" && !strings.Contains(block.Code, got.stdout) {
				t.Errorf("%s: %s prints\n%s", block.Page, match[0], got.stdout)
			}
		}
	}
}

func TestThePuzzlesOfTheDocsOpen(t *testing.T) {
	for _, block := range manual.Blocks(t, "json", "docs/variants.md", "docs/text-formats.md") {
		if got := call(t, block.Code, "solve"); got.status != allSolved {
			t.Errorf("%s: %s gives %+v", block.Page, block.Code, got)
		}
	}
}
