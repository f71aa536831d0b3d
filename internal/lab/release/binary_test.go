package release

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/module"
)

var (
	binary = flag.String("binary", "", "test the command at this absolute path, and do not build one")
	record = flag.Bool("record", false, "rewrite the transcripts with the answers of -binary")

	buildDir  string
	buildOnce sync.Once
)

func TestMain(m *testing.M) {
	flag.Parse()
	if *record && *binary == "" {
		log.Fatal("-record needs -binary: the answers must come from a release")
	}
	var err error
	if buildDir, err = os.MkdirTemp("", "release"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// command returns a call of sudokuscan that no setting in the environment affects.
func command(t *testing.T, args ...string) *exec.Cmd {
	buildOnce.Do(func() {
		if *binary == "" {
			path := filepath.Join(buildDir, "sudokuscan")
			module.Go(t, "build", "-buildvcs=false", "-ldflags", linkerFlags(), "-o", path, "./cmd/sudokuscan")
			*binary = path
		}
	})
	if *binary == "" {
		t.Fatal("the command did not build")
	}
	cmd := exec.CommandContext(t.Context(), *binary, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "SUDOKUSCAN_") })
	return cmd
}

// linkerFlags returns those of this test. The Makefile's make every start much faster.
func linkerFlags() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "-ldflags" {
				return setting.Value
			}
		}
	}
	return ""
}
