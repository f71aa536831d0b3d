package sudokuscan

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// A Reading is what was found in one picture or PDF.
type Reading struct {
	Games         []Game // in reading order; at least one
	Width, Height int    // of the upright picture, or of the first page of a PDF that was read
	Stages        []Stage
	LeftOut       []Omission

	source source
}

// A Stage is the time that one part of the work took in all.
type Stage struct {
	Name string
	Took time.Duration
}

// A source is a picture that can be decoded again, to draw on.
type source struct {
	document *picture.Document
	timeout  time.Duration
}

// Read reads and solves every puzzle in a picture file or PDF. It waits for a
// free worker. A fault in the input, on any page, comes back as an [*Error].
// For a long PDF, see [Book].
//
// The Reading keeps data, to draw on, so do not change it meanwhile.
func (s *Scanner) Read(ctx context.Context, data []byte, options ...ScanOption) (*Reading, error) {
	return whole(s.read(ctx, func() (*picture.Document, error) {
		ctx, cancel := context.WithTimeout(ctx, s.config.Timeout)
		defer cancel()
		return picture.Open(ctx, data, s.config.MaxPages)
	}, settingsOf(options)))
}

// ReadImage is [Scanner.Read] for a picture that is decoded already. Places are
// measured from the top left corner of its bounds.
func (s *Scanner) ReadImage(ctx context.Context, img image.Image, options ...ScanOption) (*Reading, error) {
	return whole(s.read(ctx, func() (*picture.Document, error) { return picture.OfImage(img) }, settingsOf(options)))
}

// whole returns a reading or an error, and never both.
func whole(reading *Reading, err error) (*Reading, error) {
	if err != nil {
		return nil, pictureError(err)
	}
	return reading, nil
}

// read opens the document only once it has a worker, since that may take a process of its own.
func (s *Scanner) read(ctx context.Context, open func() (*picture.Document, error), asked settings) (*Reading, error) {
	job, err := asked.job()
	if err != nil {
		return nil, err
	}
	if job.Reader, err = s.readers.Take(ctx); err != nil {
		return nil, err
	}
	defer s.readers.PutBack(job.Reader)
	document, err := open()
	if err != nil {
		return nil, err
	}
	if job.Document = document; asked.debug != nil {
		job.Debug = debugger(document, asked.debug)
	}
	first, last := 0, document.Pages()
	if asked.page != 0 {
		if first, last = asked.page-1, asked.page; first < 0 || last > document.Pages() {
			return nil, noSuchPage(asked.page)
		}
	}
	return readPages(ctx, job, first, last, s.config.Timeout)
}

// readPages reads the pages from first up to last, one at a time. Pages without a grid matter only if all are so.
func readPages(ctx context.Context, job scan.Job, first, last int, timeout time.Duration) (*Reading, error) {
	reading, refusal := &Reading{source: source{job.Document, timeout}}, advice.NoPage
	for index := first; index < last; index++ {
		page, games, err := readPage(ctx, job, index, timeout)
		if err != nil {
			return nil, err
		}
		if index == first {
			reading.Width, reading.Height = page.Size.X, page.Size.Y
		}
		if last-first == 1 {
			refusal = page.Refusal
		}
		reading.Games = append(reading.Games, games...)
		for _, left := range page.LeftOut {
			reading.LeftOut = append(reading.LeftOut, Omission{Page: pageNumber(job.Document, index), Reason: left.Reason, Corners: left.Mesh.Outline().Rounded()})
		}
	}
	for _, step := range job.Clock.Steps {
		reading.Stages = append(reading.Stages, Stage(step))
	}
	if len(reading.Games) == 0 {
		return reading, refusal.Failure()
	}
	return reading, nil
}

// pageNumber returns a game's Page for a page's index.
func pageNumber(document *picture.Document, index int) int {
	if document.Paged() {
		return index + 1
	}
	return 0
}

func readPage(ctx context.Context, job scan.Job, index int, timeout time.Duration) (page scan.Page, games []Game, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if page, err = job.Page(ctx, index); err != nil {
		return page, nil, err
	}
	grids := page.Sudokus
	if job.Debug != nil {
		grids = page.All()
	}
	for i, grid := range grids {
		if grid.Rules == nil {
			continue
		}
		g, err := grid.Game().Solve(ctx)
		if err != nil {
			return page, nil, err
		}
		g.Page = pageNumber(job.Document, index)
		if games = append(games, g); job.Debug != nil {
			printed, _ := g.Print(ctx, ShowMistakes) // a game that has been solved can be printed
			job.Debug(index, fmt.Sprintf("6-read-%d", i+1), printed)
		}
	}
	return page, games[:len(page.Sudokus)], nil
}

// debugger passes copies of the steps' pictures on to the function from [WithDebug].
func debugger(document *picture.Document, show func(string, *image.RGBA)) func(int, string, image.Image) {
	return func(index int, step string, img image.Image) {
		if document.Paged() {
			step = fmt.Sprintf("page%d-%s", index+1, step)
		}
		copied := image.NewRGBA(img.Bounds())
		draw.Draw(copied, copied.Rect, img, copied.Rect.Min, draw.Src)
		show(step, copied)
	}
}
