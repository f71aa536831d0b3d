package scan

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file searches a frame for the grid that the camera points at. All that is tried
// on a poor photo can take a second, and by then the camera has a better frame to give.

const (
	// hurriedFits bounds the fits of its grid that a hurried search reads.
	hurriedFits = 2
	// failuresPerEffort is how many searches must fail for one to try everything, as some grids need.
	failuresPerEffort = 6
)

// search returns what a frame shows, and the Sudoku that is aimed at, if any.
func (w *Video) search(ctx context.Context, j Job, f Frame) (Page, *GridReading, error) {
	w.failures++
	j.hurried = w.failures%failuresPerEffort != 0 || f.Mesh != nil && w.tracked.sure
	page, err := j.search(ctx, f.view)
	if err != nil || len(page.Sudokus) == 0 {
		return page, nil, err
	}
	found := mostCentral(page.Sudokus, page.Size, func(g *GridReading) geometry.Mesh { return g.Mesh })
	if found.Sure {
		w.failures = 0
	}
	return page, found, nil
}

// aimedAt returns the first fits of the most central grid.
func aimedAt(meshes []geometry.Mesh, frame image.Point) []geometry.Mesh {
	if len(meshes) == 0 {
		return nil
	}
	central := mostCentral(meshes, frame, func(m geometry.Mesh) geometry.Mesh { return m })
	fits := slices.DeleteFunc(meshes, func(m geometry.Mesh) bool { return !m.Overlaps(central) })
	return fits[:min(len(fits), hurriedFits)]
}

func mostCentral[T any](grids []T, frame image.Point, meshOf func(T) geometry.Mesh) T {
	offCentre := func(m geometry.Mesh) float64 { // in sides of the grid, so that a large one wins
		half := float64(m.Size()) / 2
		middle := m.At(half, half)
		return math.Hypot(middle.X-float64(frame.X)/2, middle.Y-float64(frame.Y)/2) / m.Side()
	}
	return slices.MinFunc(grids, func(a, b T) int { return cmp.Compare(offCentre(meshOf(a)), offCentre(meshOf(b))) })
}
