package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A lazyScanner loads the models when the first picture turns up, so that text
// does not wait for them.
type lazyScanner struct {
	once    sync.Once
	scanner *sudokuscan.Scanner
	err     error
}

func (l *lazyScanner) get(config sudokuscan.Config, quiet sync.Locker) (*sudokuscan.Scanner, error) {
	l.once.Do(func() {
		quiet.Lock()
		defer quiet.Unlock()
		l.scanner, l.err = sudokuscan.New(config)
	})
	return l.scanner, l.err
}

func (l *lazyScanner) close() {
	if l.scanner != nil {
		_ = l.scanner.Close() // the results are out, and the program is about to end
	}
}

// pictureJob reads a picture or PDF now, and returns the job that scans it.
func (b *batch) pictureJob(in *input, content io.Reader) job {
	data, err := readPicture(content, in.size())
	if err != nil {
		return b.failedJob(in, err)
	}
	return func(ctx context.Context) *reply {
		r := &reply{progress: float64(in.index + 1)}
		at := b.whole(in)
		reading, err := b.scan(ctx, r, at, data)
		if err == nil {
			reading.Games, err = b.edit(ctx, reading.Games)
		}
		var answers []report.Answer
		if err == nil {
			answers, err = b.answerEach(ctx, reading.Games)
		}
		if err == nil {
			err = report.Fits(at.format, &reading.Games[0])
		}
		if err != nil {
			b.fail(r, at, err)
			return r
		}
		b.deliver(r, at, answers)
		if b.drawings != nil {
			b.reportDrawing(r, at, answers, b.draw(ctx, r, reading, outputPicture{of: in, extension: extensionFor(data)}))
		}
		return r
	}
}

func readPicture(content io.Reader, size int64) ([]byte, error) {
	tooLarge := &sudokuscan.Error{
		Code:    sudokuscan.TooLarge,
		Message: fmt.Sprintf("the file is over %d MiB; save a smaller copy", picture.MaxBytes>>20),
	}
	if size > picture.MaxBytes {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(content, picture.MaxBytes+1)); err != nil {
		return nil, err
	}
	if data.Len() > picture.MaxBytes {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

func (b *batch) scan(ctx context.Context, r *reply, at origin, data []byte) (*sudokuscan.Reading, error) {
	config := sudokuscan.Config{Workers: min(b.workers(), len(b.inputs.all)), Timeout: b.timeout, MaxPages: b.maxPages}
	scanner, err := b.scanner.get(config, b.console)
	if err != nil {
		return nil, &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "cannot load the digit readers: " + err.Error()}
	}
	underRules, err := b.rules.ScanOption()
	if err != nil {
		return nil, err
	}
	options := []sudokuscan.ScanOption{underRules}
	if b.corners != nil {
		options = append(options, sudokuscan.WithCorners(*b.corners))
	}
	if b.stages != nil {
		options = append(options, sudokuscan.WithDebug(func(stage string, img *image.RGBA) {
			r.complain(at, b.stages.save(ctx, r, outputPicture{img, at.input, "-" + stage, ".png"}))
		}))
	}
	return scanner.Read(ctx, data, options...)
}

// edit applies --set to the games of a picture.
func (b *batch) edit(ctx context.Context, games []sudokuscan.Game) ([]sudokuscan.Game, error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	return b.edits.ApplyToOnly(ctx, games)
}

// answerEach gives each game of a picture or PDF its own time limit.
func (b *batch) answerEach(ctx context.Context, games []sudokuscan.Game) (answers []report.Answer, err error) {
	answers = make([]report.Answer, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		limited, cancel := context.WithTimeout(ctx, b.timeout)
		answers[i], err = b.question.Answer(limited, games[i])
		cancel()
	}
	return answers, err
}

// draw writes a picture of each page that has a puzzle.
func (b *batch) draw(ctx context.Context, r *reply, reading *sudokuscan.Reading, e outputPicture) error {
	var pages []int
	for _, p := range reading.Games {
		pages = append(pages, p.Page)
	}
	pages = slices.Compact(pages)
	for _, page := range pages {
		if len(pages) > 1 {
			e.part = fmt.Sprintf("-page%d", page)
		}
		var err error
		if e.image, err = reading.Draw(ctx, sudokuscan.Drawing{Show: b.question.Show(), Page: page}); err != nil {
			return err
		}
		if err := b.drawings.save(ctx, r, e); err != nil {
			return err
		}
	}
	return nil
}

// reportDrawing says why a picture could not be written, or else what it leaves out.
func (b *batch) reportDrawing(r *reply, at origin, answers []report.Answer, err error) {
	r.complain(at, err)
	if err == nil {
		r.warn(at, otherSteps(b.question, answers))
	}
}

// extensionFor keeps what cameras make (JPEG, HEIC, AVIF) as JPEG. Screenshots
// and documents stay sharp as PNG.
func extensionFor(data []byte) string {
	if bytes.HasPrefix(data, []byte("\xff\xd8")) || len(data) > 8 && string(data[4:8]) == "ftyp" {
		return ".jpg"
	}
	return ".png"
}
