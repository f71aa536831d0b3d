// Package sudokuscan reads Sudokus from photos, screenshots and PDFs, solves
// them, and draws the solution back onto the picture.
//
// Make one [Scanner] and share it. Check each puzzle's [Status] before using
// its solution: only [Solved] is a reading to rely on.
//
// The package links OpenCV and Tesseract. Packages solver, solver/logic and
// notation need neither.
package sudokuscan

import (
	"cmp"
	"context"
	"errors"
	"image"
	"runtime"
	"sync"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/ocr"
)

// A Config sets a Scanner's limits. A field that is zero takes its default.
type Config struct {
	Workers  int           // pictures that are read at once; default: all cores
	Timeout  time.Duration // for one picture or page; default: 10 s
	MaxPages int           // of a PDF; default: 500
}

// A Scanner reads pictures. It is safe for concurrent use.
type Scanner struct {
	config  Config
	idle    chan *ocr.Reader
	closed  chan struct{}
	closing sync.Once
}

var errClosed = errors.New("sudokuscan: the Scanner is closed")

// New loads the models, once for each worker. For the few milliseconds that
// takes, Tesseract's binding discards what the process writes to standard error.
func New(config Config) (*Scanner, error) {
	if config.Workers < 0 || config.Timeout < 0 || config.MaxPages < 0 {
		return nil, errors.New("sudokuscan: a Config's limits cannot be negative")
	}
	config.Workers = cmp.Or(config.Workers, runtime.GOMAXPROCS(0))
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	config.MaxPages = cmp.Or(config.MaxPages, 500)
	s := &Scanner{config: config, idle: make(chan *ocr.Reader, config.Workers), closed: make(chan struct{})}
	for made := range config.Workers {
		reader, err := ocr.NewReader()
		if err != nil {
			s.config.Workers = made
			return nil, errors.Join(err, s.Close())
		}
		s.idle <- reader
	}
	return s, nil
}

// Close waits for the scans under way and frees the models.
func (s *Scanner) Close() (err error) {
	s.closing.Do(func() {
		close(s.closed)
		for range s.config.Workers {
			err = errors.Join(err, (<-s.idle).Close())
		}
	})
	return err
}

// A Result is what was found in one picture or PDF.
type Result struct {
	Puzzles       []Puzzle // in reading order; at least one
	Width, Height int      // of the upright picture, or of a PDF's first page
	Stages        []Stage

	data   []byte
	config Config
}

// A Stage is the time that one part of the work took in all.
type Stage struct {
	Name string
	Took time.Duration
}

// A ScanOption changes one call of [Scanner.Scan].
type ScanOption func(*scan)

// WithCorners says where the grid is, so that none is looked for. The corners
// may come in any order.
func WithCorners(corners Corners) ScanOption {
	return func(s *scan) { s.corners = &corners }
}

// WithDebug has show called with a picture of each stage, under a name that is fit for a file.
func WithDebug(show func(stage string, picture *image.RGBA)) ScanOption {
	return func(s *scan) { s.debug = show }
}

// Scan reads and solves every puzzle in a picture file or PDF. It waits for a
// free worker. A fault in the input comes back as an [*Error].
//
// The Result keeps data, to draw on, so do not change it meanwhile.
func (s *Scanner) Scan(ctx context.Context, data []byte, options ...ScanOption) (*Result, error) {
	job := &scan{result: &Result{data: data, config: s.config}}
	for _, option := range options {
		option(job)
	}
	select {
	case job.reader = <-s.idle:
		defer func() { s.idle <- job.reader }()
	case <-s.closed:
		return nil, errClosed
	case <-ctx.Done():
		return nil, public(ctx.Err())
	}
	document, err := job.result.open(ctx)
	if err != nil {
		return nil, public(err)
	}
	defer document.Close()
	if err := job.readPages(ctx, document); err != nil {
		return nil, public(err)
	}
	return job.result, nil
}

func (r *Result) open(ctx context.Context) (*picture.Document, error) {
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	return picture.Open(ctx, r.data, r.config.MaxPages)
}
