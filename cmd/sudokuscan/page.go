package main

import (
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A page is what a worker has made of a picture, or of one page of a PDF.
type page struct {
	at      origin
	answers []report.Answer
	leftOut []sudokuscan.Omission
	err     error // why there are no answers
	drawing drawing
}

func (b *book) readPage(ctx context.Context, r *reply, number int) *page {
	p := &page{at: b.at}
	if b.opened.IsPDF() {
		p.at.page = number
	}
	reading, err := b.scan(ctx, r, number)
	if reading != nil {
		p.leftOut = reading.LeftOut
	}
	if err == nil {
		reading.Games, err = b.edit(ctx, reading.Games)
	}
	if err == nil {
		p.answers, err = b.answerEach(ctx, reading.Games)
	}
	for i := 0; err == nil && i < len(p.answers); i++ {
		err = report.Fits(b.at.format, &p.answers[i].Game)
	}
	if err != nil {
		p.answers, p.err = nil, err
	} else if b.drawings != nil {
		p.drawing = b.draw(ctx, reading, number)
	}
	return p
}

func (b *book) scan(ctx context.Context, r *reply, number int) (*sudokuscan.Reading, error) {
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
			r.complain(b.at, b.stages.save(ctx, r, b.stages.encode(img, ".png"), b.at.input, "-"+stage))
		}))
	}
	scanner, err := b.scanners.take()
	if err != nil {
		return nil, err
	}
	defer b.scanners.putBack(scanner)
	return scanner.ReadPage(ctx, b.opened, number, options...)
}

// edit applies --set to the games of a picture.
func (b *batch) edit(ctx context.Context, games []sudokuscan.Game) ([]sudokuscan.Game, error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	return b.edits.ApplyToOnly(ctx, games)
}

// answerEach gives each game of a page its own time limit.
func (b *batch) answerEach(ctx context.Context, games []sudokuscan.Game) (answers []report.Answer, err error) {
	answers = make([]report.Answer, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		limited, cancel := context.WithTimeout(ctx, b.timeout)
		answers[i], err = b.question.Answer(limited, games[i])
		cancel()
	}
	return answers, err
}
