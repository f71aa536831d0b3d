// Package module serves tests that run the go command on this module.
package module

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Go runs the go command in the module's root and returns what it prints.
func Go(tb testing.TB, args ...string) string {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), "go", args...)
	cmd.Dir = Root(tb)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// Root returns the module's folder, and lists every folder in it. The test
// cache knows only what the test's own process opens, so without that it would
// repeat an old result after the source has changed.
func Root(tb testing.TB) string {
	tb.Helper()
	file, err := exec.CommandContext(tb.Context(), "go", "env", "GOMOD").Output()
	if err != nil {
		tb.Fatal(err)
	}
	dir := filepath.Dir(strings.TrimSpace(string(file)))
	err = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return dir
}
