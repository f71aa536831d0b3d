package scan

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// A Video follows one grid through the frames of a video, and adds up what they show of it. Each frame
// is a [Job] of its own. Pass it to Follow, which needs no reader, and then to Read if that is due.
type Video struct {
	tracked *trackedGrid // the grid that was seen last, even if it is out of view now
}

// A Frame is what a Video makes of one picture.
type Frame struct {
	Mesh geometry.Mesh // where the grid is; nil if none is in view
	Due  bool          // the frame is worth reading
	Key  bool          // it has become the one that stands for the grid
	Flaw advice.Flaw   // that keeps a grid from being found or read
	// Refusal is set if the frame shows a puzzle that no better view would help.
	Refusal advice.Refusal

	view view
}

// Grid returns what the frames say together of the grid that was seen last, at its place in the key
// frame, and whether that can be relied on. It is the same pointer until there is news.
func (w *Video) Grid() (g *GridReading, sure bool) {
	if w.tracked == nil {
		return nil, false
	}
	return w.tracked.grid, w.tracked.sure
}

// IsStuck reports whether the grid has been read so often that more frames like these will not help.
func (w *Video) IsStuck() bool { return w.tracked != nil && w.tracked.isStuck() }

// Follow looks for the grid near its place in the frame before. It finds and reads nothing.
func (w *Video) Follow(ctx context.Context, j Job) (Frame, error) {
	v, err := j.decode(ctx, 0, picture.FirstPixels)
	s := w.tracked
	if err != nil || s == nil || !s.keepUp(v) {
		return Frame{Due: true, view: v}, err
	}
	return Frame{Mesh: s.place(), Due: s.isDue(), Flaw: s.flaw(v), view: v}, nil
}

// Read reads a frame. What it shows either adds to the grid that is followed, or takes its place.
func (w *Video) Read(ctx context.Context, j Job, f Frame) (Frame, error) {
	j.aimed = true
	page, err := j.search(ctx, f.view)
	if err != nil {
		return f, err
	}
	var found *GridReading
	if len(page.Sudokus) > 0 {
		found = page.Sudokus[0]
	}
	s := w.tracked
	if f.Mesh == nil && found != nil && s != nil && s.follow(f.view, found.Mesh) {
		f.Mesh = s.place() // it is back
	}
	switch {
	case f.Mesh == nil && found == nil:
		if f.Flaw = page.flaw(f.view); page.Refusal.Lasting {
			f.Refusal = page.Refusal
		}
		return f, nil
	case f.Mesh == nil && !found.Sure && s != nil && s.sure && s.missed <= briefLoss:
		f.Flaw = advice.Blurred
		return f, nil
	case f.Mesh == nil:
		return w.begin(shotOf(found, f.view), f), nil
	case found == nil:
		return w.readInPlace(ctx, j, f)
	}
	next := shotOf(found, f.view)
	switch {
	case s.accepts(found):
		s.fit(f.view, found.Mesh)
		return w.add(ctx, next, f)
	case s.yieldsTo(next):
		return w.begin(next, f), nil
	}
	return w.readInPlace(ctx, j, f)
}

// readInPlace reads the grid where it was followed to, in a frame too poor for it to be found.
func (w *Video) readInPlace(ctx context.Context, j Job, f Frame) (Frame, error) {
	_, g, err := j.read(ctx, f.view, geometry.Site{Mesh: f.Mesh, Grids: w.tracked.grid.Grids})
	if err != nil || !w.tracked.accepts(g) {
		w.tracked.pause()
		return f, err
	}
	return w.add(ctx, shotOf(g, f.view), f)
}

func (w *Video) add(ctx context.Context, next *frameReading, f Frame) (_ Frame, err error) {
	s := w.tracked
	if s.isRefutedBy(next.GridReading) {
		return w.begin(next, f), nil
	}
	f.Key, err = s.add(ctx, next, f.view)
	s.pause()
	f.Mesh, f.Flaw = s.place(), s.flaw(f.view)
	return f, err
}

func (w *Video) begin(first *frameReading, f Frame) Frame {
	w.tracked = newSubject(first, f.view)
	f.Mesh, f.Key, f.Flaw = first.Mesh, true, w.tracked.flaw(f.view)
	return f
}
