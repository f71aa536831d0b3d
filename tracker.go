package sudokuscan

import (
	"cmp"
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// A Tracker follows a Sudoku through the frames of a video. Several poor frames can add up
// to a sure reading, and from then on a frame costs a fraction of a photo.
//
// It keeps no frame and needs no closing. It serves one goroutine at a time.
type Tracker struct {
	scanner *Scanner
	watch   scan.Video
	grid    *scan.GridReading // that game was made from
	game    *Game
}

// A Sighting is what a [Tracker] makes of one frame.
type Sighting struct {
	// Place is where the grid lies in this frame, or nil if none is in view.
	Place *Place
	// Game is nil unless the grid is in view and its reading is sure. It is then Solved, and lies at Place.
	Game *Game
	// Tip says what would help, while there is no Game.
	Tip Tip
	// Refusal is set while the puzzle in view is of a kind that cannot be solved, such as a Samurai. No Tip helps then.
	Refusal *Error
	// Best is set on the frame that shows the grid best so far. See [Tracker.Game].
	Best bool
	// Tracked is set when the frame was neither searched nor read.
	Tracked bool
}

// A Tip is what the person with the camera can do to get a sure reading.
type Tip string

// The tips.
const (
	TipAim       Tip = "aim"        // no Sudoku is in view
	TipWholeGrid Tip = "whole_grid" // part of it is outside the frame
	TipCloser    Tip = "closer"     // it is small in the frame
	TipLight     Tip = "light"      // the frame is dark
	TipGlare     Tip = "glare"      // a reflection hides some cells
	TipSteady    Tip = "steady"     // it is blurred, or has just come into view
	TipCheck     Tip = "check"      // the view is good and the doubt remains, so see the advice of [Tracker.Game]
)

var tips = map[advice.Flaw]Tip{advice.CutOff: TipWholeGrid, advice.Small: TipCloser, advice.Dark: TipLight, advice.Glare: TipGlare, advice.Blurred: TipSteady}

// NewTracker returns a Tracker for one video. It borrows one of the Scanner's workers whenever it reads a frame.
func (s *Scanner) NewTracker() *Tracker { return &Tracker{scanner: s} }

// Track takes the next frame. Frames may be skipped, and it is best to pass the newest.
// A frame without a grid is no error.
func (t *Tracker) Track(ctx context.Context, frame image.Image) (Sighting, error) {
	seen, err := t.track(ctx, frame)
	return seen, pictureError(err)
}

func (t *Tracker) track(ctx context.Context, img image.Image) (Sighting, error) {
	ctx, cancel := context.WithTimeout(ctx, t.scanner.config.Timeout)
	defer cancel()
	document, err := picture.OfImage(img)
	if err != nil {
		return Sighting{}, err
	}
	job := scan.Job{Document: document, Clock: &scan.Clock{}}
	frame, err := t.watch.Follow(ctx, job)
	if err != nil {
		return Sighting{}, err
	}
	// A grid that is in view does not wait for a worker, or its answer would stand still.
	reads := frame.Due && (frame.Mesh == nil || !t.scanner.readers.IsBusy() || t.game.Status != Solved)
	if reads {
		if frame, err = t.read(ctx, job, frame); err != nil {
			return Sighting{}, err
		}
	}
	if err := t.update(ctx); err != nil {
		return Sighting{}, err
	}
	seen := t.sighting(frame)
	seen.Tracked = !reads
	return seen, nil
}

func (t *Tracker) read(ctx context.Context, job scan.Job, frame scan.Frame) (_ scan.Frame, err error) {
	if job.Reader, err = t.scanner.readers.Take(ctx); err != nil {
		return frame, err
	}
	defer t.scanner.readers.PutBack(job.Reader)
	return t.watch.Read(ctx, job, frame)
}

// update solves the grid anew if there is news of it.
func (t *Tracker) update(ctx context.Context) error {
	grid, sure := t.watch.Grid()
	if grid == t.grid {
		return nil
	}
	g := grid.Game()
	if sure { // earlier frames have settled what the newest leave in doubt
		g.Unconfirmed, g.UncertainParts = false, nil
	}
	g, err := g.Solve(ctx)
	if err == nil {
		t.grid, t.game = grid, &g
	}
	return err
}

func (t *Tracker) sighting(frame scan.Frame) Sighting {
	if frame.Refusal.Lasting {
		return Sighting{Tip: TipAim, Refusal: frame.Refusal.Failure()}
	}
	if frame.Mesh == nil {
		return Sighting{Tip: cmp.Or(tips[frame.Flaw], TipAim)}
	}
	seen := Sighting{Place: new(*t.game.Place), Best: frame.Key}
	seen.Place.Mesh = frame.Mesh
	switch _, sure := t.watch.Grid(); {
	case sure && t.game.Status == Solved:
		seen.Game = new(*t.game)
		seen.Game.Place = seen.Place
	case t.game.Oddity.IsUnknownRule() && t.game.Status != Solved:
		seen.Tip, seen.Refusal = TipCheck, t.game.Oddity.Refusal(t.game.Rules.Size()).Failure()
	case t.game.Status == Unsure && t.game.OnlyAssumes():
		seen.Tip = TipCheck
	case t.watch.IsStuck():
		seen.Tip = cmp.Or(tips[frame.Flaw], TipCheck)
	default:
		seen.Tip = cmp.Or(tips[frame.Flaw], TipSteady)
	}
	return seen
}

// Game returns what all frames say of the grid that was seen last, or nil if there was none. Like a photo's
// game it may have any Status. Its Place is in the last frame that was [Sighting.Best], so keep that one
// to draw on. The pointer stays the same until a frame brings news, and the game must not be changed.
func (t *Tracker) Game() *Game { return t.game }
