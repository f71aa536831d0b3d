package main

import (
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
)

// A page is what a worker has made of a picture, or of one page of a PDF.
type page struct {
	at      origin
	answers []game.Answer
	leftOut []failure.Omission
	failed  *failure.Error // why there are no answers
	drawing drawing
}

func (b *book) readPage(ctx context.Context, r *reply, number int) *page {
	p := &page{at: b.at}
	if b.opened.IsPaged() {
		p.at.page = number
	}
	reading, err := b.scan(ctx, r, number)
	if reading != nil {
		p.leftOut = reading.LeftOut
	}
	if err == nil {
		err = b.Correct(ctx, reading.Games)
	}
	for i := 0; err == nil && i < len(reading.Games); i++ {
		limited, cancel := context.WithTimeout(ctx, b.run.Timeout)
		p.answers = append(p.answers, game.Answer{})
		p.answers[i], err = b.run.answer(limited, &reading.Games[i])
		cancel()
	}
	if err != nil {
		p.answers, p.failed = nil, b.run.explain(err)
	} else if b.run.drawings != nil {
		p.drawing = b.draw(ctx, reading, number)
	}
	return p
}

func (b *book) scan(ctx context.Context, r *reply, number int) (*sudokuscan.Reading, error) {
	options := []sudokuscan.ScanOption{sudokuscan.WithRuleNames(b.run.Rules)}
	if b.run.Corners != nil {
		options = append(options, sudokuscan.WithCorners(*b.run.Corners))
	}
	if stages := b.run.stages; stages != nil {
		options = append(options, sudokuscan.WithDebug(func(stage string, img *image.RGBA) {
			r.complain(b.at, stages.save(ctx, r, stages.encode(img, ".png"), b.at.input, "-"+stage))
		}))
	}
	scanner, err := b.run.scanner()
	if err != nil {
		return nil, failure.New(failure.Unreadable, "cannot load the digit readers: %v", err)
	}
	return scanner.ReadPage(ctx, b.opened, number, options...)
}
