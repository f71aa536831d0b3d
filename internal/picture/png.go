package picture

import (
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"io"
)

func inspectPNG(data []byte) (header, error) {
	const depthAt, interlacedAt = 8, 12
	declared, _ := pngChunk(data, "IHDR")
	if len(declared) <= interlacedAt {
		return header{}, io.ErrUnexpectedEOF
	}
	size := image.Pt(int(binary.BigEndian.Uint32(declared)), int(binary.BigEndian.Uint32(declared[4:])))
	perPixel := int64(4)
	if declared[depthAt] == 16 {
		perPixel *= 2
	}
	if declared[interlacedAt] != 0 {
		perPixel *= 2 // each pass is decoded apart, then merged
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
