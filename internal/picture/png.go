package picture

import (
	"bytes"
	"context"
	"encoding/binary"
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

func decodePNG(ctx context.Context, data []byte, _ header, _ int) (image.Image, int, error) {
	if _, complete := pngChunk(data, "IEND"); !complete {
		return nil, 1, io.ErrUnexpectedEOF
	}
	img, err := png.Decode(stoppable{ctx, bytes.NewReader(data)})
	return img, 1, err
}

// stoppable is a reader that fails once its context ends, which stops a
// decoder that knows nothing of contexts.
type stoppable struct {
	ctx  context.Context
	data *bytes.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.data.Read(p)
}
