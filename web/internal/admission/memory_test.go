package admission

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/failure"
)

func TestPixelsWaitTheirTurn(t *testing.T) {
	pixels := newPool(100)
	first, second := pixels.Lease(), pixels.Lease()
	if err := first.Await(t.Context(), 60); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if err := second.Await(ctx, 60); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("60 of the 40 bytes left: %v, want a wait", err)
	}
	if err := first.Await(t.Context(), 100); err != nil {
		t.Errorf("a lease waits for its own bytes: %v", err)
	}
	if err, _ := errors.AsType[*failure.Error](second.Await(t.Context(), 101)); err == nil || err.Code != failure.TooLarge {
		t.Errorf("more than the pool: %v, want too_large", err)
	}
}
