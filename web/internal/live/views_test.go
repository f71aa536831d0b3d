package live

import (
	"errors"
	"runtime"
	"testing"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func openViews(t *testing.T) *Views {
	t.Helper()
	views, err := New(&job.Runner{}, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = views.Close() })
	return views
}

func TestTheNewestFrameWins(t *testing.T) {
	views := openViews(t)
	working, err := views.enter(t.Context(), viewName{given: "camera"})
	if err != nil {
		t.Fatal(err)
	}
	wait := func() <-chan error {
		before, result := working.waiting.Load(), make(chan error, 1)
		go func() {
			_, err := views.enter(t.Context(), viewName{given: "camera"})
			result <- err
		}()
		for working.waiting.Load() == before {
			runtime.Gosched()
		}
		return result
	}
	older, newer := wait(), wait()
	if err := <-older; !errors.Is(err, errOvertaken) {
		t.Errorf("the older frame gets %v", err)
	}
	if views.leave(working); <-newer != nil {
		t.Error("the newer frame does not get its turn")
	}
}

func TestAViewKeepsToItsRate(t *testing.T) {
	views := openViews(t)
	v, err := views.enter(t.Context(), viewName{given: "camera"})
	if err != nil {
		t.Fatal(err)
	}
	v.pace.SetBurst(0)
	if _, err := views.enter(t.Context(), viewName{given: "camera"}); !errors.Is(err, errTooManyFrames) {
		t.Errorf("a frame past the rate gets %v", err)
	}
}
