package scan

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

const (
	// lastingChange is the number of frames in a row that separates a new digit from a passing pen or blur.
	lastingChange = 3
	// briefLoss is the number of frames for which a sure grid may be blurred past knowing, and not give way to a poor reading.
	briefLoss = 2
	// asClear, in digits, is the difference in clarity within which the frames' quality chooses the key.
	asClear = 0.5
)

// A trackedGrid is the grid that a [Video] follows, and what is known about it.
type trackedGrid struct {
	follower // with the pattern of the key frame
	frames   bestFrames
	grid     *GridReading // what the frames say together
	sure     bool

	bestQuality float64     // of the frames that were read
	lastFlaw    advice.Flaw // of the last of them
	unchecked   bool        // something new has been read just once
	readings    int         // since it was first seen, or became sure
	rest        int         // frames until the next
}

func newSubject(first *frameReading, v view) *trackedGrid {
	return &trackedGrid{follower: newFollower(v, first.Mesh), frames: bestFrames{first}, grid: first.GridReading, bestQuality: 1, lastFlaw: first.Flaw()}
}

// changedClues returns those of a sure grid that look different. They may be blurred, or it may be another puzzle.
func (s *trackedGrid) changedClues() []int { return s.changed(1, true) }

// changedBlanks returns the other cells of a sure grid that have looked different for some frames.
func (s *trackedGrid) changedBlanks(frames int) []int { return s.changed(frames, false) }

// written returns the cells of a sure grid in which, by a new reading, something has been written or rubbed out.
func (s *trackedGrid) written(g *GridReading) (cells []int) {
	changed := s.changedBlanks(lastingChange)
	for c, clue := range s.grid.Givens {
		isPlain := s.sure && g.Sure && !slices.Contains(g.Uncertain, c)
		if clue == 0 && !s.unchecked && !g.confirms(s.grid, c) && (isPlain || slices.Contains(changed, c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (s *trackedGrid) changed(frames int, clues bool) (cells []int) {
	for c, digit := range s.grid.Givens {
		if s.sure && s.changedFor[s.grid.square(c)] >= frames && (digit != 0) == clues {
			cells = append(cells, c)
		}
	}
	return cells
}

// accepts reports whether a reading is one more of this grid.
func (s *trackedGrid) accepts(g *GridReading) bool {
	isHere := g.Mesh.LiesOn(s.place()) || g.Sure && g.Agrees(s.grid.Verdict) && g.Mesh.Overlaps(s.mesh)
	return isHere && g.Rules != nil && g.Rules.Symbols() == s.grid.Rules.Symbols() && slices.Equal(g.Grids, s.grid.Grids)
}

// yieldsTo reports whether a reading that it does not accept is to be followed in its place.
// That may be of a neighbour, or a better fit of the same grid.
func (s *trackedGrid) yieldsTo(other *frameReading) bool {
	if s.sure {
		return other.Sure && !other.Agrees(s.grid.Verdict) && !cutOff(other.cells)
	}
	return other.Sure && !s.grid.Sure || other.clarity > s.frames.clarity()
}

// isRefutedBy reports whether a reading that it accepts shows that the answer is not this grid's.
func (s *trackedGrid) isRefutedBy(g *GridReading) bool {
	const plainly = 0.99
	isAnother := func(c int) bool { return g.Evidence[c].Clarity() > plainly && g.Evidence[c].Best() != s.grid.Givens[c] }
	return s.sure && g.Sure && !g.Agrees(s.grid.Verdict) || slices.ContainsFunc(s.changedClues(), isAnother)
}

// add weighs one more frame with the others, and reports whether it has become the key.
func (s *trackedGrid) add(ctx context.Context, next *frameReading, v view) (isKey bool, err error) {
	looksOther, written := s.changedBlanks(lastingChange) != nil, s.written(next.GridReading)
	if s.lastFlaw = next.Flaw(); s.sure && !next.Sure && !looksOther && !s.unchecked {
		return false, nil
	}
	if s.frames.forget(written); !s.sure {
		s.frames.age()
	}
	gain := next.clarity - s.frames[0].clarity
	isClearer := gain > asClear || gain > -asClear && s.quality >= 1
	isKey = looksOther || written != nil || isClearer && s.changedBlanks(1) == nil // or a new digit would become part of the pattern unseen
	if s.frames = s.frames.with(next, isKey); isKey {
		s.takePattern(v)
		next.Mesh, s.bestQuality = s.mesh, 1
	}
	if s.unchecked = written != nil; s.unchecked { // the player is judged on a second look
		s.grid = new(*s.grid)
		s.grid.Mesh = s.mesh
		return isKey, nil
	}
	return isKey, s.settle(ctx, next.GridReading)
}

// settle reads the grid from all frames. An answer that was sure stays so for as long as it is the likeliest.
func (s *trackedGrid) settle(ctx context.Context, newest *GridReading) error {
	g, err := s.frames.settled(ctx)
	if err != nil {
		s.sure = false
		return err
	}
	if s.sure && newest.Sure && !g.Sure && !g.Agrees(newest.Verdict) { // the average may need more repairs than the search has time for
		g.Verdict = newest.Verdict
	}
	stays := s.sure && g.Agrees(s.grid.Verdict)
	if stays {
		g.Uncertain = g.doubtsBetween(s.grid, newest)
	}
	s.grid, s.sure = g, stays || g.Sure && s.frames.hasSecondOpinion() && !cutOff(g.cells) && s.fits.IsFirm(s.mesh)
	if s.sure && !stays {
		s.readings = 0
	}
	return nil
}

// doubtsBetween returns the uncertain cells of a pooled reading, given the sure one before it and its newest frame. A shift
// in the weights is no reason for a new doubt, and a change that the newest frame does not bear out is one.
func (g *GridReading) doubtsBetween(before, newest *GridReading) (cells []int) {
	for c, clue := range g.Givens {
		wasSo, isSo := before.confirms(g, c), newest.confirms(g, c)
		if !wasSo && !isSo || slices.Contains(g.Uncertain, c) && (!wasSo || !isSo && clue == 0) {
			cells = append(cells, c)
		}
	}
	return cells
}

// confirms reports whether a reading has no doubt of a cell, and has in it what another has.
func (g *GridReading) confirms(other *GridReading, c int) bool {
	return g.Givens[c] == other.Givens[c] && g.Entries[c] == other.Entries[c] && !slices.Contains(g.Uncertain, c)
}
