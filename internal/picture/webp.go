package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"

	"golang.org/x/image/webp"
)

const riffHeaderSize = 12 // "RIFF", the length of the rest, "WEBP"

func inspectWebP(data []byte) (header, error) {
	config, err := webp.DecodeConfig(bytes.NewReader(data))
	if int64(binary.LittleEndian.Uint32(data[4:])) > int64(len(data)-8) {
		err = io.ErrUnexpectedEOF
	}
	size := image.Pt(config.Width, config.Height)
	return header{size: size, orientation: exifOrientation(webpEXIF(data)), workspace: childWorkspace(data, size, 12)}, err
}

func webpEXIF(data []byte) []byte {
	for rest := skip(data, riffHeaderSize); len(rest) >= 8; {
		length := binary.LittleEndian.Uint32(rest[4:])
		if has(rest, 0, "EXIF") {
			return take(rest[8:], length)
		}
		rest = skip(skip(rest[8:], length), length%2)
	}
	return nil
}

// decodeWebP returns the first frame. It uses libwebp because package webp
// cannot be stopped, reads no animation, and gives lossy pictures too little contrast.
func decodeWebP(ctx context.Context, j job) (image.Image, error) {
	return decodeInChild(ctx, "webp", j)
}
