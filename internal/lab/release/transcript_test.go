package release

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An exchange is a call and the lines of its answer.
type exchange struct {
	above  string // comments and empty lines
	call   string
	answer []string
}

// replay makes each call of a transcript, and compares or records the answers.
func replay(t *testing.T, name string, ask func(t *testing.T, words []string) []string) {
	path := filepath.Join("testdata", name+".txt")
	exchanges := readTranscript(t, path)
	for i, e := range exchanges {
		t.Run(e.call, func(t *testing.T) {
			got := ask(t, strings.Fields(e.call))
			if *record {
				exchanges[i].answer = got
			} else if difference := compareLines(e.answer, got); difference != "" {
				t.Errorf("%s: $ %s\n%s", path, e.call, difference)
			}
		})
	}
	if *record && !t.Failed() {
		writeTranscript(t, path, exchanges)
	}
}

func readTranscript(t *testing.T, path string) (exchanges []exchange) {
	above := ""
	for line := range strings.Lines(string(readFile(t, path))) {
		text := strings.TrimSuffix(line, "\n")
		switch call, isCall := strings.CutPrefix(text, "$ "); {
		case isCall:
			exchanges, above = append(exchanges, exchange{above: above, call: call}), ""
		case text == "" || text[0] == '#' || len(exchanges) == 0:
			above += line
		default:
			last := &exchanges[len(exchanges)-1]
			last.answer = append(last.answer, text)
		}
	}
	if len(exchanges) == 0 {
		t.Fatalf("%s has no calls", path)
	}
	return exchanges
}

func writeTranscript(t *testing.T, path string, exchanges []exchange) {
	var text bytes.Buffer
	for _, e := range exchanges {
		fmt.Fprintf(&text, "%s$ %s\n%s\n", e.above, e.call, strings.Join(e.answer, "\n"))
	}
	writeFile(t, path, text.Bytes())
}

// quote turns output into a transcript's lines, each behind a label and a bar.
// Of a picture it keeps only the format.
func quote(label string, output []byte) (lines []string) {
	if _, format, err := image.DecodeConfig(bytes.NewReader(output)); err == nil {
		return []string{label + " is a " + format}
	}
	for line := range strings.Lines(string(output)) {
		lines = append(lines, label+"|"+withoutReaderDetails(strings.TrimSuffix(line, "\n")))
	}
	if len(output) > 0 && !bytes.HasSuffix(output, []byte("\n")) {
		lines = append(lines, label+" has no final newline")
	}
	return lines
}

// compareLines describes the first line of an answer that breaks with the release, or returns "".
func compareLines(want, got []string) string {
	const end = "(the end)"
	want, got = append(slices.Clip(want), end), append(slices.Clip(got), end)
	for i := range min(len(want), len(got)) {
		if want[i] == got[i] {
			continue
		}
		wantLabel, wantText, _ := strings.Cut(want[i], "|")
		gotLabel, gotText, _ := strings.Cut(got[i], "|")
		wantObject, gotObject := parseObject(wantText), parseObject(gotText)
		if wantLabel != gotLabel || wantObject == nil || gotObject == nil {
			return fmt.Sprintf("line %d was: %s\nand is now: %s", i+1, want[i], got[i])
		}
		if difference := compareJSON("", wantObject, gotObject); difference != "" {
			return fmt.Sprintf("line %d: %s", i+1, difference)
		}
	}
	return ""
}

func TestCompareLines(t *testing.T) {
	want := []string{"exit 0", `out|{"puzzles":[{"status":"solved","mistakes":[]}]}`}
	for answer, keeps := range map[string]bool{
		`exit 0;out|{"puzzles":[{"mistakes":[],"status":"solved","new":1}]}`:        true,
		`exit 1;out|{"puzzles":[{"status":"solved","mistakes":[]}]}`:                false,
		`exit 0;err|{"puzzles":[{"status":"solved","mistakes":[]}]}`:                false,
		`exit 0;out|{"puzzles":[{"status":"solved","mistakes":[]}]};out|`:           false,
		`exit 0;out|{"puzzles":[{"status":"unsure","mistakes":[]}]}`:                false,
		`exit 0;out|{"puzzles":[{"status":"solved","mistakes":null}]}`:              false,
		`exit 0;out|{"puzzles":[{"status":"solved","mistakes":["r1c1"]}]}`:          false,
		`exit 0;out|{"puzzles":[{"status":"solved","mistakes":[],"solution":"1"}]}`: false,
		`exit 0;out|{"puzzles":[{"status":"solved"}]}`:                              false,
		`exit 0`: false,
	} {
		if difference := compareLines(want, strings.Split(answer, ";")); (difference == "") != keeps {
			t.Errorf("%s gives the difference %q", answer, difference)
		}
	}
}

func readFile(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, path string, data []byte) {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}
