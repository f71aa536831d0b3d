package scan

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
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

// closeEnough returns a closer view if a grid's cells have less than an ample size in this one, and there is one.
func (j Job) closeEnough(ctx context.Context, v view, mesh geometry.Mesh, ample float64) (view, error) {
	if size := v.Image.Rect.Size(); mesh.CellSize()*v.Scale() < ample && v.Scale() < 1 && size.X*size.Y < picture.CloserPixels {
		return j.decode(ctx, v.index, picture.CloserPixels)
	}
	return v, ctx.Err()
}

func (j Job) find(ctx context.Context, v view) ([]vision.Lattice, error) {
	defer j.Clock.time("find")()
	lattices, err := j.Reader.Find(ctx, v.picture)
	for i, l := range lattices {
		lattices[i] = l.Scaled(1 / v.Scale())
	}
	return lattices, err
}

// marked returns the grid whose corners the user gave.
func (v view) marked(corners [4]image.Point, size int, lattices []vision.Lattice) (geometry.Site, error) {
	// A corner may lie a little outside, where the picture cuts the grid off.
	const overhang = 8 // the picture's longer side is this many times as much
	bounds := image.Rectangle{Max: v.Full}.Inset(-max(v.Full.X, v.Full.Y) / overhang)
	if slices.ContainsFunc(corners[:], func(corner image.Point) bool { return !corner.In(bounds) }) {
		return geometry.Site{}, CornerError("a corner lies outside the picture; give the grid's four corners in its pixels")
	}
	var quad geometry.Quad
	for i, corner := range corners {
		quad[i] = geometry.Pt(float64(corner.X), float64(corner.Y))
	}
	site, ok := vision.Marked(quad, size, lattices)
	if !ok {
		return geometry.Site{}, CornerError("the four corners do not outline a grid; put one on each of its corners")
	}
	return site, nil
}

func (j Job) cut(v view, mesh geometry.Mesh) []vision.Cell {
	defer j.Clock.time("cut")()
	return v.picture.Cells(mesh.Scaled(v.Scale()))
}
