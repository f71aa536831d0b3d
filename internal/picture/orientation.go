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

// apply returns src turned upright.
func (o orientation) apply(src *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return src
	}
	size := o.size(src.Rect.Size())
	dst := image.NewRGBA(image.Rectangle{Max: size})
	origin, right, down := o.steps(src)
	// A narrow band of columns at a time keeps the rows being read in the cache.
	const band = 32
	for left := 0; left < size.X; left += band {
		for y := range size.Y {
			from := origin + left*right + y*down
			for out := dst.Pix[dst.PixOffset(left, y):][:4*min(band, size.X-left)]; len(out) >= 4; out = out[4:] {
				*(*[4]uint8)(out) = [4]uint8(src.Pix[from:])
				from += right
			}
		}
	}
	return dst
}

// steps returns where in src.Pix the upright picture starts, and how far one
// upright pixel to the right and one down are.
func (o orientation) steps(src *image.RGBA) (origin, right, down int) {
	right, down = 4, src.Stride
	if o.mirrorX {
		origin, right = origin+right*(src.Rect.Dx()-1), -right
	}
	if o.mirrorY {
		origin, down = origin+down*(src.Rect.Dy()-1), -down
	}
	if o.transpose {
		right, down = down, right
	}
	return origin, right, down
}
