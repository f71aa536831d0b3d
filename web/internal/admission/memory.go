package admission

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

const (
	// MinMemory is the least with which the server can run.
	MinMemory = 512 << 20
	// baseMemory is set aside for code, models, connections and uncollected garbage.
	baseMemory = 192 << 20
	// largeLease separates the pixels of an everyday photo from those that are
	// worth a garbage collection of their own.
	largeLease = 192 << 20
	// everyday is the part of the pixels that large leases leave to photos and live frames, unless one needs it.
	everyday = 128 << 20
)

// Memory is the server's allowance, in two pools. A request waits for pixels
// while it holds its upload, so with a single pool uploads could starve the
// work that would free them.
type Memory struct {
	Transfers *Pool // uploads and replies, from their first byte to their last
	Pixels    *Pool // decoding and drawing
}

// NewMemory divides a number of bytes.
func NewMemory(total int64) *Memory {
	transfers := max(total/8, 80<<20) // room for one upload of the largest size
	return &Memory{Transfers: newPool(transfers), Pixels: newPool(total - baseMemory - transfers)}
}

// A Pool is a number of bytes that requests borrow from.
type Pool struct {
	size int64
	free *semaphore.Weighted
	// large is where large leases wait for each other, since the small ones would wait behind any that stood in line at free.
	large *semaphore.Weighted
	lent  atomic.Int64
}

func newPool(size int64) *Pool {
	return &Pool{size: size, free: semaphore.NewWeighted(size), large: semaphore.NewWeighted(max(size-everyday, 0))}
}

// Lent counts the bytes that are borrowed.
func (p *Pool) Lent() int64 { return p.lent.Load() }

// Lease returns one of no bytes yet.
func (p *Pool) Lease() *Lease { return &Lease{pool: p} }

// A Lease is what one request has borrowed from a pool.
type Lease struct {
	pool  *Pool
	size  int64
	large int64 // its share of the pool's room for large leases
}

// Grow borrows n more bytes, if the pool has them now.
func (l *Lease) Grow(n int64) error {
	if !l.pool.free.TryAcquire(n) {
		return ErrBusy
	}
	l.record(n)
	return nil
}

// GrowTo is Grow for a lease that is to be of at least n bytes.
func (l *Lease) GrowTo(n int64) error { return l.Grow(max(0, n-l.size)) }

// TryEveryday is Await for a lease that is not large, if the pool has the bytes now.
func (l *Lease) TryEveryday(n int64) bool {
	l.Release()
	return n < largeLease && l.Grow(n) == nil
}

// Await makes the lease one of n bytes, as soon as the pool has them. It first
// gives back what it holds, or two requests could each wait for the other's.
func (l *Lease) Await(ctx context.Context, n int64) error {
	l.Release()
	if n > l.pool.size {
		return failure.New(failure.TooLarge, "this picture may take %s to decode and the server has %s for that; send a smaller copy or a JPEG",
			Mebibytes(n), Mebibytes(l.pool.size))
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxWait, ErrBusy)
	defer cancel()
	if n >= largeLease {
		share := min(n, l.pool.size-everyday)
		if l.pool.large.Acquire(ctx, share) != nil {
			return context.Cause(ctx)
		}
		l.large = share
	}
	if l.pool.free.Acquire(ctx, n) != nil {
		return context.Cause(ctx)
	}
	l.record(n)
	l.sweep()
	return nil
}

// Release gives everything back.
func (l *Lease) Release() {
	l.sweep()
	l.pool.free.Release(l.size)
	l.pool.large.Release(l.large)
	l.large = 0
	l.record(-l.size)
}

func (l *Lease) record(n int64) {
	l.size += n
	l.pool.lent.Add(n)
}

// sweep returns garbage to the system around a large piece of work. Decoders
// allocate in C, where they cannot reuse what Go has yet to collect.
func (l *Lease) sweep() {
	if l.size >= largeLease {
		debug.FreeOSMemory()
	}
}

// Mebibytes words a number of bytes.
func Mebibytes(n int64) string { return fmt.Sprintf("%.4g MiB", float64(n)/(1<<20)) }
