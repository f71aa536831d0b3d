package job

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"net/url"
	"slices"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// maxTextPuzzles keeps the reply to a text, and the time that it takes, in bounds.
	maxTextPuzzles = 1000
	// ScanWorkspace is the memory in which a Scanner finds and reads the grids of a decoded picture.
	ScanWorkspace = 32 << 20
)

// RequestFields are those that [Job.Request] reads.
var RequestFields = []string{"rules", "set", "corners", "pages"}

// Request returns what the upload's fields say of its puzzles. An empty value is no value, as from a form's field that was left alone.
func (j *Job) Request() (r batch.Request, err error) {
	r = batch.Request{MaxPages: j.MaxPages, Timeout: j.Timeout}
	for _, name := range RequestFields {
		for _, value := range j.Fields[name] {
			switch {
			case value == "":
			case name == "rules":
				r.Rules, err = rules.ParseNames(value)
			case name == "set":
				err = r.Corrections.Add(value)
			case name == "corners":
				r.Corners = new(geometry.Corners)
				*r.Corners, err = geometry.ParseCorners(value)
			default:
				r.Pages, err = batch.ParsePages(value)
			}
			if err != nil {
				return r, WrongField(name, err)
			}
		}
	}
	return r, nil
}

// WrongField is the failure of a field's value.
func WrongField(name string, err error) error {
	return failure.New(failure.BadPuzzle, "the parameter %s is wrong: %v", name, err)
}

// OnlyFields refuses any field but some, since one that is misspelt and passed over could give an answer away.
func OnlyFields(fields url.Values, known ...string) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, name) {
			return failure.New(failure.BadPuzzle, "there is no parameter %.40q; there are %s", name, english.List(known))
		}
	}
	return nil
}

// Read returns the puzzles of the upload, at least one, solved. If solving typed ones fails, it returns them as well as the error.
func (j *Job) Read(ctx context.Context, request *batch.Request) (games []game.Game, err error) {
	switch {
	case len(j.Data) == 0:
		return nil, failure.New(failure.BadPuzzle, `nothing was sent; send a picture or puzzle text, as the body or as the form field "image"`)
	case picture.Recognised(j.Data):
		games, err = j.readBook(ctx, request)
	default:
		games, err = j.readText(ctx, request)
	}
	for i := 0; i < len(games) && err == nil; i++ {
		j.Metrics.CountOutcome(string(games[i].Status))
	}
	return games, err
}

func (j *Job) readText(ctx context.Context, request *batch.Request) (games []game.Game, err error) {
	const memoryPerByte = 12 // of the longest line or JSON object, while it is decoded
	if err := j.awaitPixels(ctx, memoryPerByte*int64(min(len(j.Data), source.MaxDocument))); err != nil {
		return nil, err
	}
	for decoder := notation.NewDecoder(bytes.NewReader(j.Data)); ; {
		g, err := decoder.Decode()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, batch.TextFailure(&g, err)
		}
		if games = append(games, g); len(games) > maxTextPuzzles {
			return nil, failure.New(failure.TooLarge, "the text holds over %d puzzles; send it in parts, or use the command line", maxTextPuzzles)
		}
	}
	switch {
	case len(games) == 0:
		return nil, failure.New(failure.BadPuzzle, "the text holds no puzzle")
	case len(games) > 1 && len(request.Corrections) > 0:
		return nil, game.ErrSeveral
	}
	ctx = j.Limit(ctx)
	for i := 0; i < len(games) && err == nil; i++ {
		err = request.SolveTyped(ctx, &games[i])
	}
	return games, err
}

// readBook reads a picture, or some pages of a PDF.
func (j *Job) readBook(ctx context.Context, request *batch.Request) (games []game.Game, err error) {
	memory := picture.Memory(j.Data, picture.CloserPixels) + ScanWorkspace
	if err := j.awaitPixels(ctx, memory); err != nil {
		return nil, err
	}
	opening, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	file, err := sudokuscan.OpenBook(opening, j.Data)
	if err != nil {
		return nil, err
	}
	book, err := request.Open(file)
	if err != nil {
		return nil, err
	}
	options := []sudokuscan.ScanOption{sudokuscan.WithRuleNames(request.Rules)}
	if request.Corners != nil {
		options = append(options, sudokuscan.WithCorners(*request.Corners))
	}
	for i, number := range book.Numbers {
		if i > 0 {
			if err := j.awaitPixels(ctx, memory); err != nil {
				return nil, err
			}
		}
		reading, err := j.Scanner.ReadPage(ctx, file, number, options...)
		if reading = cmp.Or(reading, &sudokuscan.Reading{}); err == nil {
			// Any reading can draw on every page.
			j.Reading, err = cmp.Or(j.Reading, reading), book.Correct(ctx, reading.Games)
		}
		for _, stage := range reading.Stages {
			j.Metrics.stages.WithLabelValues(stage.Name).Observe(stage.Took.Seconds())
		}
		failed, isPublic := errors.AsType[*failure.Error](err)
		if err != nil && !isPublic {
			return nil, err
		}
		book.Add(number, reading.LeftOut, failed, func(bool) {
			if failed == nil {
				games = append(games, reading.Games...)
			}
		})
	}
	if failed := book.Close(); failed != nil {
		return nil, failed
	}
	j.Gaps = book.Gaps
	return games, nil
}
