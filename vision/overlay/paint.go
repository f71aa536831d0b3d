package overlay

import (
	"image"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/sudokuscan/sudokuscan/vision"
)

// digitWidth is the width of the font's digits, in heights.
const digitWidth = 0.68

// A shape is a set of closed polygons, measured in cells from a cell's top left corner.
type shape [][]vision.Point

func box(x, y, w, h float64) []vision.Point {
	return []vision.Point{{X: x, Y: y}, {X: x + w, Y: y}, {X: x + w, Y: y + h}, {X: x, Y: y + h}}
}

func (c *Canvas) place(cell int, p vision.Point) vision.Point {
	return c.grid.At(float64(cell%9)+p.X, float64(cell/9)+p.Y)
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

// lettering centres the first character of text on a point, and sets the rest small beside it.
func lettering(text string, centre vision.Point, height float64) (s shape) {
	for _, r := range text {
		for _, outline := range glyph(r) {
			for i, p := range outline {
				outline[i] = vision.Point{X: centre.X + height*p.X, Y: centre.Y + height*p.Y}
			}
			s = append(s, outline)
		}
		centre, height = vision.Point{X: centre.X + 0.53*height, Y: centre.Y - 0.27*height}, height*0.46
	}
	return s
}

var font = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gomedium.TTF) })

// glyph returns a character's outline, centred and one high. It is empty if the font has none.
func glyph(r rune) (s shape) {
	f, err := font()
	if err != nil {
		return nil
	}
	index, _ := f.GlyphIndex(nil, r)
	segments, _ := f.LoadGlyph(nil, index, fixed.I(256), nil)
	bounds := segments.Bounds()
	middle, height := bounds.Min.Add(bounds.Max).Div(fixed.I(2)), float64(bounds.Max.Y-bounds.Min.Y)
	point := func(p fixed.Point26_6) vision.Point {
		return vision.Point{X: float64(p.X-middle.X) / height, Y: float64(p.Y-middle.Y) / height}
	}
	for _, segment := range segments {
		last := len(s) - 1
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			s = append(s, []vision.Point{point(segment.Args[0])})
		case sfnt.SegmentOpQuadTo:
			s[last] = appendCurve(s[last], point(segment.Args[0]), point(segment.Args[1]))
		default: // a line, since TrueType has no cubic curves
			s[last] = append(s[last], point(segment.Args[0]))
		}
	}
	return s
}

// appendCurve extends a polygon along a quadratic Bézier curve.
func appendCurve(polygon []vision.Point, control, end vision.Point) []vision.Point {
	const steps = 8
	start := polygon[len(polygon)-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / steps
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		polygon = append(polygon, vision.Point{X: a*start.X + b*control.X + c*end.X, Y: a*start.Y + b*control.Y + c*end.Y})
	}
	return polygon
}
