package atomicfile_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/atomicfile"
)

func TestWholeOrNotAtAll(t *testing.T) {
	content := strings.Repeat("new", 100_000) // more than the buffer holds
	for name, test := range map[string]struct {
		midway  func(cancel func()) error
		wantErr error
		want    string
	}{
		"success":   {func(func()) error { return nil }, nil, content},
		"full disk": {func(func()) error { return syscall.ENOSPC }, syscall.ENOSPC, "old"},
		"Ctrl-C":    {func(cancel func()) error { cancel(); return nil }, context.Canceled, "old"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "out")
			if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			err := atomicfile.Write(ctx, path, func(w io.Writer) error {
				_, err := io.WriteString(w, content)
				return errors.Join(err, test.midway(cancel))
			})
			if !errors.Is(err, test.wantErr) {
				t.Errorf("got %v, want %v", err, test.wantErr)
			}
			if got, err := os.ReadFile(path); string(got) != test.want {
				t.Errorf("the file holds %d bytes (%v), want %d", len(got), err, len(test.want))
			}
			if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
				t.Errorf("a private file became %v (%v)", info, err)
			}
			if entries, err := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
				t.Errorf("the folder holds %v (%v)", entries, err)
			}
		})
	}
}

func TestLeavesOtherThingsAlone(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	if atomicfile.Write(t.Context(), pipe, func(io.Writer) error { return nil }) == nil {
		t.Error("a named pipe was replaced")
	}
}
