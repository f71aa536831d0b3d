package admission

import (
	"context"
	"time"
)

// slice is how long a request keeps its worker while others wait.
const slice = 20 * time.Millisecond

// A Turn is a request's hold on a worker. Long work hands it on between pages and between the
// solver's guesses, so that a tap on the page never waits behind a book. It serves one goroutine.
type Turn struct {
	queue  *Queue
	isHeld bool
	since  time.Time     // when it last got the worker
	idle   time.Duration // that it has spent without one since its first
}

// Take is [Queue.Enter] for work that may be long. The caller ends it with [Turn.End].
func (q *Queue) Take(ctx context.Context) (*Turn, error) {
	if err := q.Enter(ctx); err != nil {
		return nil, err
	}
	return &Turn{queue: q, isHeld: true, since: time.Now()}, nil
}

// End hands the worker back.
func (t *Turn) End() {
	if t.isHeld {
		t.isHeld = false
		t.queue.Leave()
	}
}

// Away waits for something else without holding up a worker.
func (t *Turn) Away(ctx context.Context, wait func() error) error {
	left := time.Now()
	t.End()
	err := wait()
	if err == nil {
		err = t.queue.enter(ctx, false)
	}
	t.isHeld, t.since = err == nil, time.Now()
	t.idle += t.since.Sub(left)
	return err
}

// Yield lets others work, if this turn has had its slice.
func (t *Turn) Yield(ctx context.Context) error {
	if time.Since(t.since) < slice || t.queue.Waiting() == 0 {
		return nil
	}
	return t.Away(ctx, func() error { return nil })
}

// Limit returns a context for the solver, which asks for its error at each guess. That yields, and
// fails once the work has taken so long. Waiting does not count, so load changes no result.
func (t *Turn) Limit(ctx context.Context, limit time.Duration) context.Context {
	return &limited{Context: ctx, turn: t, deadline: time.Now().Add(limit - t.idle)}
}

type limited struct {
	context.Context
	turn     *Turn
	deadline time.Time // but for the turn's idle time
}

func (l *limited) Err() error {
	switch err := l.Context.Err(); {
	case err != nil:
		return err
	case time.Until(l.deadline) < -l.turn.idle:
		return context.DeadlineExceeded
	}
	return l.turn.Yield(l.Context)
}
