package picture

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
)

// An Encoding is a format in which pictures are written.
type Encoding int

// The formats that Encode writes.
const (
	JPEG Encoding = iota
	PNG
)

// Encode writes the pixels of img and no metadata.
func Encode(w io.Writer, img *image.RGBA, e Encoding) error {
	if img.Rect.Empty() {
		return errors.New("picture: no pixels to encode")
	}
	switch e {
	case JPEG:
		return encodeJPEG(w, img)
	case PNG:
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return encoder.Encode(w, img)
	default:
		return fmt.Errorf("picture: unknown encoding %d", e)
	}
}
