package sudokuscan

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Reading is what was found in one picture or PDF.
type Reading struct {
	Games         []Game // in reading order; at least one
	Width, Height int    // of the upright picture, or of the first page of a PDF that was read
	Stages        []Stage

	source source
}

// A Stage is the time that one part of the work took in all.
type Stage struct {
	Name string
	Took time.Duration
}

// A source is a picture that can be opened again, to draw on.
type source struct {
	data   []byte
	image  image.Image // in place of data
	config Config
}

func (s source) open(ctx context.Context) (*picture.Document, error) {
	if s.image != nil {
		return picture.OfImage(s.image)
	}
	ctx, cancel := context.WithTimeout(ctx, s.config.Timeout)
	defer cancel()
	return picture.Open(ctx, s.data, s.config.MaxPages)
}

// Read reads and solves every puzzle in a picture file or PDF. It waits for a
// free worker. A fault in the input comes back as an [*Error].
//
// The Reading keeps data, to draw on, so do not change it meanwhile.
func (s *Scanner) Read(ctx context.Context, data []byte, options ...ScanOption) (*Reading, error) {
	reading, err := s.read(ctx, source{data: data, config: s.config}, options)
	return reading, pictureError(err)
}

// ReadImage is [Scanner.Read] for a picture that is decoded already. Places are
// measured from the top left corner of its bounds.
func (s *Scanner) ReadImage(ctx context.Context, img image.Image, options ...ScanOption) (*Reading, error) {
	reading, err := s.read(ctx, source{image: img, config: s.config}, options)
	return reading, pictureError(err)
}

func (s *Scanner) read(ctx context.Context, from source, options []ScanOption) (*Reading, error) {
	asked := settings{rules: rules.Classic()}
	for _, option := range options {
		option(&asked)
	}
	if asked.rules == nil || asked.rules.Size() != rules.Classic().Size() {
		return nil, &Error{BadPuzzle, "only 9×9 puzzles can be read from a picture; type in one of another size"}
	}
	reader, err := s.takeReader(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { s.idle <- reader }()
	document, err := from.open(ctx)
	if err != nil {
		return nil, err
	}
	defer document.Close()
	job := scan.Job{Document: document, Reader: reader, Rules: asked.rules, Corners: asked.corners, Clock: &scan.Clock{}}
	if asked.debug != nil {
		job.Debug = debugger(document, asked.debug)
	}
	first, last := 0, document.Pages()
	if asked.page != 0 {
		if first, last = asked.page-1, asked.page; first < 0 || last > document.Pages() {
			return nil, &Error{BadPuzzle, fmt.Sprintf("the file has no page %d", asked.page)}
		}
	}
	return readPages(ctx, job, from, first, last)
}

// readPages reads the pages from first up to last, one at a time. Pages without a grid matter only if all are so.
func readPages(ctx context.Context, job scan.Job, from source, first, last int) (*Reading, error) {
	reading, refusal := &Reading{source: from}, "no Sudoku found on any page of the PDF"
	for index := first; index < last; index++ {
		page, games, err := readPage(ctx, job, index, from.config.Timeout)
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
	}
	if len(reading.Games) == 0 {
		return nil, &Error{NoGrid, refusal}
	}
	for _, step := range job.Clock.Steps {
		reading.Stages = append(reading.Stages, Stage(step))
	}
	return reading, nil
}

func readPage(ctx context.Context, job scan.Job, index int, timeout time.Duration) (page scan.Page, games []Game, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if page, err = job.Page(ctx, index); err != nil {
		return page, nil, err
	}
	number, grids := 0, page.Sudokus
	if job.Document.Paged() {
		number = index + 1
	}
	if job.Debug != nil {
		grids = page.All()
	}
	for i, grid := range grids {
		game, err := gameOf(grid, number).Solve(ctx)
		if err != nil {
			return page, nil, err
		}
		if games = append(games, game); job.Debug != nil {
			job.Debug(index, fmt.Sprintf("6-read-%d", i+1), game.printed(ShowMistakes, illustration{}))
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
