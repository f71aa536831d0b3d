package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"unicode"
)

// A child is a decoder that runs in a process of its own. The file goes in and
// the answer comes out through pipes, so nothing touches the disk.
type child struct {
	path   string
	args   []string
	env    []string
	input  []byte
	memory int64 // the most that it may allocate
}

// confine is a shell script that forbids core dumps, caps memory at $0 KiB and
// then becomes the child. The cap on CPU time ends a child whose parent has
// died. A cap that cannot be set is already lower.
const confine = `{ ulimit -c 0; ulimit -d "$0"; ulimit -t 300; } 2>/dev/null; exec "$@"`

// run starts the child and hands its output to read. The child is killed when ctx ends.
func (c child) run(ctx context.Context, read func(io.Reader) error) error {
	args := append([]string{"-c", confine, strconv.FormatInt(c.memory>>10, 10), c.path}, c.args...)
	cmd := exec.CommandContext(ctx, "/bin/sh", args...)
	// With nowhere to keep a cache, the font library leaves the home folder alone.
	cmd.Env = append(append(os.Environ(), "HOME=/dev/null", "XDG_CACHE_HOME=/dev/null"), c.env...)
	// In a group of its own, the child is spared a Ctrl-C that lets the parent finish its work.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Stdin = bytes.NewReader(c.input)
	var complaints tail
	cmd.Stderr = &complaints
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return refuse(Unreadable, "the decoder for this file could not be started (%v); try again, or use a JPEG or PNG", err)
	}
	readErr := read(output)
	_ = output.Close() // a child that still has more to say ends on the broken pipe
	if err := cmd.Wait(); err != nil && (readErr == nil || errors.Is(readErr, errNoPixels)) {
		return childError(cmd.ProcessState, complaints.lastLine())
	}
	return readErr
}

func childError(state *os.ProcessState, complaint string) error {
	if !state.Exited() || complaint == "" {
		return fmt.Errorf("its decoder gave up or ran out of memory: %v", state)
	}
	return errors.New(complaint)
}

// tail keeps the end of what is written to it.
type tail struct{ end []byte }

func (t *tail) Write(p []byte) (int, error) {
	const keep = 200
	t.end = append(t.end, p...)
	t.end = t.end[max(0, len(t.end)-keep):]
	return len(p), nil
}

// lastLine leaves out all but printable ASCII, because decoders quote from the file.
func (t *tail) lastLine() string {
	text := strings.TrimSpace(string(t.end))
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, text[strings.LastIndexByte(text, '\n')+1:])
}
