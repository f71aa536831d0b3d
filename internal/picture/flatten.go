package picture

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math/bits"
)

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

// divide shrinks a size by a factor, rounding up as libjpeg does.
func divide(size image.Point, factor int) image.Point {
	return size.Add(image.Pt(factor-1, factor-1)).Div(factor)
}

// reduction returns the largest power of two by which the sides can be divided
// and still leave wantPixels.
func reduction(size image.Point, wantPixels int) int {
	factor := 1
	for wantPixels > 0 && factor < max(size.X, size.Y) && area(divide(size, 2*factor)) >= int64(wantPixels) {
		factor *= 2
	}
	return factor
}

// flatten lays src on an opaque backdrop and averages each square of
// factor × factor pixels. It converts one row at a time, so that a large
// picture is never held twice.
func flatten(ctx context.Context, src image.Image, factor int) (*image.RGBA, error) {
	if ready, ok := src.(shrunk); ok {
		if factor == 1 {
			return ready.RGBA, nil
		}
		src = ready.RGBA
	}
	size := src.Bounds().Size()
	dst := image.NewRGBA(image.Rectangle{Max: divide(size, factor)})
	rowAt := rowReader(src)
	sums := make([]uint64, dst.Stride)
	for y := range dst.Rect.Dy() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		out := dst.Pix[y*dst.Stride:][:dst.Stride]
		if factor == 1 {
			copy(out, rowAt(y))
			continue
		}
		clear(sums)
		for dy := range factor {
			addSquares(sums, rowAt(min(y*factor+dy, size.Y-1)), factor)
		}
		average(out, sums, factor)
	}
	return dst, nil
}

// shrunk is the output of a decoder that reduces the size by itself. It is opaque.
type shrunk struct{ *image.RGBA }

// rowReader returns a function that gives a row of src as opaque RGBA. The row
// is valid until the next call.
func rowReader(src image.Image) func(y int) []uint8 {
	bounds := src.Bounds()
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	backdrop := backdropFor(src)
	return func(y int) []uint8 {
		draw.Draw(row, row.Rect, src, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for p := row.Pix; len(p) >= 4; p = p[4:] {
			if p[3] != 0xff {
				behind := (0xff - p[3]) & backdrop
				p[0], p[1], p[2], p[3] = p[0]+behind, p[1]+behind, p[2]+behind, 0xff
			}
		}
		return row.Pix
	}
}

// addSquares adds each run of factor pixels to one pixel of sums. The last
// pixel is repeated to fill the last run.
func addSquares(sums []uint64, row []uint8, factor int) {
	last := len(row) - 4
	for i := 0; i < len(sums); i += 4 {
		var r, g, b uint64
		for dx := range factor {
			p := row[min(i*factor+4*dx, last):][:3]
			r, g, b = r+uint64(p[0]), g+uint64(p[1]), b+uint64(p[2])
		}
		sums[i] += r
		sums[i+1] += g
		sums[i+2] += b
	}
}

func average(out []uint8, sums []uint64, factor int) {
	shift := 2 * bits.TrailingZeros(uint(factor))
	half := uint64(1) << shift / 2
	for i := 0; i < len(out); i += 4 {
		out[i] = uint8((sums[i] + half) >> shift)
		out[i+1] = uint8((sums[i+1] + half) >> shift)
		out[i+2] = uint8((sums[i+2] + half) >> shift)
		out[i+3] = 0xff
	}
}

// The grey levels of the two backdrops.
const (
	black uint8 = 0x00
	white uint8 = 0xff
)

// backdropFor picks what shows through transparent pixels: white, unless the
// picture is light ink on nothing, which would vanish on white.
func backdropFor(src image.Image) uint8 {
	const samplesPerSide = 251 // a prime, so that samples do not fall in step with grid lines
	bounds := src.Bounds()
	var transparent, light, dark int
	for i := range samplesPerSide * samplesPerSide {
		at := image.Pt(i%samplesPerSide*bounds.Dx(), i/samplesPerSide*bounds.Dy()).Div(samplesPerSide).Add(bounds.Min)
		switch c := color.NRGBAModel.Convert(src.At(at.X, at.Y)).(color.NRGBA); {
		case c.A < 0x80:
			transparent++
		case int(c.R)+int(c.G)+int(c.B) > 3*0xb0:
			light++
		default:
			dark++
		}
	}
	if transparent > light+dark && light > 20*dark {
		return black
	}
	return white
}
