package scan

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// lastingChange is the number of frames in a row that separates a new digit from a passing pen or blur.
	lastingChange = 3
	// betterView is by how much a frame's quality must beat all that were read, for a sure grid to be read again.
	betterView = 1.25
	// asClear, in digits, is the difference in clarity within which the frames' quality chooses the key.
	asClear = 0.5
	// longestRest bounds the frames that are only followed, between two readings of a grid that needs more.
	longestRest = 8
	// readingsPerRest is how many readings that leave a grid in doubt make that rest a frame longer.
	readingsPerRest = 6
)

// A subject is the grid that a [Watch] follows, and what is known about it.
type subject struct {
	shots   pool
	pattern *vision.Pattern // of the key shot
	grid    *Grid           // what the shots say together
	sure    bool

	fits       vision.Fits
	mesh       vision.Mesh // where its pattern was last seen
	before     vision.Mesh // and in the frame before that, if it was
	quality    float64     // of that frame beside the key's, by the ink's contrast and the grid's size
	changedFor []int       // by cell: the frames in a row in which it has differed from the pattern

	bestQuality float64 // of the frames that were read
	lastFlaw    Flaw    // of the last of them
	unchecked   bool    // something new has been read just once
	readings    int     // since it was first seen, or became sure
	rest        int     // frames until the next
}

func newSubject(first *shot, v view) *subject {
	s := &subject{shots: pool{first}, grid: first.Grid, mesh: first.Mesh, lastFlaw: first.Flaw()}
	s.fit(v, first.Mesh)
	s.rekey(v)
	return s
}

// place returns where it was last seen.
func (s *subject) place() vision.Mesh { return s.fits.Place(s.mesh) }

// fit takes the mesh that was found in the frame in which it was last seen.
func (s *subject) fit(v view, found vision.Mesh) {
	s.fits.Add(v.picture, s.mesh.Scaled(v.Scale()), found.Scaled(v.Scale()))
}

// rekey takes the pattern from the frame of the key shot.
func (s *subject) rekey(v view) {
	s.mesh, s.before, s.quality, s.bestQuality = s.place(), nil, 1, 1
	s.fits.Rebase()
	s.pattern, s.changedFor, s.shots[0].Mesh = v.picture.Pattern(s.mesh.Scaled(v.Scale())), make([]int, len(s.grid.cells)), s.mesh
}

// keepUp looks for the grid where it was heading, and then where it was.
func (s *subject) keepUp(v view) bool {
	was := s.mesh
	found := s.before != nil && s.follow(v, was.Ahead(s.before)) || s.follow(v, was)
	if s.before = nil; found {
		s.before = was
	}
	return found
}

// follow looks for the grid near a place, and reports whether it is there.
func (s *subject) follow(v view, near vision.Mesh) bool {
	match, found := v.picture.Follow(s.pattern, near.Scaled(v.Scale()))
	if !found {
		return false
	}
	s.mesh, s.rest = match.Mesh.Scaled(1/v.Scale()), s.rest-1
	s.quality = match.Contrast * math.Sqrt(s.mesh.CellSize()/s.shots[0].Mesh.CellSize())
	for c := range s.changedFor {
		if s.changedFor[c]++; !slices.Contains(match.Changed, c) {
			s.changedFor[c] = 0
		}
	}
	return true
}

// isDue reports whether the frame in which it was last seen is worth reading.
func (s *subject) isDue() bool {
	switch {
	case s.rest > 0:
		return false
	case !s.sure, s.unchecked, s.fits.Len() < vision.MostFits && s.readings < 2*vision.MostFits, s.quality > betterView*s.bestQuality, s.written() != nil:
		return true
	}
	return s.changedClues() != nil
}

// changedClues returns those of a sure grid that look different. They may be blurred, or it may be another puzzle.
func (s *subject) changedClues() []int { return s.changed(1, true) }

// written returns the cells of a sure grid in which something has been written or rubbed out.
func (s *subject) written() []int { return s.changed(lastingChange, false) }

func (s *subject) changed(frames int, clues bool) (cells []int) {
	for c, digit := range s.grid.Givens {
		if s.sure && s.changedFor[c] >= frames && (digit != 0) == clues {
			cells = append(cells, c)
		}
	}
	return cells
}

// accepts reports whether a reading is one more of this grid.
func (s *subject) accepts(g *Grid) bool {
	isHere := g.Mesh.LiesOn(s.place()) || g.Sure && g.Agrees(s.grid.Verdict) && g.Mesh.Overlaps(s.mesh)
	return isHere && g.Rules != nil && g.Rules.Symbols() == s.grid.Rules.Symbols()
}

// yieldsTo reports whether a reading that it does not accept is to be followed in its place.
// That may be of a neighbour, or a better fit of the same grid.
func (s *subject) yieldsTo(other *shot) bool {
	if s.sure {
		return other.Sure && !other.Agrees(s.grid.Verdict) && !cutOff(other.cells)
	}
	return other.clarity > s.shots.clarity()
}

// isRefutedBy reports whether a reading that it accepts shows that the answer is not this grid's.
func (s *subject) isRefutedBy(g *Grid) bool {
	const plainly = 0.99
	isAnother := func(c int) bool { return g.Evidence[c].Clarity() > plainly && g.Evidence[c].Best() != s.grid.Givens[c] }
	return s.sure && g.Sure && !g.Agrees(s.grid.Verdict) || slices.ContainsFunc(s.changedClues(), isAnother)
}

// add weighs one more shot with the others, and reports whether it has become the key.
func (s *subject) add(ctx context.Context, next *shot, v view) (isKey bool, err error) {
	written := s.written()
	if s.lastFlaw = next.Flaw(); s.sure && !next.Sure && written == nil && !s.unchecked {
		return false, nil
	}
	if s.shots.forget(written); !s.sure {
		s.shots.age()
	}
	gain := next.clarity - s.shots[0].clarity
	isKey = written != nil || gain > asClear || gain > -asClear && s.quality >= 1
	if s.shots = s.shots.with(next, isKey); isKey {
		s.rekey(v)
	}
	if s.unchecked = written != nil; s.unchecked { // the player is judged on a second look
		s.grid = new(*s.grid)
		s.grid.Mesh = s.mesh
		return isKey, nil
	}
	return isKey, s.settle(ctx)
}

// settle reads the grid from all shots. An answer that was sure stays so for as long as it is the likeliest.
func (s *subject) settle(ctx context.Context) error {
	g, err := s.shots.settled(ctx)
	if err != nil {
		s.sure = false
		return err
	}
	stays := s.sure && g.Agrees(s.grid.Verdict)
	if stays && !g.Sure { // a cell that has been read for sure is not called into doubt by a shift in the weights
		before, now := s.grid.Givens.Filled(s.grid.Entries), g.Givens.Filled(g.Entries)
		g.Uncertain = slices.DeleteFunc(g.Uncertain, func(c int) bool {
			return s.grid.Givens[c] != 0 && now[c] == before[c] && !slices.Contains(s.grid.Uncertain, c)
		})
	}
	s.grid, s.sure = g, stays || g.Sure && s.shots.hasSecondOpinion() && !cutOff(g.cells)
	if s.sure && !stays {
		s.readings = 0
	}
	return nil
}

// pause follows a reading. Readings become rarer, the more there have been.
func (s *subject) pause() {
	s.bestQuality = max(s.bestQuality, s.quality)
	switch s.readings++; {
	case s.unchecked:
		s.rest = 0
	case s.sure:
		s.rest = min(s.readings, longestRest)
	default:
		s.rest = min(s.readings/readingsPerRest, longestRest)
	}
}
