package scan

import "github.com/sudokuscan/sudokuscan/vision"

// This file decides which frames of a grid that is followed are worth reading.

const (
	// betterView is by how much a frame's quality must beat all that were read, for a sure grid to be read again.
	betterView = 1.25
	// longestRest bounds the frames that are only followed, between two readings of a grid that needs more.
	longestRest = 8
	// longestLull does the same for one that seems to need none, since a faint digit may have gone unseen.
	longestLull = 40
	// readingsPerRest is how many readings that leave a grid in doubt make that rest a frame longer.
	readingsPerRest = 6
)

// isDue counts the frame in which the grid was last seen, and reports whether to read it.
func (s *trackedGrid) isDue() bool {
	switch s.rest--; {
	case s.rest > 0:
		return false
	case !s.sure, s.unchecked, s.rest < -longestLull, s.quality > betterView*s.bestQuality:
		return true
	case s.changedBlanks(lastingChange) != nil, s.changedClues() != nil:
		return true
	}
	return !s.isStuck() && (s.fits.Len() < vision.MostFits || len(s.grid.Uncertain) > 0)
}

// isStuck reports whether it has been read so often that more frames like these will not help.
func (s *trackedGrid) isStuck() bool { return s.readings >= 2*mostShots }

// pause follows a reading. Readings become rarer, the more there have been.
func (s *trackedGrid) pause() {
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
