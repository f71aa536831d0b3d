package web

import (
	"context"
	"sync/atomic"
	"time"
)

// maxWait is the longest that a request waits for a worker, and again for memory.
const maxWait = 30 * time.Second

// A queue lets a fixed number of requests work, and a fixed number wait in order of arrival.
type queue struct {
	workers chan struct{} // a token for each request at work
	waiting atomic.Int64
	length  int64
}

func newQueue(workers, length int) *queue {
	return &queue{workers: make(chan struct{}, workers), length: int64(length)}
}

func (q *queue) full() bool { return q.waiting.Load() >= q.length }

// enter waits for a worker, which the caller hands back with leave. It fails at
// once if the queue is full, and gives up its place when ctx is done.
func (q *queue) enter(ctx context.Context) error {
	select {
	case q.workers <- struct{}{}:
		return nil
	default:
	}
	defer q.waiting.Add(-1)
	if q.waiting.Add(1) > q.length {
		return errBusy
	}
	select {
	case q.workers <- struct{}{}:
		return nil
	case <-time.After(maxWait):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (q *queue) leave() { <-q.workers }
