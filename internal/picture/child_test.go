package picture

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
)

func shell(script string) child {
	return child{path: "/bin/sh", args: []string{"-c", script}, memory: 32 << 20}
}

func readCard(r io.Reader) error {
	_, err := readPixels(r, area(cardSize))
	return err
}

func TestMisbehavingChildren(t *testing.T) {
	for script, words := range map[string]string{
		`kill -SEGV $$`: "segmentation fault",
		`printf 'noise\nbad \033[31mbox\n' >&2; exit 1`: "bad [31mbox",
		`printf 'P6\n2 2\n255\nRGB'`:                    "no picture",
		`printf 'P6\n-2 2\n255\n'`:                      "no pixels",
		`printf 'P6\n5000 5000\n255\n'; exec yes`:       "larger than its header says",
	} {
		if err := shell(script).run(t.Context(), readCard); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v, want %q", script, err, words)
		}
	}
}

func TestChildThatStopsHalfWayThroughItsRows(t *testing.T) {
	err := shell(`printf 'straight\n1 2\n255\nRGBA'`).run(t.Context(), func(r io.Reader) error {
		_, err := readShrunk(t.Context(), r, job{header: header{size: cardSize}})
		return err
	})
	if !errors.Is(err, errNoPixels) {
		t.Errorf("got %v", err)
	}
}

func TestChildIsKilledWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := shell("exec sleep 100").run(ctx, func(r io.Reader) error {
		cancel()
		return readCard(r)
	})
	if err == nil || !strings.Contains(err.Error(), "killed") {
		t.Errorf("got %v", err)
	}
}

func TestChildMemoryIsCapped(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux counts every allocation against the cap")
	}
	for size, fits := range map[string]bool{"1M": true, "64M": false} {
		err := shell("exec dd if=/dev/zero of=/dev/null count=1 bs="+size).run(t.Context(), func(io.Reader) error { return nil })
		if (err == nil) != fits {
			t.Errorf("a buffer of %s: %v", size, err)
		}
	}
}
