package overlay

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A shape is a set of closed polygons, measured in cells from a cell's top left corner.
type shape [][]geometry.Point

var middle = geometry.Point{X: 0.5, Y: 0.5}

func box(x, y, w, h float64) []geometry.Point {
	return []geometry.Point{{X: x, Y: y}, {X: x + w, Y: y}, {X: x + w, Y: y + h}, {X: x, Y: y + h}}
}

// insetSquare is a cell less a margin.
func insetSquare(inset float64) []geometry.Point { return box(inset, inset, 1-2*inset, 1-2*inset) }

func circle(centre geometry.Point, radius float64) []geometry.Point {
	const corners = 48
	polygon := make([]geometry.Point, corners)
	for i := range polygon {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		polygon[i] = geometry.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
	}
	return polygon
}

// stroke is a straight line of some width.
func stroke(from, to geometry.Point, width float64) []geometry.Point {
	half := width / 2 / distance(from, to)
	return []geometry.Point{offset(from, to, 0, half), offset(from, to, 1, half), offset(from, to, 1, -half), offset(from, to, 0, -half)}
}

// offset returns the point that lies along a line and to its left, by shares of its length.
func offset(from, to geometry.Point, along, left float64) geometry.Point {
	x, y := to.X-from.X, to.Y-from.Y
	return geometry.Point{X: from.X + along*x + left*y, Y: from.Y + along*y - left*x}
}

func distance(p, q geometry.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// bounds returns the pixels that a polygon of a cell spans.
func (c *Canvas) bounds(cell int, polygon []geometry.Point) (area image.Rectangle) {
	for _, p := range polygon {
		at := c.place(cell, p)
		x, y := int(math.Floor(at.X)), int(math.Floor(at.Y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	return area
}

func (c *Canvas) place(cell int, p geometry.Point) geometry.Point {
	size := c.mesh.Size()
	return c.mesh.At(float64(cell%size)+p.X, float64(cell/size)+p.Y)
}

// paint fills a shape with an ink, in the shade that is readable in its cell.
func (c *Canvas) paint(cell int, s shape, ink Ink, opacity float64) {
	c.fill(cell, s, c.colour(ink, cell), opacity, nil)
}

// fill colours a shape, with anti-aliased edges. It leaves the pixels that spare, if given, picks.
func (c *Canvas) fill(cell int, s shape, colour color.RGBA, opacity float64, spare func(color.RGBA) bool) {
	var area image.Rectangle
	for _, polygon := range s {
		for i, p := range polygon {
			polygon[i] = c.place(cell, p)
			x, y := int(polygon[i].X), int(polygon[i].Y)
			area = area.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	if area = area.Intersect(c.img.Rect); area.Empty() {
		return
	}
	mask := coverage(s, area)
	for i, cover := range mask.Pix {
		if cover == 0 {
			continue
		}
		x, y := area.Min.X+i%mask.Stride, area.Min.Y+i/mask.Stride
		if pixel := c.img.RGBAAt(x, y); spare == nil || !spare(pixel) {
			c.img.SetRGBA(x, y, blend(pixel, colour, opacity*float64(cover)/255))
		}
	}
}

// blend moves a colour a share of the way to another.
func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), from.A}
}

// coverage rasterises polygons that are measured in pixels.
func coverage(polygons shape, area image.Rectangle) *image.Alpha {
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		to := raster.MoveTo
		for _, p := range polygon {
			to(float32(p.X)-float32(area.Min.X), float32(p.Y)-float32(area.Min.Y))
			to = raster.LineTo
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(raster.Bounds())
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
