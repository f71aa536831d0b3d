package batch

import (
	"context"
	"sync"
)

// A Job makes one result.
type Job[R any] func(context.Context) R

// InOrder runs the jobs that produce submits on several workers, and hands their
// results to consume in the order of submission. Submit waits while the workers
// are busy or far ahead, so memory stays level, and returns false once the run
// has been stopped by ctx or by an error from consume.
//
// It returns when no job is running, but does not wait for produce, which may be
// stuck reading a terminal or a pipe.
func InOrder[R any](ctx context.Context, workers int, produce func(ctx context.Context, submit func(Job[R]) bool), consume func(R) error) error {
	const lead = 8 // results a worker may have ready behind a slow job
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()

	work := make(chan func())
	for range workers {
		running.Go(func() {
			for run, ok := receive(ctx, work); ok; run, ok = receive(ctx, work) {
				run()
			}
		})
	}
	results := make(chan chan R, lead*workers)
	go func() {
		defer close(results)
		produce(ctx, func(j Job[R]) bool {
			slot := make(chan R, 1)
			return send(ctx, results, slot) && send(ctx, work, func() { slot <- j(ctx) })
		})
	}()
	for slot, ok := receive(ctx, results); ok; slot, ok = receive(ctx, results) {
		if r, ok := receive(ctx, slot); ok {
			if err := consume(r); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}
