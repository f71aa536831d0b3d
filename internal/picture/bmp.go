package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"

	"github.com/jsummers/gobmp"
)

// isBMP looks past the signature, because a line of text may start with "BM" too.
func isBMP(head []byte) bool {
	const infoSizeAt = 14 // the length of the second header, a small number of 32 bits
	return has(head, 0, "BM") && has(head, infoSizeAt+1, "\x00\x00\x00")
}

func inspectBMP(data []byte) (header, error) {
	config, err := gobmp.DecodeConfig(bytes.NewReader(data))
	size := image.Pt(config.Width, config.Height)
	return header{size: size, workspace: 4 * area(size)}, bmpError(err)
}

func decodeBMP(ctx context.Context, j job) (image.Image, error) {
	// Package gobmp would take a plain end of file for the end of a run-length picture.
	cutOff := readerFunc(func([]byte) (int, error) { return 0, io.ErrUnexpectedEOF })
	img, err := gobmp.Decode(io.MultiReader(stoppable(ctx, j.data), cutOff))
	if withAlpha, ok := img.(*image.NRGBA); ok {
		ignoreUnusedAlpha(withAlpha)
	}
	return img, bmpError(err)
}

// ignoreUnusedAlpha makes a picture opaque if its alpha is zero throughout.
// Some programs declare an alpha channel and never fill it.
func ignoreUnusedAlpha(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
}

func bmpError(err error) error {
	feature, unsupported := errors.AsType[gobmp.UnsupportedError](err)
	switch {
	case feature == "dimensions too large":
		return refuse(TooLarge, "the BMP has over %d megapixels, or over 46340 pixels a side; crop it or save a smaller copy", maxMegapixels)
	case unsupported:
		return unsupportedError(feature)
	}
	return err
}
