package picture

import (
	"errors"
	"image"
)

// MaxBytes is the size of the largest file that Open accepts.
const MaxBytes = 64 << 20

// Limits on the declared size. JPEG's is higher because phones make JPEGs of
// 200 megapixels, and libjpeg shrinks them while it decodes.
const (
	maxMegapixels     = 64
	maxJPEGMegapixels = 210
	maxSide           = 65500 // the most that libjpeg reads or writes
)

func checkSize(size image.Point, megapixels int) error {
	switch {
	case size.X <= 0 || size.Y <= 0:
		return errors.New("it has no pixels")
	case size.X > maxSide || size.Y > maxSide:
		return refuse(TooLarge, "the picture has %d × %d pixels, and the limit is %d a side; crop it or save a smaller copy",
			size.X, size.Y, maxSide)
	case area(size) > int64(megapixels)*1e6:
		return refuse(TooLarge, "the picture has %d × %d pixels, and the limit is %d megapixels; crop it or save a smaller copy",
			size.X, size.Y, megapixels)
	}
	return nil
}

// The least sizes, in pixels, at which a picture is decoded to be read.
const (
	// FirstPixels is enough for most grids.
	FirstPixels = 700_000
	// CloserPixels is for a grid that turns out to be small in the picture.
	CloserPixels = 4 * FirstPixels
)
