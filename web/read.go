package web

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// maxTextPuzzles keeps the reply to a text, and the time that it takes, in bounds.
	maxTextPuzzles = 1000
	// scanPixels is the most that a Scanner asks a picture to be decoded to, and
	// scanWorkspace the memory in which it then finds and reads the grids.
	scanPixels    = 2_800_000
	scanWorkspace = 32 << 20
)

// read returns the puzzles of the upload, at least one, and the text layout that suits them.
func (j *job) read(ctx context.Context) (puzzles []sudokuscan.Puzzle, format notation.Format, err error) {
	switch {
	case len(j.data) == 0:
		err = refusal(sudokuscan.BadPuzzle, `nothing was sent; send a picture or puzzle text, as the body or as the form field "image"`)
	case picture.Recognised(j.data):
		format = notation.Grid
		puzzles, err = j.readPicture(ctx)
	default:
		puzzles, format, err = j.readText(ctx)
	}
	for _, p := range puzzles {
		j.metrics.outcomes.WithLabelValues(string(p.Status)).Inc()
	}
	return puzzles, format, err
}

func (j *job) readPicture(ctx context.Context) ([]sudokuscan.Puzzle, error) {
	var options []sudokuscan.ScanOption
	if text := j.fields.Get("corners"); text != "" {
		corners, err := report.ParseCorners(text)
		if err != nil {
			return nil, refusal(sudokuscan.BadPuzzle, "%v; give the corners as x1,y1,x2,y2,x3,y3,x4,y4", err)
		}
		options = append(options, sudokuscan.WithCorners(corners))
	}
	err := j.pixels.await(ctx, picture.Memory(j.data, scanPixels)+scanWorkspace)
	if err != nil {
		return nil, err
	}
	if j.result, err = j.scanner.Scan(ctx, j.data, options...); err != nil {
		return nil, err
	}
	for _, stage := range j.result.Stages {
		j.metrics.stages.WithLabelValues(stage.Name).Observe(stage.Took.Seconds())
	}
	return j.result.Puzzles, nil
}

func (j *job) readText(ctx context.Context) (puzzles []sudokuscan.Puzzle, format notation.Format, err error) {
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	reader := notation.NewReader(bytes.NewReader(j.data))
	for {
		written, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF) && len(puzzles) > 0:
			return puzzles, format, nil
		case errors.Is(err, notation.ErrNotText):
			return nil, "", refusal(sudokuscan.UnsupportedFormat, "this file is neither a picture nor puzzle text; send a photo, a screenshot or a PDF")
		case err != nil:
			return nil, "", refusal(sudokuscan.BadPuzzle, "%v; a puzzle is nine rows of nine cells, with 0 or a dot for a blank", err)
		case len(puzzles) == maxTextPuzzles:
			return nil, "", refusal(sudokuscan.TooLarge, "the text holds over %d puzzles; send it in parts, or use the command line", maxTextPuzzles)
		}
		p, err := sudokuscan.Solve(ctx, written.Grid, solver.Grid{})
		if err != nil {
			return nil, "", err
		}
		puzzles, format = append(puzzles, p), written.Format
	}
}
