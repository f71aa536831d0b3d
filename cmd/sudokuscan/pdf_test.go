package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
)

// expectOnPages reads a PDF back, and wants each grid's page and all its digits.
func expectOnPages(t *testing.T, path string, want ...string) {
	t.Helper()
	var got []string
	for _, p := range call(t, "", "read", "--json", "--timeout", "2m", path).lines(t)[0].Puzzles {
		got = append(got, fmt.Sprint(p.Page, " ", p.Read))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s shows\n%s\nwant\n%s", path, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func expectText(t *testing.T, path string, phrases ...string) {
	t.Helper()
	text, err := exec.Command("pdftotext", path, "-").CombinedOutput()
	for _, phrase := range phrases {
		if err != nil || !bytes.Contains(text, []byte(phrase)) || bytes.Contains(text, []byte("Error")) {
			t.Errorf("no %q in %s (%v):\n%.400s", phrase, path, err, text)
		}
	}
}

func succeed(t *testing.T, args ...string) {
	t.Helper()
	if got := call(t, "", append(args, "--timeout", "2m")...); got.status != allSolved || got.stderr != "" {
		t.Fatalf("%v: got %v and %s", args, got.status, got.stderr)
	}
}

func TestSolvedBookShowsEverySolution(t *testing.T) {
	var want []string
	for _, p := range inFolderWithBook(t, 1, 0, 6, 20) {
		want = append(want, fmt.Sprint(p.Page, " ", p.Solution))
	}
	succeed(t, "solve", "book.pdf", "-o", "solved.pdf")
	expectOnPages(t, "solved.pdf", want...)
	expectText(t, "solved.pdf", "A book of puzzles, page 2", "No. 27")

	succeed(t, "solve", "book.pdf", "--pages", "1-2", "-o", "start.pdf")
	expectOnPages(t, "start.pdf", want[0])
	call(t, "", "solve", "book.pdf", "-o", "book.pdf").expect(t, failed, "", "never replaced")
}

func TestMarksFollowATurnedAndCroppedPage(t *testing.T) {
	photo := sample(t, "newspaper.jpg")
	size, _ := header(t, photo)
	solution := puzzletest.Solutions(label(t, "newspaper.txt"), 1)[0]
	// The pages share their contents, which leave the coordinates changed.
	const contents = "500 0 0 500 150 60 cm /P Do"
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Count 4/Kids[5 0 R 6 0 R 7 0 R 8 0 R]/MediaBox[20 10 800 700]/Resources<</XObject<</P 4 0 R>>>>>>",
		fmt.Sprintf("<</Length %d>>stream\n%s\nendstream", len(contents), contents),
		fmt.Sprintf("<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>>stream\n%s\nendstream",
			size.X, size.Y, len(photo), photo),
	}
	var want []string
	for i, turn := range []int{0, 90, 180, -90} {
		objects = append(objects, fmt.Sprintf("<</Type/Page/Parent 2 0 R/Contents 3 0 R/CropBox[100 40 760 600]/Rotate %d>>", turn))
		want = append(want, fmt.Sprint(i+1, " ", solution))
	}
	inFolder(t, map[string]string{"book.pdf": pdfOf(objects...)})
	succeed(t, "solve", "book.pdf", "-o", "solved.pdf")
	expectOnPages(t, "solved.pdf", want...)
}

func TestTypedPuzzlesAndTheirAnswerKey(t *testing.T) {
	list, random := "id,puzzle\n", rand.New(rand.NewPCG(1, 0))
	var puzzles, answers []string
	for i := range 8 {
		givens, solution := puzzletest.Proper(random)
		list += fmt.Sprintf("Café (%c),%v\n", 'a'+i, givens)
		puzzles, answers = append(puzzles, fmt.Sprint(1+i/6, " ", givens)), append(answers, fmt.Sprint(1+i/6, " ", solution))
	}
	inFolder(t, map[string]string{"list.csv": list})
	succeed(t, "read", "list.csv", "-o", "puzzles.pdf")
	expectOnPages(t, "puzzles.pdf", puzzles...)
	succeed(t, "solve", "list.csv", "-o", "key.pdf")
	expectOnPages(t, "key.pdf", answers...)
	expectText(t, "key.pdf", "No. 1 · ", "No. 8 · ", "Café (h)")
}

func TestPhotosBooksAndTextsShareAPDF(t *testing.T) {
	photo, solution := sample(t, "newspaper.jpg"), puzzletest.Solutions(label(t, "newspaper.txt"), 1)[0]
	inBook := inFolderWithBook(t, 1)[0]
	if got := call(t, photo, "solve", "-", "book.pdf", typed, "-o", "all.PDF"); got.status != allSolved {
		t.Fatalf("got %+v", got)
	}
	expectOnPages(t, "all.PDF", fmt.Sprint("1 ", solution), fmt.Sprint("2 ", inBook.Solution), "3 "+typedAnswer)
}
