package picture

import (
	"context"
	"image"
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

// shrunk is the output of a decoder that reduces the size by itself. It is opaque.
type shrunk struct {
	*image.RGBA
	full image.Point // the size before
}

// A rowReader gives the rows of a picture from the top down, as RGBA with the
// colours multiplied by their alpha. A row is valid until the next call.
type rowReader func() ([]uint8, error)

func rowsOf(src image.Image) rowReader {
	next := src.Bounds().Min
	row := image.NewRGBA(image.Rect(0, 0, src.Bounds().Dx(), 1))
	return func() ([]uint8, error) {
		draw.Draw(row, row.Rect, src, next, draw.Src)
		next.Y++
		return row.Pix, nil
	}
}

// flatten averages each square of factor × factor pixels, and lays the result on
// an opaque backdrop. It takes one row at a time, so that it needs no memory for
// the picture at its full size.
func flatten(ctx context.Context, nextRow rowReader, size image.Point, factor int) (*image.RGBA, error) {
	dst := image.NewRGBA(image.Rectangle{Max: divide(size, factor)})
	sums := make([]uint64, dst.Stride)
	samples := inkSamples{size: size}
	var row []uint8
	for y := range dst.Rect.Dy() * factor {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		if y < size.Y { // past that, the last row is repeated
			if row, err = nextRow(); err != nil {
				return nil, err
			}
			samples.add(row, y)
		}
		out := dst.Pix[y/factor*dst.Stride:][:dst.Stride]
		if factor == 1 {
			copy(out, row)
			continue
		}
		addSquares(sums, row, factor)
		if (y+1)%factor == 0 {
			average(out, sums, factor)
			clear(sums)
		}
	}
	layOn(dst, samples.backdrop())
	return dst, nil
}

// addSquares adds each run of factor pixels to one pixel of sums. The last
// pixel is repeated to fill the last run.
func addSquares(sums []uint64, row []uint8, factor int) {
	last := len(row) - 4
	for i := 0; i < len(sums); i += 4 {
		var r, g, b, a uint64
		for dx := range factor {
			p := row[min(i*factor+4*dx, last):][:4]
			r, g, b, a = r+uint64(p[0]), g+uint64(p[1]), b+uint64(p[2]), a+uint64(p[3])
		}
		sums[i] += r
		sums[i+1] += g
		sums[i+2] += b
		sums[i+3] += a
	}
}

func average(out []uint8, sums []uint64, factor int) {
	shift := 2 * bits.TrailingZeros(uint(factor))
	half := uint64(1) << shift / 2
	for i, sum := range sums {
		out[i] = uint8((sum + half) >> shift)
	}
}
