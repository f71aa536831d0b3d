package sudokuscan

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// firstPixels is the least size at which a picture is decoded. Most grids need no more.
	firstPixels = 700_000
	// closerPixels is the least size at which it is decoded again for a small grid.
	closerPixels = 4 * firstPixels
	// ampleCell is the size of a cell, in pixels, past which the readers gain nothing.
	ampleCell = 26
	// mostGuesses bounds the squares without cell lines that are read in hope.
	mostGuesses = 4
	// mostGrids bounds the grids that are read in one picture.
	mostGrids = 48
)

// A scan is one call of Scan.
type scan struct {
	corners *Corners
	debug   func(stage string, picture *image.RGBA)
	reader  *ocr.Reader
	result  *Result
}

// A page is one picture on its way through the pipeline.
type page struct {
	*scan
	document *picture.Document
	index    int
	decoded  picture.Page
	picture  *vision.Picture
	found    vision.Findings // in full-size pixels
	readings []*reading
}

// readPages reads a page at a time. Pages without a grid matter only if all are so.
func (s *scan) readPages(ctx context.Context, document *picture.Document) error {
	var noGrid *Error
	for index := range document.Pages() {
		puzzles, err := (&page{scan: s, document: document, index: index}).read(ctx)
		if err != nil && (!errors.As(err, &noGrid) || noGrid.Code != NoGrid) {
			return err
		}
		s.result.Puzzles = append(s.result.Puzzles, puzzles...)
	}
	switch {
	case len(s.result.Puzzles) > 0:
		return nil
	case document.Pages() != 1:
		return &Error{NoGrid, "no Sudoku found on any page of the PDF"}
	}
	return noGrid
}

// read is the pipeline.
func (p *page) read(ctx context.Context) ([]Puzzle, error) {
	ctx, cancel := context.WithTimeout(ctx, p.result.config.Timeout)
	defer cancel()
	for _, step := range []func(context.Context) error{p.decode, p.locate, p.readGrids, p.searchHarder} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	wanted := wantedOf(p.readings)
	p.showStages(wanted)
	if len(wanted) == 0 {
		return nil, &Error{NoGrid, p.whyNoGrid()}
	}
	var puzzles []Puzzle
	for _, r := range wanted {
		if p.document.Paged() {
			r.puzzle.Page = p.index + 1
		}
		puzzles = append(puzzles, r.puzzle)
	}
	return puzzles, nil
}

func (p *page) decode(ctx context.Context) error { return p.decodeAt(ctx, firstPixels) }

func (p *page) decodeAt(ctx context.Context, pixels int) (err error) {
	defer p.time("decode")()
	if p.decoded, err = p.document.Decode(ctx, p.index, pixels); err != nil {
		return err
	}
	if p.index == 0 {
		p.result.Width, p.result.Height = p.decoded.Full.X, p.decoded.Full.Y
	}
	p.picture = vision.NewPicture(p.decoded.Image)
	return nil
}

// scaleOf is the decoded pixels per full-size pixel.
func scaleOf(decoded picture.Page) float64 {
	size := decoded.Image.Rect.Size()
	return float64(size.X+size.Y) / float64(decoded.Full.X+decoded.Full.Y)
}

// locate finds the grids, or fits the one whose corners the user gave.
func (p *page) locate(ctx context.Context) error {
	if p.corners == nil {
		return p.find(ctx, false)
	}
	defer p.time("find")()
	var quad vision.Quad
	scale, full := scaleOf(p.decoded), p.decoded.Full
	for i, corner := range p.corners {
		// A corner may lie a little outside, where the picture cuts the grid off.
		if !image.Pt(corner[0], corner[1]).In(image.Rectangle{Max: full}.Inset(-max(full.X, full.Y) / 8)) {
			return &Error{BadPuzzle, "a corner lies outside the picture; give the grid's four corners in its pixels"}
		}
		quad[i] = vision.Point{X: float64(corner[0]) * scale, Y: float64(corner[1]) * scale}
	}
	grid, ok := p.picture.Fit(quad)
	if !ok {
		return &Error{BadPuzzle, "the four corners do not outline a grid; put one on each of its corners"}
	}
	p.found.Grids = []vision.Grid{grid.Scaled(1 / scale)}
	return nil
}

func (p *page) find(ctx context.Context, thorough bool) (err error) {
	defer p.time("find")()
	p.found, err = p.picture.Find(ctx, thorough)
	for _, grids := range [][]vision.Grid{p.found.Grids, p.found.Guesses} {
		for i := range grids {
			grids[i] = grids[i].Scaled(1 / scaleOf(p.decoded))
		}
	}
	return err
}

func (p *page) readGrids(ctx context.Context) error {
	return p.readEach(ctx, p.found.Grids[:min(len(p.found.Grids), mostGrids)], false)
}

// searchHarder tries the other ways of seeing lines if nothing is solved so far.
func (p *page) searchHarder(ctx context.Context) error {
	solved := func() bool {
		return slices.ContainsFunc(wantedOf(p.readings), func(r *reading) bool { return r.verdict.Sure && !r.isAnswer() })
	}
	if p.corners != nil || solved() {
		return nil
	}
	if p.found.Partial {
		if err := p.find(ctx, true); err != nil {
			return err
		}
		if err := p.readGrids(ctx); err != nil || solved() {
			return err
		}
	}
	return p.readEach(ctx, p.found.Guesses[:min(len(p.found.Guesses), mostGuesses)], true)
}

// readEach reads those of the grids, largest first, that may still add something.
func (p *page) readEach(ctx context.Context, grids []vision.Grid, guessed bool) error {
	for _, grid := range grids {
		if slices.ContainsFunc(p.readings, func(r *reading) bool { return r.makesNeedless(&grid, p.cut) }) {
			continue
		}
		if scale := scaleOf(p.decoded); scale < 1 && grid.CellSize()*scale < ampleCell && len(p.decoded.Image.Pix) < 4*closerPixels {
			if err := p.decodeAt(ctx, closerPixels); err != nil {
				return err
			}
		}
		r, err := p.readGrid(ctx, grid)
		if err != nil {
			return err
		}
		side := 9 * grid.CellSize()
		r.guessed, r.tiny = guessed, p.corners == nil && side*side < tinyShare*float64(p.decoded.Full.X*p.decoded.Full.Y)
		p.readings = append(p.readings, r)
	}
	return nil
}

// time starts a clock for a stage, and returns the function that stops it.
func (s *scan) time(stage string) (stop func()) {
	start := time.Now()
	return func() {
		i := slices.IndexFunc(s.result.Stages, func(st Stage) bool { return st.Name == stage })
		if i < 0 {
			i, s.result.Stages = len(s.result.Stages), append(s.result.Stages, Stage{Name: stage})
		}
		s.result.Stages[i].Took += time.Since(start)
	}
}
