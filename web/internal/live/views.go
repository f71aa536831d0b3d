package live

import (
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const (
	maxFrameRate             = 30 // a second, in one view
	minViewName, maxViewName = 6, 64
	// viewLife is how long a view is remembered without a frame. A later frame opens it anew.
	viewLife = 3 * time.Second
)

var (
	errNoRoomForView = failure.New(failure.Busy, "this server has all the live views that it can take; try again in a moment, or take a photo")
	errTooManyFrames = failure.New(failure.Busy, "a live view may send at most %d frames a second", maxFrameRate)
	errOvertaken     = failure.New(failure.Busy, "a newer frame has taken this one's place")
)

// Views are the cameras that the server is following. They have a scanner of their own, so that they take no worker from the uploads.
type Views struct {
	runner  *job.Runner
	scanner *sudokuscan.Scanner
	most    int

	mutex  sync.Mutex
	byName map[viewName]*view
}

// A viewName holds its client's address, so that one who guesses the given name gets a view of their own.
// The address that a proxy reports only narrows it further, so it need not be trusted.
type viewName struct{ given, address, forwardedFor string }

func viewNameOf(r *http.Request) viewName {
	host, _, _ := net.SplitHostPort(r.RemoteAddr) // all clients of a Unix socket are one
	return viewName{r.URL.Query().Get("view"), host, strings.Join(r.Header.Values("X-Forwarded-For"), ",")}
}

// A view is what the frames of one camera have added up to. It holds none of them.
type view struct {
	followed // for the frame that has the turn

	turn     chan struct{}                           // holds a token while a frame is worked on
	waiting  atomic.Pointer[context.CancelCauseFunc] // sends away the frame that came last, if it has yet to get the turn
	pace     *rate.Limiter
	requests int // under way, and guarded by the mutex of the views
	expiry   *time.Timer
}

// New returns room for some views, of which so many are read at once.
func New(runner *job.Runner, most, workers int) (*Views, error) {
	scanner, err := sudokuscan.New(sudokuscan.Config{Workers: workers, Timeout: runner.Timeout})
	return &Views{runner: runner, scanner: scanner, most: most, byName: map[viewName]*view{}}, err
}

// Close frees the models.
func (l *Views) Close() error { return l.scanner.Close() }

// enter gives a frame its view's turn, which the caller hands back with leave. Frames never queue: the newest wins.
func (l *Views) enter(ctx context.Context, name viewName) (*view, error) {
	v, err := l.hold(name)
	if err != nil {
		return nil, err
	}
	ctx, sendAway := context.WithCancelCause(ctx)
	defer sendAway(nil)
	if older := v.waiting.Swap(&sendAway); older != nil {
		(*older)(errOvertaken)
	}
	select {
	case v.turn <- struct{}{}:
		return v, nil
	case <-ctx.Done():
		l.release(v)
		return nil, context.Cause(ctx)
	}
}

func (l *Views) leave(v *view) {
	<-v.turn
	l.release(v)
}

// hold finds or opens a view, and keeps it from expiring until it is released.
func (l *Views) hold(name viewName) (*view, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	v := l.byName[name]
	switch {
	case len(name.given) < minViewName || len(name.given) > maxViewName:
		return nil, failure.New(failure.BadPuzzle, "the parameter view must hold a random name of %d to %d characters, the same for each frame", minViewName, maxViewName)
	case v == nil && len(l.byName) >= l.most:
		return nil, errNoRoomForView
	case v == nil:
		v = l.open(name)
	}
	if !v.pace.Allow() {
		return nil, errTooManyFrames
	}
	v.requests++
	return v, nil
}

func (l *Views) release(v *view) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	v.requests--
	v.expiry.Reset(viewLife)
}

func (l *Views) open(name viewName) *view {
	v := &view{turn: make(chan struct{}, 1), pace: rate.NewLimiter(maxFrameRate, maxFrameRate)}
	v.tracker = l.scanner.NewTracker()
	v.expiry = time.AfterFunc(viewLife, func() {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		if v.requests == 0 && l.byName[name] == v {
			delete(l.byName, name)
		}
	})
	l.byName[name] = v
	return v
}

// Count returns the number of views that are open.
func (l *Views) Count() int64 {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return int64(len(l.byName))
}
