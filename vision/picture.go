// Package vision finds grids in a picture, fits their lines and cuts out
// their cells. It knows no rules of Sudoku and reads no digits.
//
// A failed assertion in OpenCV aborts the process, and recover does not help.
// So no Mat leaves the function that made it, and every size is checked before
// OpenCV sees it.
package vision

import (
	"image"
	"image/draw"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/threads"
)

// minSide is the side of the smallest picture that could show a grid.
const minSide = 52

// A Picture is an image prepared for finding and cutting grids.
type Picture struct {
	colour *image.RGBA
	levels []level // grey copies, each half as wide as the one before
}

// A level is a grey copy of the picture.
type level struct {
	*image.Gray
	scale float64 // its pixels per pixel of the picture
}

// NewPicture prepares img, which must not change afterwards. Its top left
// corner becomes Point{0, 0}.
func NewPicture(img *image.RGBA) *Picture {
	threads.LimitOpenCV()
	img = packed(img)
	p := &Picture{colour: img}
	if min(img.Rect.Dx(), img.Rect.Dy()) < minSide {
		return p
	}
	p.levels = []level{{greyOf(img), 1}}
	for last := p.levels[0]; min(last.Rect.Dx(), last.Rect.Dy()) >= 2*minSide; {
		last = level{halved(last.Gray), last.scale / 2}
		p.levels = append(p.levels, last)
	}
	return p
}

// levelFor returns the smallest copy in which a cell of the given size still
// has want pixels across. Sampling that copy neither blurs nor aliases much.
func (p *Picture) levelFor(cellSize, want float64) level {
	if len(p.levels) == 0 {
		return level{image.NewGray(image.Rect(0, 0, 2, 2)), 1}
	}
	best := p.levels[0]
	for _, l := range p.levels[1:] {
		if cellSize*l.scale >= want {
			best = l
		}
	}
	return best
}

// holds reports whether a point lies in the picture.
func (p *Picture) holds(at geometry.Point) bool {
	end := p.colour.Rect.Max
	return at.X >= 0 && at.Y >= 0 && at.X <= float64(end.X) && at.Y <= float64(end.Y)
}

func greyOf(img *image.RGBA) *image.Gray {
	grey := image.NewGray(img.Rect)
	src, dst := view(img.Rect, gocv.MatTypeCV8UC4, img.Pix), view(grey.Rect, gocv.MatTypeCV8U, grey.Pix)
	defer src.Close()
	defer dst.Close()
	gocv.CvtColor(src, &dst, gocv.ColorRGBAToGray)
	return grey
}

// halved drops an odd last row or column, so that the scale is exactly a half.
func halved(grey *image.Gray) *image.Gray {
	half := image.NewGray(image.Rectangle{Max: grey.Rect.Max.Div(2)})
	src, dst := view(grey.Rect, gocv.MatTypeCV8U, grey.Pix), view(half.Rect, gocv.MatTypeCV8U, half.Pix)
	defer src.Close()
	defer dst.Close()
	even := src.Region(image.Rectangle{Max: half.Rect.Max.Mul(2)})
	defer even.Close()
	gocv.Resize(even, &dst, half.Rect.Max, 0, 0, gocv.InterpolationArea)
	return half
}

// Shrink returns img, or a smaller copy if it is wider or higher than maxSide.
func Shrink(img *image.RGBA, maxSide int) *image.RGBA {
	size := img.Rect.Size()
	longer := max(size.X, size.Y)
	if longer <= maxSide || maxSide < 1 || img.Rect.Empty() {
		return img
	}
	threads.LimitOpenCV()
	img = packed(img)
	small := image.NewRGBA(image.Rect(0, 0, max(size.X*maxSide/longer, 1), max(size.Y*maxSide/longer, 1)))
	src, dst := view(img.Rect, gocv.MatTypeCV8UC4, img.Pix), view(small.Rect, gocv.MatTypeCV8UC4, small.Pix)
	defer src.Close()
	defer dst.Close()
	method := gocv.InterpolationArea
	if longer < 2*maxSide {
		method = gocv.InterpolationLinear // several times as fast, and still uses every pixel
	}
	gocv.Resize(src, &dst, small.Rect.Max, 0, 0, method)
	return small
}

// packed returns img, or a copy if it does not start at 0, 0 or has gaps between its rows.
func packed(img *image.RGBA) *image.RGBA {
	if img.Rect.Min == (image.Point{}) && img.Stride == 4*img.Rect.Dx() {
		return img
	}
	c := image.NewRGBA(image.Rectangle{Max: img.Rect.Size()})
	draw.Draw(c, c.Rect, img, img.Rect.Min, draw.Src)
	return c
}

// view returns a Mat that shares its pixels with pix.
func view(bounds image.Rectangle, kind gocv.MatType, pix []byte) gocv.Mat {
	mat, err := gocv.NewMatFromBytes(bounds.Dy(), bounds.Dx(), kind, pix)
	if err != nil {
		panic(err) // only for an empty pix, which the callers rule out
	}
	return mat
}
