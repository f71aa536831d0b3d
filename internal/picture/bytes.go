package picture

import (
	"bytes"
	"context"
	"io"
)

// skip returns data without its first n bytes, or nothing if it is too short.
func skip(data []byte, n uint32) []byte { return data[min(uint64(n), uint64(len(data))):] }

// take returns the first n bytes of data, or all of it if it is too short.
func take(data []byte, n uint32) []byte { return data[:len(data)-len(skip(data, n))] }

// has reports whether data holds text at the given offset.
func has(data []byte, offset uint32, text string) bool {
	return bytes.HasPrefix(skip(data, offset), []byte(text))
}

// stoppable returns a reader of data that fails once ctx ends, which stops a
// decoder that knows nothing of contexts.
func stoppable(ctx context.Context, data []byte) io.Reader {
	r := bytes.NewReader(data)
	return readerFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return r.Read(p)
	})
}

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
