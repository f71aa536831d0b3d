package raster

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// paint paints a scene through a stencil, unless that is nil.
func (c *Canvas) paint(s scene.Scene, stencil *image.Alpha) {
	for _, shape := range s {
		polygons := c.polygonsOf(shape)
		paper := c.paperUnder(polygons)
		colour, mask := c.colour(shape.Ink, paper.colour), c.coverage(polygons)
		for i, cover := range mask.Pix {
			if cover == 0 {
				continue
			}
			x, y := mask.Rect.Min.X+i%mask.Stride, mask.Rect.Min.Y+i/mask.Stride
			share, pixel := (1-shape.Fade)*float64(cover)/255, c.img.RGBAAt(x, y)
			if stencil != nil {
				share *= float64(stencil.AlphaAt(x, y).A) / 255
			}
			if shape.Ink != scene.Marker || !paper.isWriting(pixel) {
				c.img.SetRGBA(x, y, blend(pixel, colour, share))
			}
		}
	}
}

// blend moves a colour a share of the way to another.
func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), from.A}
}

func (c *Canvas) place(p scene.Point) scene.Point { return c.mesh.At(p.X, p.Y) }

// bounds returns the pixels that some paths span.
func (c *Canvas) bounds(paths ...scene.Path) (area image.Rectangle) {
	for _, path := range paths {
		for _, p := range path {
			at := c.place(p)
			x, y := int(math.Floor(at.X)), int(math.Floor(at.Y))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

// coverage returns how much of each pixel some polygons cover.
func (c *Canvas) coverage(polygons []scene.Path) *image.Alpha {
	mask := image.NewAlpha(c.bounds(polygons...).Inset(-1).Intersect(c.img.Rect))
	if mask.Rect.Empty() {
		return mask
	}
	raster := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, polygon := range polygons {
		to := raster.MoveTo
		for _, p := range polygon {
			at := c.place(p).Minus(scene.Corner(mask.Rect.Min))
			to(float32(at.X), float32(at.Y))
			to = raster.LineTo
		}
		raster.ClosePath()
	}
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
