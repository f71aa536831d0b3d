package sudokuscan

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Drawing says what [Reading.Draw] makes.
type Drawing struct {
	Show    Show
	Page    int // of a PDF, from 1; 0 is the first too
	MaxSide int // the most pixels in width and height; 0 for the full size
	// MayGrow lets a picture that has no room for a caption gain a strip for it, beyond MaxSide too. Otherwise the caption hides some cells.
	MayGrow bool
}

// Draw returns the picture that was read, upright, with its games drawn on.
func (r *Reading) Draw(ctx context.Context, d Drawing) (*image.RGBA, error) {
	if r.source.document == nil {
		return nil, errors.New("sudokuscan: only what a Scanner has returned can be drawn on")
	}
	number := max(d.Page, 1)
	page, err := r.decodeWithin(ctx, number, d.MaxSide)
	if err != nil {
		return nil, pictureError(err)
	}
	games := slices.DeleteFunc(slices.Clone(r.Games), func(g Game) bool { return g.Place == nil || max(g.Page, 1) != number })
	if err := (game.Photo{Image: page.Image, Scale: page.Scale(), HintTime: r.source.timeout, MayGrow: d.MayGrow}).Draw(ctx, games, d.Show); err != nil {
		return nil, err
	}
	return page.Image, nil
}

func (r *Reading) decodeWithin(ctx context.Context, number, maxSide int) (picture.Page, error) {
	document := r.source.document
	if number > document.Pages() {
		return picture.Page{}, fmt.Errorf("sudokuscan: there is no page %d", number)
	}
	pixels := 0
	if longer := max(r.Width, r.Height); maxSide > 0 && maxSide < longer {
		pixels = max(maxSide*maxSide/longer*min(r.Width, r.Height), 1)
	}
	ctx, cancel := context.WithTimeout(ctx, r.source.timeout)
	defer cancel()
	page, err := document.Decode(ctx, number-1, pixels)
	if err == nil && maxSide > 0 {
		page.Image = vision.Shrink(page.Image, maxSide)
	}
	return page, err
}
