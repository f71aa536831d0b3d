package sudokuscan

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/vision"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// The limits of an answer's height, in cells: readable beside tiny clues, and
// clear of the cell's lines. Between them it has the height of the clues.
const lowestDigit, highestDigit = 0.45, 0.66

// Show says how much a drawing gives away.
type Show int

// What a drawing can show. All but ShowNothing put a question mark on each
// uncertain cell, and a tick on a game that is [Game.AllCorrect]. They also
// amend a picture where the game's digits differ from [Place.Digits].
const (
	// ShowSolution fills in the missing digits, and rings each mistake with the
	// right digit beside it. Unless the game is Solved, the digits are amber
	// and carry a question mark.
	ShowSolution Show = iota
	// ShowMistakes rings the mistakes, and gives no digit away.
	ShowMistakes
	// ShowHint shows the step that [Game.Hint] gives, and no other answer.
	ShowHint
	// ShowNothing leaves the picture as it is.
	ShowNothing
	// ShowNudge shows where [Suggestion.Nudge] says to look.
	ShowNudge
)

// A Drawing says what [Reading.Draw] makes.
type Drawing struct {
	Show    Show
	Page    int // of a PDF, from 1; 0 is the first too
	MaxSide int // the most pixels in width and height; 0 for the full size
}

// Draw returns the picture that was read, upright, with its games drawn on.
func (r *Reading) Draw(ctx context.Context, d Drawing) (*image.RGBA, error) {
	if r.source.data == nil && r.source.image == nil {
		return nil, errors.New("sudokuscan: only what a Scanner has returned can be drawn on")
	}
	number := max(d.Page, 1)
	page, err := r.decodeWithin(ctx, number, d.MaxSide)
	if err != nil {
		return nil, pictureError(err)
	}
	for _, g := range r.Games {
		if g.Place != nil && max(g.Page, 1) == number {
			if err := g.drawOn(ctx, page, d.Show); err != nil {
				return nil, err
			}
		}
	}
	return page.Image, nil
}

func (r *Reading) decodeWithin(ctx context.Context, number, maxSide int) (picture.Page, error) {
	document, err := r.source.open(ctx)
	if err != nil {
		return picture.Page{}, err
	}
	defer document.Close()
	if number > document.Pages() {
		return picture.Page{}, fmt.Errorf("sudokuscan: there is no page %d", number)
	}
	pixels := 0
	if longer := max(r.Width, r.Height); maxSide > 0 && maxSide < longer {
		pixels = max(maxSide*maxSide/longer*min(r.Width, r.Height), 1)
	}
	ctx, cancel := context.WithTimeout(ctx, r.source.config.Timeout)
	defer cancel()
	page, err := document.Decode(ctx, number-1, pixels)
	if err == nil && maxSide > 0 {
		page.Image = vision.Shrink(page.Image, maxSide)
	}
	return page, err
}

// Draw draws a solved game at its [Place] in img, which is the upright picture at its full size.
func (g Game) Draw(ctx context.Context, img *image.RGBA, show Show) error {
	fromOrigin := &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: image.Rectangle{Max: img.Rect.Size()}}
	return g.drawOn(ctx, picture.Page{Image: fromOrigin, Full: img.Rect.Size()}, show)
}

func (g *Game) drawOn(ctx context.Context, page picture.Page, show Show) error {
	hint, err := g.hintFor(ctx, show)
	if err != nil {
		return err
	}
	if g.Place == nil || !g.Place.holds(g.Rules, float64(page.Full.X+page.Full.Y)) {
		return &Error{BadPuzzle, "the game has no place in this picture; read the picture again"}
	}
	height := min(max(g.Place.ClueHeight, lowestDigit), highestDigit)
	canvas := overlay.On(page.Image, g.Place.Mesh.Scaled(page.Scale()))
	if show != ShowNothing {
		g.amend(canvas)
	}
	g.annotate(canvas, height, show, hint)
	return nil
}

// hintFor checks that the game can be drawn, and returns the hint if one is to be shown.
func (g *Game) hintFor(ctx context.Context, show Show) (Suggestion, error) {
	if err := g.check(); err != nil {
		return Suggestion{}, &Error{BadPuzzle, err.Error()}
	}
	if show != ShowHint && show != ShowNudge {
		return Suggestion{}, nil
	}
	hint, err := g.Hint(ctx)
	if show == ShowNudge {
		hint = hint.Nudge()
	}
	return hint, err
}
