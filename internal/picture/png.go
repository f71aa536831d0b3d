package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"io"
)

func inspectPNG(data []byte) (header, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return header{}, err
	}
	size := image.Pt(config.Width, config.Height)
	const depthAt, interlacedAt = 24, 28
	perPixel := int64(4)
	if data[depthAt] == 16 {
		perPixel *= 2
	}
	if data[interlacedAt] != 0 {
		perPixel *= 2
	}
	exif, _ := pngChunk(data, "eXIf")
	return header{size: size, orientation: exifOrientation(exif), workspace: perPixel * area(size)}, nil
}

// pngChunk returns the body of the first chunk with the given name.
func pngChunk(data []byte, name string) (body []byte, found bool) {
	const signature, checksum = 8, 4
	for rest := skip(data, signature); len(rest) >= 8; {
		length := binary.BigEndian.Uint32(rest)
		if string(rest[4:8]) == name {
			return take(rest[8:], length), true
		}
		rest = skip(skip(rest[8:], length), checksum)
	}
	return nil, false
}

func decodePNG(ctx context.Context, j job) (image.Image, error) {
	if _, complete := pngChunk(j.data, "IEND"); !complete {
		return nil, io.ErrUnexpectedEOF
	}
	img, err := png.Decode(stoppable(ctx, j.data))
	if feature, ok := errors.AsType[png.UnsupportedError](err); ok {
		return nil, unsupportedError(feature)
	}
	return img, err
}
