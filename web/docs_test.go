package web

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sudokuscan/sudokuscan/internal/lab/manual"
)

func TestTheRequestsOfTheDocsAreAnswered(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	s, folder := start(t, Config{}), t.TempDir()
	script := `curl() { command curl --fail --silent --show-error --noproxy '*' "$@"; }` + "\n"
	for _, block := range manual.Blocks(t, "sh", "docs/api.md") {
		if strings.Contains(block.Code, "curl") {
			script += strings.ReplaceAll(block.Code, "http://127.0.0.1:8080", s.url)
		}
	}
	photo := &fstest.MapFile{Data: []byte(testFile("newspaper.jpg"))}
	if err := os.CopyFS(folder, fstest.MapFS{"testdata/images/newspaper.jpg": photo, "frames/1.jpg": photo}); err != nil {
		t.Fatal(err)
	}
	shell := exec.CommandContext(t.Context(), "sh", "-ec", script)
	shell.Dir = folder
	if out, err := shell.CombinedOutput(); err != nil || !strings.Contains(string(out), `"mesh"`) {
		t.Errorf("%v after\n%.2000s", err, out)
	}
}
