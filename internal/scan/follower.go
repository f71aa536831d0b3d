package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A follower keeps up with a grid from frame to frame by its looks alone.
type follower struct {
	pattern  *vision.Pattern
	cellSize float64 // in the frame that the pattern is from
	fits     vision.Fits

	mesh       geometry.Mesh // where the pattern was last seen
	before     geometry.Mesh // and in the frame before that, if it was
	missed     int           // the frames since then
	quality    float64       // of that frame beside the pattern's, by the ink's contrast and the grid's size
	changedFor []int         // by cell: the frames in a row in which it has differed from the pattern
}

func newFollower(v view, found geometry.Mesh) follower {
	t := follower{mesh: found}
	t.fit(v, found)
	t.takePattern(v)
	return t
}

// place returns where the grid was last seen.
func (t *follower) place() geometry.Mesh { return t.fits.Place(t.mesh) }

// fit takes the mesh that was found in the frame in which the grid was last seen.
func (t *follower) fit(v view, found geometry.Mesh) {
	t.fits.Add(v.picture, t.mesh.Scaled(v.Scale()), found.Scaled(v.Scale()))
}

// takePattern takes a new one from that frame.
func (t *follower) takePattern(v view) {
	if t.before != nil {
		t.before = t.fits.Place(t.before)
	}
	t.mesh, t.quality = t.place(), 1
	t.fits.Rebase()
	t.pattern, t.cellSize = v.picture.Pattern(t.mesh.Scaled(v.Scale())), t.mesh.CellSize()
	t.changedFor = make([]int, t.mesh.Size()*t.mesh.Size())
}

// keepUp looks for the grid where it was heading, and then where it was.
func (t *follower) keepUp(v view) bool {
	was := t.mesh
	found := t.before != nil && t.follow(v, was.Ahead(t.before)) || t.follow(v, was)
	if t.before = nil; found {
		t.before = was
	} else {
		t.missed++
	}
	return found
}

// follow looks for the grid near a place, and reports whether it is there.
func (t *follower) follow(v view, near geometry.Mesh) bool {
	match, found := v.picture.Follow(t.pattern, near.Scaled(v.Scale()))
	if !found {
		return false
	}
	t.mesh, t.missed = match.Mesh.Scaled(1/v.Scale()), 0
	t.quality = match.Contrast * math.Sqrt(t.mesh.CellSize()/t.cellSize)
	for c := range t.changedFor {
		if t.changedFor[c]++; !slices.Contains(match.Changed, c) {
			t.changedFor[c] = 0
		}
	}
	return true
}
