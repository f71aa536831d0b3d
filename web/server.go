// Package web serves the Sudoku page and its HTTP API.
//
// The server writes no upload to disk, and remembers nothing but what the last
// frames of a live view have shown, so any replica can answer any request. Uploads
// come from strangers: what does not fit in the queue or in memory is refused,
// never piled up.
package web

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
	"github.com/sudokuscan/sudokuscan/web/internal/live"
	"github.com/sudokuscan/sudokuscan/web/internal/page"
)

// Config holds the server's settings. A zero field takes its default.
type Config struct {
	Workers       int           // requests worked on at once; default all cores
	Queue         int           // requests that may wait for a worker; default 8 a worker
	Memory        int64         // bytes that the process should stay within; default 1 GiB
	MaxUpload     int64         // bytes in one upload; default and most 64 MiB
	MaxPages      int           // pages in a PDF; default 20
	LiveViews     int           // cameras followed at once; default 8
	Timeout       time.Duration // for reading one picture or page; default 10 s
	ClientTimeout time.Duration // for a client to send its request, and again to take the reply; default 1 min
	StopDelay     time.Duration // how long to go on serving, but not ready, once told to stop; default none
	CORSOrigins   string        // whose pages may call the API, as in "https://a.example,http://localhost:3000", or "*"; default none
	TLS           *tls.Config   // with a certificate, to serve HTTPS; default none
	Log           *slog.Logger  // default [slog.Default]
}

const (
	maxConnections = 1024
	maxHeaderBytes = 16 << 10
	headerTimeout  = 10 * time.Second
)

// Serve answers requests on listener until ctx is done. It then finishes the
// requests under way and returns nil. It closes the listener.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	s, err := newServer(config)
	if err != nil {
		_ = listener.Close() // the settings are the error to report
		return err
	}
	defer s.close()
	return s.serve(ctx, listener)
}

type server struct {
	Config
	origins  []string
	runner   *job.Runner
	page     *page.Page
	views    *live.Views
	stopping atomic.Bool
}

func newServer(config Config) (s *server, err error) {
	s = &server{Config: config.withDefaults()}
	if err := s.validate(); err != nil {
		return nil, err
	}
	if s.origins, err = parseOrigins(s.CORSOrigins); err != nil {
		return nil, err
	}
	s.runner = &job.Runner{
		Limits: job.Limits{MaxUpload: s.MaxUpload, MaxPages: s.MaxPages, Timeout: s.Timeout, ClientTimeout: s.ClientTimeout},
		Queue:  admission.NewQueue(s.Workers, s.Queue), Memory: admission.NewMemory(s.Memory),
	}
	if s.page, err = page.New(s.runner, files); err != nil {
		return nil, err
	}
	if s.runner.Scanner, err = sudokuscan.New(sudokuscan.Config{Workers: s.Workers, Timeout: s.Timeout, MaxPages: s.MaxPages}); err != nil {
		return nil, err
	}
	if s.views, err = live.New(s.runner, s.LiveViews, max(s.Workers/2, 1)); err != nil {
		return nil, errors.Join(err, s.runner.Scanner.Close())
	}
	s.runner.Metrics = job.NewMetrics(s.runner.Queue, s.runner.Memory, s.views.Count)
	return s, nil
}

// close frees the models. Nobody could act on a failure to.
func (s *server) close() { _, _ = s.runner.Scanner.Close(), s.views.Close() }

func (c Config) withDefaults() Config {
	c.Workers = cmp.Or(c.Workers, runtime.GOMAXPROCS(0))
	c.Queue = cmp.Or(c.Queue, 8*c.Workers)
	c.Memory = cmp.Or(c.Memory, 1<<30)
	c.MaxUpload = cmp.Or(c.MaxUpload, picture.MaxBytes)
	c.MaxPages = cmp.Or(c.MaxPages, 20)
	c.LiveViews = cmp.Or(c.LiveViews, 8)
	c.Timeout = cmp.Or(c.Timeout, 10*time.Second)
	c.ClientTimeout = cmp.Or(c.ClientTimeout, time.Minute)
	c.Log = cmp.Or(c.Log, slog.Default())
	return c
}

func (c Config) validate() error {
	switch {
	case min(c.Workers, c.Queue, c.MaxPages, c.LiveViews) < 0:
		return fmt.Errorf("the workers (%d), queue (%d), pages (%d) and live views (%d) cannot be negative", c.Workers, c.Queue, c.MaxPages, c.LiveViews)
	case min(c.Timeout, c.ClientTimeout, c.StopDelay) < 0:
		return fmt.Errorf("a time of %v cannot be kept", min(c.Timeout, c.ClientTimeout, c.StopDelay))
	case c.Memory < admission.MinMemory:
		return fmt.Errorf("the server needs at least %s of memory, not %s", admission.Mebibytes(admission.MinMemory), admission.Mebibytes(c.Memory))
	case c.MaxUpload < 0 || c.MaxUpload > picture.MaxBytes:
		return fmt.Errorf("the upload limit must be between 0 and %s, not %s", admission.Mebibytes(picture.MaxBytes), admission.Mebibytes(c.MaxUpload))
	}
	return nil
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	httpServer := &http.Server{
		Handler:           s.routes(),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: min(headerTimeout, s.ClientTimeout),
		ReadTimeout:       s.ClientTimeout,
		WriteTimeout:      s.ClientTimeout,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	if listener = netutil.LimitListener(listener, maxConnections); s.TLS != nil {
		listener = tls.NewListener(listener, s.TLS)
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()

	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
		s.Log.Info("stopping")
		s.stopping.Store(true)
		time.Sleep(s.StopDelay)
	}
	// Shutdown needs no deadline of its own, since every step of a request has one.
	return cmp.Or(err, httpServer.Shutdown(context.WithoutCancel(ctx)))
}
