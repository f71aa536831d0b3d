// Package admission decides which requests the server takes on. What does not fit in its queue or its memory is
// refused, and never piled up.
package admission

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

// maxWait is the longest that a request waits for a worker, and again for memory.
const maxWait = 30 * time.Second

// ErrBusy refuses a request for which there is no room.
var ErrBusy = failure.New(failure.Busy, "the server is busy; try again in a moment")

// A Queue lets a fixed number of requests work, and a fixed number wait in order of arrival.
type Queue struct {
	workers chan struct{} // a token for each request at work
	waiting atomic.Int64
	length  int64
}

// NewQueue returns an empty one.
func NewQueue(workers, length int) *Queue {
	return &Queue{workers: make(chan struct{}, workers), length: int64(length)}
}

func (q *Queue) full() bool { return q.waiting.Load() >= q.length }

// Enter waits for a worker, which the caller hands back with Leave. It fails at
// once if the queue is full, and gives up its place when ctx is done.
func (q *Queue) Enter(ctx context.Context) error {
	select {
	case q.workers <- struct{}{}:
		return nil
	default:
	}
	defer q.waiting.Add(-1)
	if q.waiting.Add(1) > q.length {
		return ErrBusy
	}
	select {
	case q.workers <- struct{}{}:
		return nil
	case <-time.After(maxWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Leave hands a worker back.
func (q *Queue) Leave() { <-q.workers }

// Waiting counts the requests that have no worker yet.
func (q *Queue) Waiting() int64 { return q.waiting.Load() }

// Working counts those that have one.
func (q *Queue) Working() int64 { return int64(len(q.workers)) }
