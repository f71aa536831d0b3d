package sudokuscan

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// Show says how much a drawing gives away.
type Show int

// What a drawing can show.
const (
	// ShowSolution fills in the missing digits, and rings each mistake with the
	// right digit beside it. Unless the puzzle is Solved, the digits are amber
	// and carry a question mark.
	ShowSolution Show = iota
	// ShowMistakes only rings the mistakes.
	ShowMistakes
	// ShowHint shows the step that [Puzzle.Hint] gives, and no other answer.
	ShowHint
	// ShowNothing leaves the picture as it is.
	ShowNothing
)

// A Drawing says what [Result.Draw] makes.
type Drawing struct {
	Show    Show
	Page    int // of a PDF, from 1; 0 is the first too
	MaxSide int // the most pixels in width and height; 0 for the full size
}

// Draw returns the scanned picture, upright, with its puzzles drawn on.
func (r *Result) Draw(ctx context.Context, d Drawing) (*image.RGBA, error) {
	if r.data == nil {
		return nil, errors.New("sudokuscan: the Result is not from a Scanner")
	}
	page := max(d.Page, 1)
	img, scale, err := r.decodeWithin(ctx, page, d.MaxSide)
	if err != nil {
		return nil, public(err)
	}
	for _, p := range r.Puzzles {
		if p.place == nil || max(p.Page, 1) != page {
			continue
		}
		hint, err := p.hintFor(ctx, d.Show)
		if err != nil {
			return nil, err
		}
		p.annotate(overlay.New(img, p.place.grid.Scaled(scale)), p.place.clueHeight, d.Show, hint)
	}
	return img, nil
}

// decodeWithin returns a page and its pixels per full-size pixel.
func (r *Result) decodeWithin(ctx context.Context, page, maxSide int) (*image.RGBA, float64, error) {
	document, err := r.open(ctx)
	if err != nil {
		return nil, 0, err
	}
	defer document.Close()
	if page > document.Pages() {
		return nil, 0, fmt.Errorf("sudokuscan: there is no page %d", page)
	}
	pixels := 0
	if longer := max(r.Width, r.Height); maxSide > 0 && maxSide < longer {
		pixels = max(maxSide*maxSide/longer*min(r.Width, r.Height), 1)
	}
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	decoded, err := document.Decode(ctx, page-1, pixels)
	if err != nil {
		return nil, 0, err
	}
	if maxSide > 0 {
		decoded.Image = vision.Shrink(decoded.Image, maxSide)
	}
	return decoded.Image, scaleOf(decoded), nil
}

// Print returns the puzzle as a clean grid, black on white, fit for printing.
func (p Puzzle) Print(ctx context.Context, show Show) (*image.RGBA, error) {
	hint, err := p.hintFor(ctx, show)
	if err != nil {
		return nil, err
	}
	return p.printed(show, hint), nil
}

func (p Puzzle) printed(show Show, hint Hint) *image.RGBA {
	const (
		side, margin = 1200, 60 // pixels
		digitHeight  = 0.52     // cells
	)
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	grid, _ := vision.NewGrid(vision.Quad{{X: margin, Y: margin}, {X: side - margin, Y: margin}, {X: side - margin, Y: side - margin}, {X: margin, Y: side - margin}})
	canvas := overlay.New(img, grid)
	canvas.Lines(overlay.Clue)
	for c, digit := range p.Read {
		if p.Givens[c] != 0 {
			canvas.Write(c, fmt.Sprint(digit), digitHeight, overlay.Clue)
		} else if digit != 0 {
			canvas.Write(c, fmt.Sprint(digit), digitHeight, overlay.Pencil)
		}
	}
	p.annotate(overlay.New(img, grid), digitHeight, show, hint)
	return img
}

func (p Puzzle) hintFor(ctx context.Context, show Show) (Hint, error) {
	if show != ShowHint {
		return Hint{}, nil
	}
	return p.Hint(ctx)
}

func (p Puzzle) annotate(canvas *overlay.Canvas, clueHeight float64, show Show, hint Hint) {
	height := min(max(clueHeight, 0.32), 0.7)
	switch show {
	case ShowNothing:
		return
	case ShowHint:
		drawHint(canvas, height, hint, p.Mistakes)
	case ShowSolution:
		p.drawSolution(canvas, height)
		fallthrough
	case ShowMistakes:
		for _, c := range p.Mistakes {
			canvas.Ring(int(c), overlay.Wrong)
		}
	}
	for _, c := range p.Clashes {
		canvas.Ring(int(c), overlay.Wrong)
	}
	for _, c := range p.Uncertain {
		canvas.Bracket(int(c), overlay.Doubt)
	}
}

func (p Puzzle) drawSolution(canvas *overlay.Canvas, height float64) {
	for c, digit := range p.Solution {
		text, ink := fmt.Sprint(digit), overlay.Answer
		if p.Status != Solved {
			text, ink = text+"?", overlay.Doubt
		}
		switch {
		case digit == 0:
		case p.Read[c] == 0:
			canvas.Write(c, text, height, ink)
		case slices.Contains(p.Mistakes, solver.Cell(c)):
			canvas.WriteBeside(c, text, ink)
		}
	}
}

func drawHint(canvas *overlay.Canvas, height float64, hint Hint, mistakes []solver.Cell) {
	for _, c := range hint.Cells {
		switch {
		case slices.Contains(mistakes, c):
			canvas.Ring(int(c), overlay.Wrong)
		case hint.Digit != 0:
			canvas.Write(int(c), fmt.Sprint(hint.Digit), height, overlay.Answer)
			canvas.Frame(int(c), overlay.Answer)
		}
	}
	for _, c := range hint.Because {
		canvas.Highlight(int(c))
	}
}
