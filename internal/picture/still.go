package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
)

// Limits on the declared size. JPEG's is higher because phones make JPEGs of
// 200 megapixels, and libjpeg shrinks them while it decodes.
const (
	maxMegapixels     = 64
	maxJPEGMegapixels = 210
	maxSide           = 65500 // the most that libjpeg reads or writes
)

// A header is what a picture declares about itself.
type header struct {
	size        image.Point // as stored, before the orientation is applied
	orientation orientation
	// workspace is the memory that the decoder needs, whatever size is asked for.
	workspace int64
}

// A still is a file that holds one picture.
type still struct {
	header
	format *format
	data   []byte
}

func openStill(f *format, data []byte) (*still, error) {
	h, err := guarded(func() (header, error) { return f.inspect(data) })
	if err == nil {
		err = checkSize(h.size, f.megapixels)
	}
	if err != nil {
		return nil, explain(f.name, err)
	}
	return &still{header: h, format: f, data: data}, nil
}

func checkSize(size image.Point, megapixels int) error {
	if size.X <= 0 || size.Y <= 0 {
		return errors.New("it has no pixels")
	}
	if size.X > maxSide || size.Y > maxSide || area(size) > int64(megapixels)*1e6 {
		return refuse(TooLarge, "the picture has %d × %d pixels, and the limit is %d megapixels and %d pixels a side; save a smaller copy",
			size.X, size.Y, megapixels, maxSide)
	}
	return nil
}

func (s *still) pages() int { return 1 }
func (s *still) close()     {}

func (s *still) decode(ctx context.Context, _, wantPixels int) (Page, error) {
	factor := reduction(s.size, wantPixels)
	stored, err := guarded(func() (*image.RGBA, error) {
		img, divided, err := s.format.decode(ctx, s.data, s.header, factor)
		if err != nil {
			return nil, err
		}
		return flatten(ctx, img, factor/divided)
	})
	if err != nil {
		return Page{}, explain(s.format.name, err)
	}
	return Page{Image: s.orientation.apply(stored), Full: s.orientation.size(s.size)}, nil
}

// memory allows for the result twice: turning it upright makes a copy.
func (s *still) memory(wantPixels int) int64 {
	const slack = 4 << 20 // tables, row buffers and the like
	return s.workspace + 2*4*area(divide(s.size, reduction(s.size, wantPixels))) + slack
}

// guarded turns a decoder's panic into an error about the file that caused it.
func guarded[T any](decode func() (T, error)) (result T, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the decoder failed: %v", r)
		}
	}()
	return decode()
}
