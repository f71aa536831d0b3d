// Package admission decides which requests the server takes on. What does not fit in its queue or its memory is
// refused, and never piled up.
package admission

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

const (
	// maxWait is the longest that a request waits for its first worker, and again for memory.
	maxWait = 30 * time.Second
	// courtesy is for how long work that has had a turn lets new requests go first.
	courtesy = 5 * time.Second
)

// ErrBusy refuses a request for which there is no room.
var ErrBusy = failure.New(failure.Busy, "the server is busy; try again in a moment")

// A Queue lets a fixed number of requests work, and a fixed number wait.
type Queue struct {
	workers, length int

	mutex   sync.Mutex
	working int
	waiting []*waiter // the earliest due first
}

type waiter struct {
	due     time.Time
	granted chan struct{}
}

// NewQueue returns an empty one.
func NewQueue(workers, length int) *Queue { return &Queue{workers: workers, length: length} }

func (q *Queue) full() bool { return q.Waiting() >= int64(q.length) }

// Enter waits for a worker, which the caller hands back with Leave. It fails at
// once if the queue is full, and gives up its place when ctx is done.
func (q *Queue) Enter(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, maxWait, ErrBusy)
	defer cancel()
	return q.enter(ctx, true)
}

// enter never refuses work that has begun.
func (q *Queue) enter(ctx context.Context, isNew bool) error {
	w := &waiter{due: time.Now(), granted: make(chan struct{})}
	if !isNew {
		w.due = w.due.Add(courtesy)
	}
	if !q.join(w, isNew) {
		return ErrBusy
	}
	select {
	case <-w.granted:
		return nil
	case <-ctx.Done():
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	i := slices.Index(q.waiting, w)
	if i < 0 { // it has just been granted
		return nil
	}
	q.waiting = slices.Delete(q.waiting, i, i+1)
	return context.Cause(ctx)
}

func (q *Queue) join(w *waiter, mayRefuse bool) bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	switch {
	case q.working < q.workers:
		q.working++
		close(w.granted)
	case mayRefuse && len(q.waiting) >= q.length:
		return false
	default:
		q.waiting = append(q.waiting, w)
		slices.SortStableFunc(q.waiting, func(a, b *waiter) int { return a.due.Compare(b.due) })
	}
	return true
}

// Leave hands a worker back.
func (q *Queue) Leave() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) == 0 {
		q.working--
		return
	}
	close(q.waiting[0].granted)
	q.waiting = slices.Delete(q.waiting, 0, 1)
}

// Waiting counts the requests that have no worker.
func (q *Queue) Waiting() int64 {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return int64(len(q.waiting))
}

// Working counts those that have one.
func (q *Queue) Working() int64 {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return int64(q.working)
}
