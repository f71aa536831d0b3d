// Package sudokuscan reads Sudokus from photos, screenshots and PDFs, solves
// them, and draws the solution back onto the picture.
//
// Make one [Scanner] and share it. [Scanner.Read] returns a [Game] for each
// puzzle in a picture, and a Game's Solve solves a typed one of any kind. Check a
// game's [Status] before using its solution: only [Solved] is one to rely on.
//
// The package links OpenCV and Tesseract. Packages rules, solver, solver/logic
// and notation need neither.
package sudokuscan

import (
	"cmp"
	"errors"
	"runtime"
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
	readers *ocr.Pool
}

// New loads the models for one worker. The others load theirs when they are first needed.
func New(config Config) (*Scanner, error) {
	if config.Workers < 0 || config.Timeout < 0 || config.MaxPages < 0 {
		return nil, errors.New("sudokuscan: a Config's limits cannot be negative")
	}
	config.Workers = cmp.Or(config.Workers, runtime.GOMAXPROCS(0))
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	config.MaxPages = cmp.Or(config.MaxPages, 500)
	readers, err := ocr.NewPool(config.Workers)
	if err != nil {
		return nil, err
	}
	return &Scanner{config, readers}, nil
}

// Close waits for the scans under way and frees the models.
func (s *Scanner) Close() error { return s.readers.Close() }
