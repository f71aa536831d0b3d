package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	typed       = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	typedAnswer = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

var clashing = "55" + typed[2:]

// An outcome is what a call of the command left behind.
type outcome struct {
	stdout, stderr string
	status         exitStatus
}

func call(t *testing.T, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := callWith(t.Context(), strings.NewReader(stdin), &stdout, &stderr, args...)
	return outcome{stdout.String(), stderr.String(), status}
}

func callWith(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, args ...string) exitStatus {
	root := newRootCommand()
	root.SetContext(ctx)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	return execute(root, args)
}

// expect wants exactly stdout, and a part of standard error or else none.
func (o outcome) expect(t *testing.T, status exitStatus, stdout, stderr string) {
	t.Helper()
	if o.status != status || o.stdout != stdout || !strings.Contains(o.stderr, stderr) || stderr == "" && o.stderr != "" {
		t.Errorf("got %v\n%s%s\nwant %v\n%s%s", o.status, o.stdout, o.stderr, status, stdout, stderr)
	}
}

func (o outcome) lines(t *testing.T) []jsoncodec.Line {
	t.Helper()
	var lines []jsoncodec.Line
	for text := range strings.Lines(o.stdout) {
		var line jsoncodec.Line
		if err := json.Unmarshal([]byte(text), &line); err != nil || line.Puzzles == nil {
			t.Fatalf("%v in %s", err, text)
		}
		lines = append(lines, line)
	}
	return lines
}

// inFolder moves to a new folder that holds some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// gridText returns a grid in a layout, with no header.
func gridText(t *testing.T, format notation.Format, g solver.Grid) string {
	t.Helper()
	var text strings.Builder
	encoder := notation.NewSolutionEncoder(&text)
	item := notation.Item{Sheet: notation.Sheet{Rules: rules.Classic(), Givens: g[:], Format: format}, Solution: g[:]}
	if err := errors.Join(encoder.Encode(item), encoder.Close()); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTypedPuzzles(t *testing.T) {
	in := func(f notation.Format, grid string) string { return gridText(t, f, puzzletest.Parse(t, grid)) }
	for name, test := range map[string]struct {
		args, stdin    string
		status         exitStatus
		stdout, stderr string
	}{
		"argument":       {"solve " + typed, "", 0, typedAnswer + "\n", ""},
		"short argument": {"solve " + typed[1:], "", 2, "", "line 1 has 80 cells"},
		"own format":     {"solve", in(notation.Grid, typed), 0, in(notation.Grid, typedAnswer), ""},
		"convert":        {"read - --format poj", typed, 0, "1\n" + in(notation.POJ, typed), ""},
		"unsolvable":     {"solve", clashing, 1, "unsolvable\n", "r1c1 and r1c2"},
		"ambiguous":      {"read", strings.Repeat("0", 81), 1, strings.Repeat(".", 81) + "\n", "several solutions"},
		"in step": {
			"solve", typed + "\n123\n" + clashing + "\n" + typed,
			2, typedAnswer + "\nbad_puzzle\nunsolvable\n" + typedAnswer + "\n", "standard input, line 3: unsolvable",
		},
		"poj": {
			"solve", "2\n" + in(notation.POJ, clashing) + in(notation.POJ, typed),
			1, in(notation.POJ, clashing) + in(notation.POJ, typedAnswer), "line 2",
		},
		"poj miscounted": {"solve", "2\n" + in(notation.POJ, typed), 2, in(notation.POJ, typedAnswer), "announces 2 cases"},
		"hdu": {
			"solve", in(notation.HDU, typed) + "\n" + in(notation.HDU, clashing) + "\n",
			1, in(notation.HDU, typedAnswer) + "\n" + in(notation.HDU, clashing), "line 11",
		},
		"hint": {
			"hint", typedAnswer[:80] + ".", 0,
			"Write 9 in r9c9.\n  The last empty cell in the bottom right box is r9c9, and the missing digit is 9. (full house)\n", "",
		},
		"check":          {"check", typed, 0, "No mistakes so far, with 51 cells to go.\n", ""},
		"check complete": {"check", typedAnswer, 0, "Complete, with no mistakes.\n", ""},
		"empty":          {"solve", "", 2, "", "empty"},
		"binary":         {"solve", "\x00\x01\x02", 2, "", "not a picture"},
		"missing file":   {"solve nowhere.jpg", "", 2, "", "nowhere.jpg: cannot read it: no such file"},
		"bad format":     {"solve --format xml", typed, 2, "", "line, grid, sdk"},
		"bad corners":    {"solve --corners 1,2,3", typed, 2, "", "8 numbers"},
		"bad jobs":       {"solve -j -1", typed, 2, "", "--jobs"},
		"bad output":     {"solve -o out.gif", typed, 2, "", ".png"},
		"two on stdout":  {"solve --json -o -", typed, 2, "", "standard output"},
		"bad command":    {"slove", "", 2, "", "solve"},
	} {
		t.Run(name, func(t *testing.T) {
			call(t, test.stdin, strings.Fields(test.args)...).expect(t, test.status, test.stdout, test.stderr)
		})
	}
}

func TestJSONHasALineForEachPuzzle(t *testing.T) {
	lines := call(t, "Title\n"+typed+"\n123\n", "solve", "--json").lines(t)
	if len(lines) != 2 {
		t.Fatalf("got %+v", lines)
	}
	if p := lines[0].Puzzles[0]; lines[0].File != "-" || lines[0].Line != 2 || p.Solution.String() != typedAnswer || p.Difficulty != "easy" {
		t.Errorf("got %+v", lines[0])
	}
	if lines[1].Error == nil || lines[1].Error.Code != "bad_puzzle" {
		t.Errorf("got %+v", lines[1])
	}
}

func TestHintAndCheckKeepTheSolutionBack(t *testing.T) {
	for _, command := range []string{"hint", "check"} {
		got := call(t, typed, command, "--json")
		if len(got.lines(t)) != 1 || strings.Contains(got.stdout, `"solution"`) || strings.Contains(got.stdout, "walkthrough") {
			t.Errorf("%s prints %s", command, got.stdout)
		}
	}
	if got := call(t, typed, "hint", "--all"); strings.Count(got.stdout, "Write ") != 51 {
		t.Errorf("hint --all prints %s", got.stdout)
	}
}

func TestReadLinks(t *testing.T) {
	got := call(t, typed, "read", "--links")
	if strings.Count(got.stdout, strings.ReplaceAll(typed, ".", "0")+"\n") != 3 {
		t.Errorf("got %s", got.stdout)
	}
}

func TestManyPuzzlesComeOutInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var puzzles, solutions []solver.Grid
	for range 10 * chunkSize {
		g := puzzletest.Filled(random)
		solutions = append(solutions, g)
		clear(g[:9])
		puzzles = append(puzzles, g)
	}
	call(t, puzzletest.Lines(puzzles), "solve", "-j", "7").expect(t, allSolved, puzzletest.Lines(solutions), "")
}

func TestAnswersWhileTheInputIsOpenAndStopsWhenInterrupted(t *testing.T) {
	stdin, keyboard := io.Pipe()
	screen, stdout := io.Pipe()
	defer keyboard.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	status := make(chan exitStatus)
	go func() { status <- callWith(ctx, stdin, stdout, io.Discard, "solve") }()
	answers := bufio.NewScanner(screen)
	for _, exchange := range [][2]string{{typed[1:], "bad_puzzle"}, {typed, typedAnswer}} {
		if _, err := io.WriteString(keyboard, exchange[0]+"\n"); err != nil {
			t.Fatal(err)
		}
		if answers.Scan(); answers.Text() != exchange[1] {
			t.Errorf("got %q, want %q", answers.Text(), exchange[1])
		}
	}
	if interrupt(); <-status != interrupted {
		t.Error("the exit status does not tell of the interruption")
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestReportsResultsThatCannotBeWritten(t *testing.T) {
	for err, want := range map[error]exitStatus{syscall.ENOSPC: failed, syscall.EPIPE: pipeClosed} {
		if got := callWith(t.Context(), nil, failingWriter{err}, io.Discard, "solve", typed); got != want {
			t.Errorf("%v: got %v, want %v", err, got, want)
		}
	}
}

func TestFoldersAndBadInputs(t *testing.T) {
	inFolder(t, map[string]string{"in/a.jpg": typed, "in/b\x1b[2J\n": "\x00", "in/more/c": typed, "in/.hidden": "\x00"})
	got := call(t, "", "solve", "--format", "line", "./in", "gone")
	got.expect(t, failed,
		typedAnswer+"\nunsupported_format # ./in/b\\x1b[2J\\n\n"+typedAnswer+"\nunreadable # gone\n", `./in/b\x1b[2J\n: this is not`)
}

func TestManualAndCompletions(t *testing.T) {
	page := call(t, "", "manual").stdout
	for _, want := range []string{".TH SUDOKUSCAN 1", ".SS serve", `.B \-o, \-\-output PATH`, "(default 500)"} {
		if !strings.Contains(page, want) {
			t.Errorf("the manual page lacks %s", want)
		}
	}
	if got := call(t, "", "__complete", "solve", "--format", ""); !strings.Contains(got.stdout, "hdu\n") {
		t.Errorf("--format completes to %s", got.stdout)
	}
}

func orFatal(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
