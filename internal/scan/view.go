package scan

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A CornerError says why the corners that a user gave mark no grid.
type CornerError string

func (e CornerError) Error() string { return string(e) }

// A view is a page as it was decoded, often at less than its full size. Its
// methods take and return full-size pixels, so that a closer view can replace it.
type view struct {
	picture.Page
	index   int
	picture *vision.Picture
}

func (j Job) decode(ctx context.Context, index, pixels int) (view, error) {
	defer j.Clock.time("decode")()
	page, err := j.Document.Decode(ctx, index, pixels)
	if err != nil {
		return view{}, err
	}
	return view{page, index, vision.NewPicture(page.Image)}, nil
}

// The sizes of a cell, in pixels, past which the readers gain nothing.
const (
	ampleForDigits = 26
	ampleForMarks  = 46
	ampleForSums   = 56
)

// tooCoarseFor reports whether a grid's cells have less than an ample size, and would have more in a closer view.
func (v view) tooCoarseFor(mesh geometry.Mesh, ample float64) bool {
	return v.hasCloser() && mesh.CellSize()*v.Scale() < ample
}

func (v view) hasCloser() bool {
	size := v.Image.Rect.Size()
	return v.Scale() < 1 && size.X*size.Y < picture.CloserPixels
}

func (j Job) locate(ctx context.Context, v view, thorough bool) (vision.Located, error) {
	defer j.Clock.time("find")()
	located, err := v.picture.Locate(ctx, thorough, j.Rules == nil)
	return located.Scaled(1 / v.Scale()), err
}

// locateCrowd adds the grids of a crowded page. They are small, so it returns a closer view.
func (j Job) locateCrowd(ctx context.Context, v view, before vision.Located) (_ view, _ vision.Located, err error) {
	if v.hasCloser() {
		if v, err = j.decode(ctx, v.index, picture.CloserPixels); err != nil {
			return v, before, err
		}
	}
	defer j.Clock.time("find")()
	located, err := v.picture.LocateCrowd(ctx, before.Scaled(v.Scale()), j.Rules == nil)
	return v, located.Scaled(1 / v.Scale()), err
}

// fit returns the grid whose corners the user gave.
func (v view) fit(corners [4]image.Point, anySize bool) (geometry.Mesh, error) {
	// A corner may lie a little outside, where the picture cuts the grid off.
	const overhang = 8 // the picture's longer side is this many times as much
	bounds := image.Rectangle{Max: v.Full}.Inset(-max(v.Full.X, v.Full.Y) / overhang)
	if slices.ContainsFunc(corners[:], func(corner image.Point) bool { return !corner.In(bounds) }) {
		return nil, CornerError("a corner lies outside the picture; give the grid's four corners in its pixels")
	}
	var quad geometry.Quad
	for i, corner := range corners {
		quad[i] = geometry.Point{X: float64(corner.X) * v.Scale(), Y: float64(corner.Y) * v.Scale()}
	}
	size := rules.Classic().Size()
	if anySize {
		size = v.picture.SizeWithin(quad)
	}
	mesh, ok := v.picture.FitMesh(quad, size)
	if !ok {
		return nil, CornerError("the four corners do not outline a grid; put one on each of its corners")
	}
	return mesh.Scaled(1 / v.Scale()), nil
}

func (j Job) cut(v view, mesh geometry.Mesh) []vision.Cell {
	defer j.Clock.time("cut")()
	return v.picture.Cells(mesh.Scaled(v.Scale()))
}
