package main

import (
	"io"
	"time"
)

// A watchedReader counts the bytes that it reads, and calls onPause while a
// read is kept waiting. Read does not return until that call has.
type watchedReader struct {
	io.Reader
	onPause func()
	count   int64
}

func (w *watchedReader) Read(p []byte) (int, error) {
	const pause = 50 * time.Millisecond
	called := make(chan struct{})
	timer := time.AfterFunc(pause, func() {
		defer close(called)
		w.onPause()
	})
	n, err := w.Reader.Read(p)
	if !timer.Stop() {
		<-called
	}
	w.count += int64(n)
	return n, err
}

// share returns how much of a file has been read, or 0 if its size is unknown.
func (w *watchedReader) share(size int64) float64 {
	if size == 0 {
		return 0
	}
	return min(1, float64(w.count)/float64(size))
}
