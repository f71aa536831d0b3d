package synth

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A sheet is a flat page to draw on. Places are measured in cells from the
// top left corner of a grid.
type sheet struct {
	img    *image.RGBA
	cell   float64      // pixels
	x0, y0 float64      // pixels
	rules  *rules.Rules // of that grid
}

func newSheet(cell, margin, width, height float64) sheet {
	bounds := image.Rect(0, 0, int(math.Ceil((width+2*margin)*cell)), int(math.Ceil((height+2*margin)*cell)))
	return sheet{image.NewRGBA(bounds), cell, margin * cell, margin * cell, rules.Classic()}
}

func (s sheet) shifted(x, y float64) sheet {
	s.x0, s.y0 = s.pixel(x, y)
	return s
}

func (s sheet) pixel(x, y float64) (float64, float64) { return s.x0 + x*s.cell, s.y0 + y*s.cell }

// extent returns the sheet's edges.
func (s sheet) extent() (left, top, right, bottom float64) {
	end := s.img.Rect.Max
	return -s.x0 / s.cell, -s.y0 / s.cell, (float64(end.X) - s.x0) / s.cell, (float64(end.Y) - s.y0) / s.cell
}

// side returns the grid's width and height.
func (s sheet) side() float64 { return float64(s.rules.Size()) }

// centreOf returns the middle of a cell.
func (s sheet) centreOf(c int) (x, y float64) {
	at := s.rules.Cell(c)
	return float64(at.Col) + 0.5, float64(at.Row) + 0.5
}

func (s sheet) middleOf(c int) point {
	x, y := s.centreOf(c)
	return point{x, y}
}

func (s sheet) lattice(size int) geometry.Mesh {
	return geometry.MeshOf(size, func(row, col int) geometry.Point { return geometry.Pt(s.pixel(float64(col), float64(row))) })
}

func (s sheet) fill(c colour) {
	pix := s.img.Pix
	filled := copy(pix, []byte{byte(c[0]), byte(c[1]), byte(c[2]), 255})
	for filled < len(pix) {
		filled += copy(pix[filled:], pix[:filled])
	}
}

// colourAt returns the colour of a point.
func (s sheet) colourAt(x, y float64) colour {
	px, py := s.pixel(x, y)
	c := s.img.RGBAAt(int(px), int(py))
	return colour{float64(c.R), float64(c.G), float64(c.B)}
}

func (s sheet) blend(x, y int, c colour, opacity float64) {
	pix := s.img.Pix[y*s.img.Stride+4*x:]
	for i, v := range c {
		pix[i] = uint8(float64(pix[i]) + opacity*(v-float64(pix[i])) + 0.5)
	}
}

// rect paints a rectangle with anti-aliased edges.
func (s sheet) rect(x, y, w, h float64, c colour, opacity float64) {
	left, top := s.pixel(x, y)
	right, bottom := s.pixel(x+w, y+h)
	area := image.Rect(int(left), int(top), int(right)+1, int(bottom)+1).Intersect(s.img.Rect)
	overlap := func(pixel int, from, to float64) float64 {
		return max(min(float64(pixel+1), to)-max(float64(pixel), from), 0)
	}
	for py := area.Min.Y; py < area.Max.Y; py++ {
		row := opacity * overlap(py, top, bottom)
		for px := area.Min.X; px < area.Max.X; px++ {
			s.blend(px, py, c, row*overlap(px, left, right))
		}
	}
}

// shape paints around a centre. The opacity is a function of the offset from
// it, in cells, and is zero beyond reach.
func (s sheet) shape(x, y, reach float64, c colour, opacity func(dx, dy float64) float64) {
	cx, cy := s.pixel(x, y)
	r := reach*s.cell + 1
	area := image.Rect(int(cx-r), int(cy-r), int(cx+r)+1, int(cy+r)+1).Intersect(s.img.Rect)
	for py := area.Min.Y; py < area.Max.Y; py++ {
		for px := area.Min.X; px < area.Max.X; px++ {
			if o := opacity((float64(px)+0.5-cx)/s.cell, (float64(py)+0.5-cy)/s.cell); o > 0 {
				s.blend(px, py, c, min(o, 1))
			}
		}
	}
}

// tile paints a square with rounded corners: a disc if the radius is half the
// side. With a rim above zero, it paints only an outline of that width.
func (s sheet) tile(x, y, side, radius, rim float64, c colour) {
	s.shape(x, y, side/2, c, func(dx, dy float64) float64 {
		qx, qy := math.Abs(dx)-side/2+radius, math.Abs(dy)-side/2+radius
		depth := radius - max(qx, qy)
		if qx > 0 && qy > 0 {
			depth = radius - math.Sqrt(qx*qx+qy*qy)
		}
		if rim > 0 {
			depth = min(depth, rim-depth)
		}
		return depth*s.cell + 0.5
	})
}

// smudge paints a soft round spot.
func (s sheet) smudge(x, y, radius float64, c colour, opacity float64) {
	s.shape(x, y, radius, c, func(dx, dy float64) float64 {
		left := max(1-(dx*dx+dy*dy)/(radius*radius), 0)
		return opacity * left * left
	})
}

// stamp paints through a mask, with its centre at x, y, and returns the box around the ink, from the grid's corner.
func (s sheet) stamp(mask *image.Alpha, x, y float64, c colour, opacity float64) evidence.Box {
	cx, cy := s.pixel(x, y)
	corner := image.Pt(int(math.Round(cx-float64(mask.Rect.Dx())/2)), int(math.Round(cy-float64(mask.Rect.Dy())/2)))
	area := mask.Rect.Add(corner).Intersect(s.img.Rect)
	for py := area.Min.Y; py < area.Max.Y; py++ {
		for i, a := range mask.Pix[(py-corner.Y)*mask.Stride+area.Min.X-corner.X:][:area.Dx()] {
			if a > 0 {
				s.blend(area.Min.X+i, py, c, opacity*float64(a)/255)
			}
		}
	}
	ink := inkBounds(mask).Add(corner)
	return evidence.Box{
		X: (float64(ink.Min.X+ink.Max.X)/2 - s.x0) / s.cell, Y: (float64(ink.Min.Y+ink.Max.Y)/2 - s.y0) / s.cell,
		Width: float64(ink.Dx()) / s.cell, Height: float64(ink.Dy()) / s.cell,
	}
}

// inkBounds returns the part of a mask that has ink, or else its middle pixel.
func inkBounds(mask *image.Alpha) image.Rectangle {
	const solid = 50 // the least coverage that counts as ink
	low, high := mask.Rect.Max, image.Point{}
	for y := range mask.Rect.Dy() {
		for x, a := range mask.Pix[y*mask.Stride:][:mask.Rect.Dx()] {
			if a > solid {
				low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x+1), y+1)
			}
		}
	}
	if high.X == 0 {
		return image.Rect(0, 0, 1, 1).Add(mask.Rect.Max.Div(2))
	}
	return image.Rectangle{low, high}
}
