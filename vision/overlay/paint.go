package overlay

import (
	"image"

	"golang.org/x/image/vector"

	"github.com/sudokuscan/sudokuscan/vision"
)

// A shape is a set of closed polygons, measured in cells from a cell's top left corner.
type shape [][]vision.Point

func box(x, y, w, h float64) []vision.Point {
	return []vision.Point{{X: x, Y: y}, {X: x + w, Y: y}, {X: x + w, Y: y + h}, {X: x, Y: y + h}}
}

func (c *Canvas) place(cell int, p vision.Point) vision.Point {
	size := c.mesh.Size()
	return c.mesh.At(float64(cell%size)+p.X, float64(cell/size)+p.Y)
}

// paint fills a shape with anti-aliased edges. If it goes under the writing, what is written stays on top.
func (c *Canvas) paint(cell int, s shape, ink Ink, opacity float64, underWriting bool) {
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
	mask, before := coverage(s, area), &c.cells[cell]
	colour := c.colour(ink, before.paper)
	for i, cover := range mask.Pix {
		if cover == 0 {
			continue
		}
		x, y := area.Min.X+i%mask.Stride, area.Min.Y+i/mask.Stride
		if underWriting && before.isWriting(c.img.RGBAAt(x, y)) {
			continue
		}
		share, pixel := opacity*float64(cover)/255, c.img.Pix[c.img.PixOffset(x, y):]
		for channel, v := range [3]uint8{colour.R, colour.G, colour.B} {
			pixel[channel] = uint8(float64(pixel[channel])*(1-share) + float64(v)*share + 0.5)
		}
	}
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
