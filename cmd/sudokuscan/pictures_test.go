package main

import (
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

func fileContent(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sample(t *testing.T, name string) string {
	return fileContent(t, "../../testdata/images/"+name)
}

func label(t *testing.T, name string) solver.Grid {
	p, err := notation.NewDecoder(strings.NewReader(sample(t, name))).Decode()
	if err != nil {
		t.Fatal(err)
	}
	return solver.Grid(p.Givens)
}

func header(t *testing.T, content string) (image.Point, string) {
	t.Helper()
	config, format, err := image.DecodeConfig(strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return image.Pt(config.Width, config.Height), format
}

func expectFiles(t *testing.T, pattern string, want ...string) {
	t.Helper()
	if got, err := filepath.Glob(pattern); err != nil || !slices.Equal(got, want) {
		t.Errorf("got files %v (%v), want %v", got, err, want)
	}
}

func TestPhotoInSolvedPhotoOut(t *testing.T) {
	photo := sample(t, "newspaper.jpg")
	want := gridText(t, notation.Grid, puzzletest.Solutions(label(t, "newspaper.txt"), 1)[0])
	inFolder(t, map[string]string{"photo": photo})
	size, _ := header(t, photo)

	call(t, "", "solve", "photo", "-o", "solved.PNG", "--debug", "stages").expect(t, allSolved, want, "")
	if got, format := header(t, fileContent(t, "solved.PNG")); got != size || format != "png" {
		t.Errorf("the file is a %s of %v", format, got)
	}
	if stages, err := filepath.Glob("stages/photo-stage-[12]-*.png"); len(stages) != 2 {
		t.Errorf("the first stages are %v (%v)", stages, err)
	}

	piped := call(t, photo, "solve", "-o", "-")
	if got, format := header(t, piped.stdout); got != size || format != "jpeg" || piped.stderr != want {
		t.Errorf("standard output is a %s of %v, and standard error %s", format, got, piped.stderr)
	}
}

func TestBatchGoesOnAfterBadPictures(t *testing.T) {
	photo := sample(t, "newspaper.jpg")
	inFolder(t, map[string]string{
		"in/a/p.jpg": photo, "in/b/P.jpg": photo, "in/cut.jpg": photo[:len(photo)/2], "in/none.jpg": sample(t, "no-grid.jpg"),
		"in/two.txt": typed + "\n" + typed, "in/vast.jpg": photo,
	})
	if err := os.Truncate("in/vast.jpg", picture.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for range 2 { // the second run must not take the first one's pictures for inputs
		got := call(t, "", "solve", "--json", "in", "-o", "in/out")
		var codes []string
		for _, line := range got.lines(t) {
			if line.Error != nil {
				codes = append(codes, string(line.Error.Code))
			} else {
				codes = append(codes, string(line.Puzzles[0].Status))
			}
		}
		if want := "solved solved corrupt_input no_grid solved solved too_large"; strings.Join(codes, " ") != want || got.status != failed {
			t.Errorf("got %v and %v, want %s", codes, got.status, want)
		}
	}
	expectFiles(t, "in/out/*",
		"in/out/P-2-solved.jpg", "in/out/p-solved.jpg", "in/out/two-solved-puzzle1.png", "in/out/two-solved-puzzle2.png")
	call(t, "", "solve", "in/none.jpg").expect(t, notSolved, "", "in/none.jpg: ")
}

func TestSolvesWithoutATemporaryFolder(t *testing.T) {
	if _, err := os.Stat("/dev/shm"); err != nil {
		t.Skip("needs /dev/shm")
	}
	photo := sample(t, "newspaper.jpg")
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "missing"))
	if got := call(t, photo, "solve"); got.status != allSolved {
		t.Errorf("got %+v", got)
	}
}

func TestAPictureForEachPage(t *testing.T) {
	// Two pages, each of which shows the same JPEG.
	photo := sample(t, "newspaper.jpg")
	size, _ := header(t, photo)
	const page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 500 500]/Contents 5 0 R/Resources<</XObject<</P 6 0 R>>>>>>"
	const contents = "500 0 0 500 0 0 cm /P Do"
	inFolder(t, map[string]string{"book.pdf": pdfOf(
		"<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]>>", page, page,
		fmt.Sprintf("<</Length %d>>stream\n%s\nendstream", len(contents), contents),
		fmt.Sprintf("<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>>stream\n%s\nendstream",
			size.X, size.Y, len(photo), photo),
	)})
	if got := call(t, "", "solve", "book.pdf", "-o", "out.jpg"); got.status != allSolved || !strings.Contains(got.stdout, "# book.pdf, page 2\n") {
		t.Errorf("got %+v", got)
	}
	expectFiles(t, "*", "book.pdf", "out-page1.jpg", "out-page2.jpg")
}

// pdfOf returns a PDF of objects that are numbered from 1, the catalogue first.
func pdfOf(objects ...string) string {
	body, index := "%PDF-1.4\n", "0000000000 65535 f \n"
	for i, object := range objects {
		index += fmt.Sprintf("%010d 00000 n \n", len(body))
		body += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%sxref\n0 %d\n%strailer\n<</Size %[2]d/Root 1 0 R>>\nstartxref\n%[4]d\n%%%%EOF\n", body, len(objects)+1, index, len(body))
}

func TestNeverReplacesAnInput(t *testing.T) {
	inFolder(t, map[string]string{"a.png": typed, "a-solved.png": typed})
	if err := os.Symlink("a.png", "link.png"); err != nil {
		t.Fatal(err)
	}
	call(t, "", "solve", "a.png", "-o", "./a.png").expect(t, failed, "", "never replaced")
	call(t, "", "solve", "a.png", "-o", "link.png").expect(t, failed, "", "never replaced")
	call(t, "", "solve", "a.png", "a-solved.png", "-o", ".").expect(t, failed, "", "never replaced")
	if fileContent(t, "a.png") != typed || fileContent(t, "a-solved.png") != typed {
		t.Error("an input has changed")
	}
}

func TestMistakeIsNamed(t *testing.T) {
	photo, read := sample(t, "pencil.jpg"), label(t, "pencil.txt")
	solution := puzzletest.Solutions(label(t, "pencil.givens.txt"), 1)[0]
	var wrong []solver.Cell
	for c, digit := range read {
		if digit != 0 && digit != solution[c] {
			wrong = append(wrong, solver.Cell(c))
		}
	}
	cell := english.List(wrong)
	call(t, photo, "check").expect(t, notSolved, "1 mistake: "+cell+".\n", "")
	call(t, photo, "hint").expect(t, allSolved, "The entry in "+cell+" is wrong. Erase it before you go on.\n", "")
	call(t, photo, "solve", "--format", "line").expect(t, allSolved, solution.String()+"\n", "1 mistake: "+cell)
	call(t, photo, "read", "--format", "line").expect(t, allSolved, read.String()+"\n", "does not tell entries from clues")
}

func TestSeveralPuzzlesAreLabelled(t *testing.T) {
	got := call(t, sample(t, "two-puzzles.jpg"), "solve")
	if !strings.HasPrefix(got.stdout, "# standard input, puzzle 1\n") || !strings.Contains(got.stdout, "\n\n# standard input, puzzle 2\n") {
		t.Errorf("got\n%s%s", got.stdout, got.stderr)
	}
}

func TestUnsureIsNeverPassedAsRight(t *testing.T) {
	p := &game.Answer{Game: &sudokuscan.Game{Rules: rules.Classic(), Status: sudokuscan.Unsure, Advice: sudokuscan.Advice{Text: "It is blurred."}, Uncertain: []rules.Cell{{Col: 1}}}}
	var r reply
	r.addGrid(origin{input: &input{name: "a.jpg"}}, p)
	if want := "sudokuscan: a.jpg: unsure. It is blurred. Doubtful: r1c2.\n"; r.messages.String() != want || r.grids[0].note != "unsure" {
		t.Errorf("got %q and the note %q", r.messages.String(), r.grids[0].note)
	}
	if got := wording.CheckLine(p); !strings.HasPrefix(got, "Not checked: unsure.") {
		t.Errorf("check says %q", got)
	}
}
