package admission

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// solve stands for a search that never ends, with a guess every millisecond.
func solve(ctx context.Context) error {
	for ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	return ctx.Err()
}

func TestLongWorkYieldsToANewRequestAndStillGetsItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit, solvers = time.Second, 3
		queue, start := NewQueue(1, 8), time.Now()
		var group sync.WaitGroup
		for range solvers {
			group.Go(func() {
				turn, err := queue.Take(t.Context())
				if err == nil {
					defer turn.End()
					err = solve(turn.Limit(t.Context(), limit))
				}
				if !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("the search ended with %v", err)
				}
			})
		}
		time.Sleep(limit / 2)
		if asked := time.Now(); queue.Enter(t.Context()) != nil || time.Since(asked) > slice {
			t.Errorf("a new request waited %v", time.Since(asked))
		}
		queue.Leave()
		if group.Wait(); time.Since(start) < solvers*limit || queue.Working() != 0 {
			t.Errorf("the searches had %v in all, and %d workers are left busy", time.Since(start), queue.Working())
		}
	})
}

func TestASmallLeaseDoesNotWaitBehindLargeOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const book = 450 << 20
		pixels := newPool(700 << 20)
		first, order := pixels.Lease(), make(chan int64, 2)
		if err := first.Await(t.Context(), book); err != nil {
			t.Fatal(err)
		}
		for _, size := range []int64{book, 40 << 20} {
			go func() {
				if pixels.Lease().Await(t.Context(), size) == nil {
					order <- size >> 20
				}
			}()
			synctest.Wait()
		}
		first.Release()
		if got := []int64{<-order, <-order}; !slices.Equal(got, []int64{40, 450}) {
			t.Errorf("the leases came in the order %v", got)
		}
	})
}
