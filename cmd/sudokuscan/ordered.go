package main

import (
	"context"
	"sync"
)

// A job makes one reply.
type job func(context.Context) *reply

// inOrder runs the jobs that produce submits on several workers, and hands their
// replies to consume in the order of submission. Submit waits while the workers
// are busy or far ahead, so memory stays level, and returns false once the run
// has been stopped by ctx or by an error from consume.
//
// It returns when no job is running, but does not wait for produce, which may be
// stuck reading a terminal or a pipe.
func inOrder(ctx context.Context, workers int, produce func(ctx context.Context, submit func(job) bool), consume func(*reply) error) error {
	const lead = 8 // replies a worker may have ready behind a slow job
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
	replies := make(chan chan *reply, lead*workers)
	go func() {
		defer close(replies)
		produce(ctx, func(j job) bool {
			slot := make(chan *reply, 1)
			return send(ctx, replies, slot) && send(ctx, work, func() { slot <- j(ctx) })
		})
	}()
	for slot, ok := receive(ctx, replies); ok; slot, ok = receive(ctx, replies) {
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
