// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write creates or replaces the file at path with what fill writes. The content
// goes to a temporary file beside it, which takes the name only once it is
// complete. After an error, or if ctx ends first, the folder is as it was.
func Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	return write(ctx, path, 0o777, fill)
}

// WritePrivate is [Write] for a file that nobody but its owner may read, at any moment.
func WritePrivate(ctx context.Context, path string, fill func(io.Writer) error) error {
	return write(ctx, path, 0o600, fill)
}

func write(ctx context.Context, path string, allowed os.FileMode, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := os.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("something other than a file has that name")
		}
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), ".sudokuscan-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode&allowed)
	if err != nil {
		return err
	}
	err = errors.Join(fillAndSync(file, fill), file.Close(), ctx.Err())
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary))
	}
	return nil
}

func fillAndSync(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
}
