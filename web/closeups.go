package web

import (
	"context"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/sudokuscan/sudokuscan"
)

// cropSide is the side of one cell's close-up, in pixels.
const cropSide = 96

// crops returns upright close-ups of a game's cells, laid out as the grid is.
func (j *job) crops(ctx context.Context, g sudokuscan.Game) (*inline, error) {
	page, err := j.plain(ctx, g.Page)
	if err != nil {
		return nil, err
	}
	scale := float64(page.Image.Rect.Dx()) / float64(page.Full.X)
	crops := image.NewRGBA(image.Rect(0, 0, g.Rules.Size()*cropSide, g.Rules.Size()*cropSide))
	for i := range g.Rules.Len() {
		c := g.Rules.Cell(i)
		tile := image.Rect(0, 0, cropSide, cropSide).Add(image.Pt(int(c.Col), int(c.Row)).Mul(cropSide))
		if transform, ok := straightening(g.Place.Outline(c), scale, tile); ok {
			draw.ApproxBiLinear.Transform(crops.SubImage(tile).(*image.RGBA), transform, page.Image, page.Image.Rect, draw.Src, nil)
		}
	}
	return newInline(crops, crops.Rect.Size())
}

// straightening returns the transform that takes a cell's scaled outline to a
// tile. One cell is too small for perspective to matter, so three corners do.
func straightening(outline sudokuscan.Corners, scale float64, tile image.Rectangle) (f64.Aff3, bool) {
	point := func(i int) (x, y float64) { return float64(outline[i][0]) * scale, float64(outline[i][1]) * scale }
	x, y := point(0)
	rightX, rightY := point(1)
	belowX, belowY := point(3)
	area := (rightX-x)*(belowY-y) - (rightY-y)*(belowX-x)
	if area == 0 {
		return f64.Aff3{}, false
	}
	k := float64(tile.Dx()) / area
	a, b, c, d := k*(belowY-y), -k*(belowX-x), -k*(rightY-y), k*(rightX-x)
	return f64.Aff3{a, b, float64(tile.Min.X) - a*x - b*y, c, d, float64(tile.Min.Y) - c*x - d*y}, true
}
