package picture

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"io"
	"strings"
)

func inspectGIF(data []byte) (header, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	size := image.Pt(config.Width, config.Height)
	return header{size: size, workspace: 2 * area(size)}, gifError(err) // a byte a pixel, twice if interlaced
}

// decodeGIF returns the first frame.
func decodeGIF(ctx context.Context, j job) (image.Image, error) {
	img, err := gif.Decode(stoppable(ctx, j.data))
	return img, gifError(err)
}

// gifError recognises a cut-off file, which package gif reports only in words.
func gifError(err error) error {
	if err != nil && (strings.HasSuffix(err.Error(), "EOF") || strings.HasSuffix(err.Error(), "not enough image data")) {
		return io.ErrUnexpectedEOF
	}
	return err
}
