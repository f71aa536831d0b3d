package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

const (
	// maxTextPuzzles keeps the reply to a text, and the time that it takes, in bounds.
	maxTextPuzzles = 1000
	// scanWorkspace is the memory in which a Scanner finds and reads the grids of a decoded picture.
	scanWorkspace = 32 << 20
)

// read returns the puzzles of the upload, at least one, and the text layout that suits them.
func (j *job) read(ctx context.Context) (games []sudokuscan.Game, format notation.Format, err error) {
	names, err := report.ParseRules(cmp.Or(j.fields.Get("rules"), "auto"))
	switch {
	case err != nil:
		err = refusal(sudokuscan.BadPuzzle, "%v", err)
	case len(j.data) == 0:
		err = refusal(sudokuscan.BadPuzzle, `nothing was sent; send a picture or puzzle text, as the body or as the form field "image"`)
	case picture.Recognised(j.data):
		format = notation.Grid
		games, err = j.readPicture(ctx, names)
	default:
		games, format, err = j.readText(ctx, names)
	}
	for _, game := range games {
		j.metrics.outcomes.WithLabelValues(string(game.Status)).Inc()
	}
	return games, format, err
}

func (j *job) readPicture(ctx context.Context, names report.RuleNames) ([]sudokuscan.Game, error) {
	underRules, err := names.ScanOption()
	if err != nil {
		return nil, err
	}
	options := []sudokuscan.ScanOption{underRules}
	asked := j.fields.Get("pages")
	if text := j.fields.Get("corners"); text != "" {
		corners, err := report.ParseCorners(text)
		if err != nil {
			return nil, refusal(sudokuscan.BadPuzzle, "%v; give the corners as x1,y1,x2,y2,x3,y3,x4,y4", err)
		}
		options = append(options, sudokuscan.WithCorners(corners))
		if j.fields.Get("do") == "take" { // the page's user has marked them on one page
			asked = strconv.Itoa(max(j.askedPage(), 1))
		}
	}
	var pages report.Pages
	if asked != "" {
		if pages, err = report.ParsePages(asked); err != nil {
			return nil, refusal(sudokuscan.BadPuzzle, "the parameter pages is wrong: %v", err)
		}
	}
	err = j.pixels.await(ctx, picture.Memory(j.data, picture.CloserPixels)+scanWorkspace)
	if err != nil {
		return nil, err
	}
	return j.readBook(ctx, pages, options)
}

func (j *job) readText(ctx context.Context, names report.RuleNames) (games []sudokuscan.Game, format notation.Format, err error) {
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	decoder := notation.NewDecoder(bytes.NewReader(j.data))
	for {
		written, err := decoder.Decode()
		switch {
		case errors.Is(err, io.EOF) && len(games) > 0:
			return games, format, nil
		case errors.Is(err, io.EOF):
			return nil, "", refusal(sudokuscan.BadPuzzle, "the text holds no puzzle")
		case err != nil:
			return nil, "", report.TextFailure(&written, err)
		case len(games) == maxTextPuzzles:
			return nil, "", refusal(sudokuscan.TooLarge, "the text holds over %d puzzles; send it in parts, or use the command line", maxTextPuzzles)
		}
		game, err := report.SolveSheet(ctx, &written, names)
		if err != nil {
			return nil, "", err
		}
		games, format = append(games, game), written.Format
	}
}
