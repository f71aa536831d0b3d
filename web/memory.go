package web

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/sudokuscan/sudokuscan"
)

const (
	minMemory = 512 << 20
	// baseMemory is set aside for code, models, connections and uncollected garbage.
	baseMemory = 192 << 20
	// largeLease separates the pixels of an everyday photo from those that are
	// worth a garbage collection of their own.
	largeLease = 192 << 20
)

// memory is the server's allowance, in two pools. A request waits for pixels
// while it holds its upload, so with a single pool uploads could starve the
// work that would free them.
type memory struct {
	transfers *pool // uploads and replies, from their first byte to their last
	pixels    *pool // decoding and drawing
}

func newMemory(total int64) *memory {
	transfers := max(total/8, 80<<20) // room for one upload of the largest size
	return &memory{transfers: newPool(transfers), pixels: newPool(total - baseMemory - transfers)}
}

// A pool is a number of bytes that requests borrow from.
type pool struct {
	size int64
	free *semaphore.Weighted
	lent atomic.Int64
}

func newPool(size int64) *pool { return &pool{size: size, free: semaphore.NewWeighted(size)} }

// A lease is what one request has borrowed from a pool.
type lease struct {
	pool *pool
	size int64
}

// grow borrows n more bytes, if the pool has them now.
func (l *lease) grow(n int64) error {
	if !l.pool.free.TryAcquire(n) {
		return errBusy
	}
	l.record(n)
	return nil
}

// await makes the lease one of n bytes, as soon as the pool has them. It first
// gives back what it holds, or two requests could each wait for the other's.
func (l *lease) await(ctx context.Context, n int64) error {
	l.release()
	if n > l.pool.size {
		return refusal(sudokuscan.TooLarge, "this picture may take %s to decode and the server has %s for that; send a smaller copy or a JPEG",
			mebibytes(n), mebibytes(l.pool.size))
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxWait, errBusy)
	defer cancel()
	if l.pool.free.Acquire(ctx, n) != nil {
		return context.Cause(ctx)
	}
	l.record(n)
	l.sweep()
	return nil
}

// release gives everything back.
func (l *lease) release() {
	l.sweep()
	l.pool.free.Release(l.size)
	l.record(-l.size)
}

func (l *lease) record(n int64) {
	l.size += n
	l.pool.lent.Add(n)
}

// sweep returns garbage to the system around a large piece of work. Decoders
// allocate in C, where they cannot reuse what Go has yet to collect.
func (l *lease) sweep() {
	if l.size >= largeLease {
		debug.FreeOSMemory()
	}
}

func mebibytes(n int64) string { return fmt.Sprintf("%.4g MiB", float64(n)/(1<<20)) }
