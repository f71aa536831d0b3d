package web

import (
	"context"
	"errors"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// readBook reads a picture, or some pages of a PDF. A page that fails goes into the job's gaps, and spoils no other.
func (j *job) readBook(ctx context.Context, pages report.Pages, options []sudokuscan.ScanOption) (games []sudokuscan.Game, err error) {
	opening, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	book, err := sudokuscan.OpenBook(opening, j.data)
	if err != nil {
		return nil, err
	}
	numbers, err := pages.Of(book, j.MaxPages)
	if err != nil {
		return nil, err
	}
	for _, number := range numbers {
		reading, err := j.scanner.ReadPage(ctx, book, number, options...)
		if reading != nil {
			games = append(games, reading.Games...)
			j.note(reading)
		}
		switch failure, isPublic := errors.AsType[*sudokuscan.Error](err); {
		case err == nil:
		case !isPublic || len(numbers) == 1:
			return nil, err
		case failure.Code != sudokuscan.NoGrid:
			j.gaps.Fail(number, failure)
		}
	}
	if len(games) == 0 {
		return nil, j.gaps.WhyNoPuzzle()
	}
	return games, nil
}

// note takes in what a page's reading holds besides its games. The first that has any is kept, since it can draw on every page.
func (j *job) note(reading *sudokuscan.Reading) {
	j.gaps.LeftOut = append(j.gaps.LeftOut, reading.LeftOut...)
	for _, stage := range reading.Stages {
		j.metrics.stages.WithLabelValues(stage.Name).Observe(stage.Took.Seconds())
	}
	if j.reading == nil && len(reading.Games) > 0 {
		j.reading = reading
	}
}

// missing tells the page's user of pages and puzzles that could not be read, or is empty.
func (j *job) missing() string {
	if losses := j.gaps.Losses(); losses != "" {
		return sentence(losses)
	}
	return ""
}
