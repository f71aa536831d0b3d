package synth

import (
	"image"
	"image/color"
	"math"
	"runtime"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A lens maps a point of the photo to the page. Both are measured from their
// centres, in units of half the page's longer side.
type lens struct {
	turn, tiltX, tiltY float64
	bow, ripple, phase float64 // a page that curves up from the table
	crease, creaseAt   float64 // a fold across it
	uneven, rhythm     float64 // lines that a hand has spaced
}

func (l lens) toPage(x, y float64) (float64, float64) {
	sin, cos := math.Sincos(-l.turn)
	x, y = x*cos-y*sin, x*sin+y*cos
	depth := max(1+l.tiltX*x+l.tiltY*y, 0.3)
	x, y = x/depth, y/depth
	y += l.bow*x*x*(1+y/2) + l.ripple*math.Sin(3*x+l.phase)
	x += l.crease*math.Abs(y-l.creaseAt) + l.ripple*math.Sin(2*x+y-l.phase)
	return x + l.uneven*math.Sin(l.rhythm*x+l.phase), y + l.uneven*math.Sin(1.3*l.rhythm*y-l.phase)
}

// toPhoto inverts toPage by iteration.
func (l lens) toPhoto(pageX, pageY float64) (x, y float64) {
	sin, cos := math.Sincos(l.turn)
	for range 40 {
		atX, atY := l.toPage(x, y)
		dx, dy := 0.6*(pageX-atX), 0.6*(pageY-atY)
		x, y = x+dx*cos-dy*sin, y+dx*sin+dy*cos
	}
	return x, y
}

// photograph bends and tilts the page, and takes it at the given scale in uneven light.
func (p *Picture) photograph(d dice, r Recipe, scale float64) {
	l := lens{turn: (r.Turn + d.about(4*r.Wear)) * math.Pi / 180, tiltX: r.Wear * d.between(-0.14, 0.14), tiltY: r.Wear * d.between(-0.2, 0.2)}
	if r.Medium == Paper {
		l.bow, l.ripple, l.phase = r.Wear*d.between(-0.06, 0.06), r.Wear*d.between(0, 0.018), d.between(0, 7)
		l.crease, l.creaseAt = r.Wear*max(d.between(-0.06, 0.06), 0), d.between(-0.5, 0.5)
	}
	halfW, halfH := float64(p.Image.Rect.Dx())/2, float64(p.Image.Rect.Dy())/2
	unit := max(halfW, halfH)
	toPhoto := func(at geometry.Point) geometry.Point {
		x, y := l.toPhoto((at.X-halfW)/unit, (at.Y-halfH)/unit)
		return geometry.Point{X: x * unit * scale, Y: y * unit * scale}
	}
	var left, top, right, bottom float64
	for _, corner := range []geometry.Point{{}, {X: 2 * halfW}, {Y: 2 * halfH}, {X: 2 * halfW, Y: 2 * halfH}} {
		at := toPhoto(corner)
		left, top, right, bottom = min(left, at.X), min(top, at.Y), max(right, at.X), max(bottom, at.Y)
	}
	p.movePoints(func(at geometry.Point) geometry.Point {
		at = toPhoto(at)
		return geometry.Point{X: at.X - left, Y: at.Y - top}
	})
	table := d.tinted(d.between(40, 200), d.between(0, 40))
	p.Image = warp(p.Image, image.Pt(int(right-left), int(bottom-top)), table, func(x, y float64) (float64, float64) {
		x, y = l.toPage((x+left)/unit/scale, (y+top)/unit/scale)
		return x*unit + halfW, y*unit + halfH
	})
	light(d, p.Image, r.Wear, r.Medium != Paper)
}

func (p *Picture) movePoints(move func(geometry.Point) geometry.Point) {
	for _, game := range p.Games {
		for _, row := range game.Mesh {
			for col, at := range row {
				row[col] = move(at)
			}
		}
	}
}

// warp returns a picture whose every point shows src at source(x, y).
func warp(src *image.RGBA, size image.Point, outside colour, source func(x, y float64) (float64, float64)) *image.RGBA {
	xs := smoothField(size, func(x, y float64) float64 { x, _ = source(x, y); return x - 0.5 })
	defer xs.Close()
	ys := smoothField(size, func(x, y float64) float64 { _, y = source(x, y); return y - 0.5 })
	defer ys.Close()
	// gocv reads a colour as blue, green, red.
	border := color.RGBA{uint8(outside[2]), uint8(outside[1]), uint8(outside[0]), 255}
	return filtered(src, func(in gocv.Mat, out *gocv.Mat) {
		gocv.Remap(in, out, &xs, &ys, gocv.InterpolationLinear, gocv.BorderConstant, border)
	})
}

// smoothField evaluates a smooth function at every few pixels and interpolates the rest.
func smoothField(size image.Point, f func(x, y float64) float64) gocv.Mat {
	const step = 6
	coarse := gocv.NewMatWithSize(size.Y/step+3, size.X/step+3, gocv.MatTypeCV32F)
	defer coarse.Close()
	values, _ := coarse.DataPtrFloat32() // cannot fail on a new Mat of this type
	cols := coarse.Cols()
	for i := range values {
		values[i] = float32(f((float64(i%cols)-0.5)*step, (float64(i/cols)-0.5)*step))
	}
	fine := gocv.NewMat()
	defer fine.Close()
	gocv.Resize(coarse, &fine, image.Point{}, step, step, gocv.InterpolationLinear)
	inner := fine.Region(image.Rectangle{Max: size}.Add(image.Pt(step, step)))
	defer inner.Close()
	return inner.Clone()
}

// light adds a colour cast, falling light, shadows and, on a screen, moiré.
func light(d dice, img *image.RGBA, wear float64, screen bool) {
	size := img.Rect.Size()
	w, h := float64(size.X), float64(size.Y)
	slopeX, slopeY, dim := d.about(0.25*wear), d.about(0.25*wear), 1-wear*d.between(0, 0.45)
	sin, cos := math.Sincos(d.between(0, 7))
	shadow, softness, edge := wear*max(d.between(-0.6, 0.65), 0), d.between(0.004, 0.08), d.about(0.2)
	moire, period := 0.0, d.between(14, 40)
	if screen {
		moire = wear * d.between(0, 0.07)
	}
	field := smoothField(size, func(x, y float64) float64 {
		u, v := x/w-0.5, y/h-0.5
		shade := 1 - shadow/(1+math.Exp((u*cos+v*sin+0.2*u*v-edge)/softness))
		return dim * shade * (1 + slopeX*u + slopeY*v) * (1 + moire*math.Sin((x*sin+y*cos+40*u*u)*2*math.Pi/period))
	})
	defer field.Close()
	gains, _ := field.DataPtrFloat32() // cannot fail on a clone of this type
	cast, haze := d.tinted(230, wear*d.between(0, 30)), float32(wear*d.between(0, 0.3))
	for i, gain := range gains {
		for channel, tint := range cast {
			v := &img.Pix[4*i+channel]
			*v = toByte((float32(*v)*(1-haze) + 190*haze) * gain * float32(tint) / 230)
		}
	}
}

func toByte(v float32) uint8 {
	if v > 255 {
		return 255
	}
	if v > 0 {
		return uint8(v)
	}
	return 0
}

// filtered returns what an OpenCV operation makes of img.
func filtered(img *image.RGBA, operation func(in gocv.Mat, out *gocv.Mat)) *image.RGBA {
	in, err := gocv.NewMatFromBytes(img.Rect.Dy(), img.Rect.Dx(), gocv.MatTypeCV8UC4, img.Pix)
	if err != nil {
		panic(err) // only for an empty picture
	}
	defer in.Close()
	out := gocv.NewMat()
	defer out.Close()
	operation(in, &out)
	runtime.KeepAlive(img)
	return &image.RGBA{Pix: out.ToBytes(), Stride: 4 * out.Cols(), Rect: image.Rect(0, 0, out.Cols(), out.Rows())}
}
