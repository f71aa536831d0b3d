package picture

import (
	"bytes"
	"image"
)

// An orientation says how to turn stored pixels upright: first mirror them,
// then swap rows with columns. The zero value leaves them as they are.
type orientation struct{ mirrorX, mirrorY, transpose bool }

// exifOrientations lists the meaning of each value of EXIF's orientation tag.
var exifOrientations = [...]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {transpose: true},
	6: {mirrorY: true, transpose: true},
	7: {mirrorX: true, mirrorY: true, transpose: true},
	8: {mirrorX: true, transpose: true},
}

const exifPrefix = "Exif\x00\x00"

// exifOrientation reads the orientation from EXIF data or from a TIFF file,
// which has the same layout. Damaged metadata is no reason to refuse a
// picture, so it counts as none.
func exifOrientation(exif []byte) orientation {
	value := tiffTag(bytes.TrimPrefix(exif, []byte(exifPrefix)), orientationTag)
	if value >= len(exifOrientations) {
		return orientation{}
	}
	return exifOrientations[value]
}

// size returns the upright size of a picture with the given stored size.
func (o orientation) size(stored image.Point) image.Point {
	if o.transpose {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

// apply returns img turned upright, and may use up img's pixels for that.
func (o orientation) apply(img *image.RGBA) *image.RGBA {
	if o.mirrorX {
		mirrorRows(img)
	}
	if o.mirrorY {
		reverseRows(img)
	}
	if o.transpose {
		return transposed(img)
	}
	return img
}

func rowOf(img *image.RGBA, y int) []uint8 { return img.Pix[y*img.Stride:][:4*img.Rect.Dx()] }

func mirrorRows(img *image.RGBA) {
	for y := range img.Rect.Dy() {
		for row := rowOf(img, y); len(row) >= 8; row = row[4 : len(row)-4] {
			first, last := (*[4]uint8)(row), (*[4]uint8)(row[len(row)-4:])
			*first, *last = *last, *first
		}
	}
}

func reverseRows(img *image.RGBA) {
	spare := make([]uint8, 4*img.Rect.Dx())
	for top, bottom := 0, img.Rect.Dy()-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, rowOf(img, top))
		copy(rowOf(img, top), rowOf(img, bottom))
		copy(rowOf(img, bottom), spare)
	}
}

func transposed(src *image.RGBA) *image.RGBA {
	size := image.Pt(src.Rect.Dy(), src.Rect.Dx())
	dst := image.NewRGBA(image.Rectangle{Max: size})
	// A narrow band of columns at a time keeps the rows being read in the cache.
	const band = 32
	for left := 0; left < size.X; left += band {
		for y := range size.Y {
			from := left*src.Stride + 4*y
			for out := dst.Pix[dst.PixOffset(left, y):][:4*min(band, size.X-left)]; len(out) >= 4; out = out[4:] {
				*(*[4]uint8)(out) = [4]uint8(src.Pix[from:])
				from += src.Stride
			}
		}
	}
	return dst
}
