package main

import (
	"os"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
)

func TestOnlyAnEmptyFileOrAResultIsReplaced(t *testing.T) {
	photo := sample(t, "newspaper.jpg")
	for name, content := range map[string]string{"holiday.jpg": photo, "shot.png": sample(t, "dark-app.png"), "thesis.pdf": pageOf(t, photo, "", "", "")} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{name: content})
			if call(t, "", "solve", typed, "-o", name).expect(t, failed, "", "--force"); fileContent(t, name) != content {
				t.Error("it was replaced")
			}
			succeed(t, "solve", typed, "-o", name, "--force")
			succeed(t, "read", typed, "-o", name)
			orFatal(t, os.Chmod(name, 0o400))
			call(t, "", "solve", typed, "-o", name).expect(t, failed, "", "read-only")
			orFatal(t, os.WriteFile("empty-"+name, nil, 0o600))
			succeed(t, "solve", typed, "-o", "empty-"+name)
		})
	}
}

func TestAStrangersFileInTheOutputFolderStopsTheRunBeforeItStarts(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": typed, "b.txt": typed, "out/b-solved.png": "mine"})
	call(t, "", "solve", "a.txt", "b.txt", "-o", "out").expect(t, failed, "", "b-solved.png")
	expectFiles(t, "out/*", "out/b-solved.png")
}

func TestAPDFThatOnlyShowsAResultIsNone(t *testing.T) {
	inFolder(t, nil)
	succeed(t, "solve", typed, "-o", "figure.jpg")
	orFatal(t, os.WriteFile("thesis.pdf", []byte(pageOf(t, fileContent(t, "figure.jpg"), "", "", "")), 0o600))
	call(t, "", "solve", typed, "-o", "thesis.pdf").expect(t, failed, "", "--force")
}

func TestTheSameCommandRunsTwiceWithItsResultsAmongItsInputs(t *testing.T) {
	for _, output := range []string{"in", "in/all.pdf"} {
		inFolder(t, map[string]string{"in/a.txt": typed, "in/b.txt": typed})
		first, second := call(t, "", "solve", "in", "-o", output), call(t, "", "solve", "in", "-o", output)
		if first.status != allSolved || second != first {
			t.Errorf("-o %s gave %+v, and then %+v", output, first, second)
		}
	}
}

func TestThePaperFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]pdfbook.Paper{"en_US.UTF-8": pdfbook.Letter, "es_MX": pdfbook.Letter, "en_GB.UTF-8": pdfbook.A4, "C": pdfbook.A4} {
		if got := localPaper(func(name string) string { return map[string]string{"LANG": locale}[name] }); got != want {
			t.Errorf("%s: got %v", locale, got)
		}
	}
}
