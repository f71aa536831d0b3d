// Package sudokuscan reads Sudokus from photos, screenshots and PDFs, solves
// them, and draws the solution back onto the picture.
//
// Make one [Scanner] and share it. [Scanner.Read] returns a [Game] for each
// puzzle in a picture, and [Game.Solve] solves a typed one of any kind. Check a
// game's [Status] before using its solution: only [Solved] is one to rely on.
//
// The package links OpenCV and Tesseract. Packages rules, solver, solver/logic
// and notation need neither.
package sudokuscan

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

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

// takeReader waits for a free worker's models. Put them back into s.idle.
func (s *Scanner) takeReader(ctx context.Context) (*ocr.Reader, error) {
	select {
	case reader := <-s.idle:
		return reader, nil
	case <-s.closed:
		return nil, errClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
