package sudokuscan

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/rules"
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
	// ShowHint shows the first step of what [Game.Hint] gives, with a caption,
	// and no other answer. [ShowStep] shows a later one.
	ShowHint
	// ShowNothing leaves the picture as it is.
	ShowNothing
	// ShowNudge shows where [Suggestion.Nudge] says to look, with its words as the caption.
	ShowNudge
)

// ShowStep shows the nth of a hint's Deductions, from 1. Only the last gives the digit. A step past
// the last is an [Error], unless another game in the picture has it: then a shorter hint shows its last.
func ShowStep(n int) Show {
	if n <= 1 {
		return ShowHint
	}
	return Show(-n) // apart from the constants
}

// step returns which step of a hint is shown, from 1, or 0 if no hint is.
func (s Show) step() int {
	if s == ShowHint || s == ShowNudge {
		return 1
	}
	return max(-int(s), 0)
}

// A Drawing says what [Reading.Draw] makes.
type Drawing struct {
	Show    Show
	Page    int // of a PDF, from 1; 0 is the first too
	MaxSide int // the most pixels in width and height; 0 for the full size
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
	var games []Game
	var hints []illustration
	for _, g := range r.Games {
		if g.Place == nil || max(g.Page, 1) != number {
			continue
		}
		limited, cancel := context.WithTimeout(ctx, r.source.timeout)
		hint, err := g.illustrate(limited, d.Show)
		cancel()
		if err != nil {
			return nil, err
		}
		games, hints = append(games, g), append(hints, hint)
	}
	if err := drawOn(page, games, hints, d.Show); err != nil {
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

// Draw draws a solved game at its [Place] in img, which is the upright picture at its full size.
func (g Game) Draw(ctx context.Context, img *image.RGBA, show Show) error {
	fromOrigin := &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: image.Rectangle{Max: img.Rect.Size()}}
	hint, err := g.illustrate(ctx, show)
	if err != nil {
		return err
	}
	return drawOn(picture.Page{Image: fromOrigin, Full: img.Rect.Size()}, []Game{g}, []illustration{hint}, show)
}

// drawOn draws the games of a page, each with its hint. Captions come last, to keep clear of all else.
func drawOn(page picture.Page, games []Game, hints []illustration, show Show) error {
	if err := checkStep(show, hints...); err != nil {
		return err
	}
	canvases := make([]*overlay.Canvas, len(games))
	for i, g := range games {
		if g.Place == nil || !g.Place.holds(g.Rules, float64(page.Full.X+page.Full.Y)) {
			return &Error{BadPuzzle, "the game has no place in this picture; read the picture again"}
		}
		canvases[i] = overlay.On(page.Image, g.Place.Mesh.Scaled(page.Scale()))
	}
	overlay.Share(canvases...)
	for i, g := range games {
		if show != ShowNothing {
			g.amend(canvases[i])
		}
		if hints[i].hasCandidates() {
			g.eraseNotes(canvases[i])
		}
		g.annotate(canvases[i], g.makeRoom(canvases[i]), show, hints[i])
	}
	for i, hint := range hints {
		if hint.hasDiagram() {
			canvases[i].Caption(hint.caption())
		}
	}
	return nil
}

// makeRoom returns the height of the answers in a picture, and keeps a Killer's sums readable beside them.
func (g *Game) makeRoom(canvas *overlay.Canvas) (height float64) {
	if g.Rules.OfKind(rules.Cage) == nil {
		return min(max(g.Place.ClueHeight, lowestDigit), highestDigit)
	}
	for c := range g.Rules.Len() {
		if g.Kind(c) != Marks {
			canvas.Spare(c)
		}
	}
	return cagedDigit
}
