package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/bmp"
)

// Places in a BMP's header.
const (
	bmpPixelsAt      = 10
	bmpInfoSizeAt    = 14
	bmpCompressionAt = 30
)

// isBMP looks past the signature, because a line of text may start with "BM" too.
func isBMP(head []byte) bool { return has(head, 0, "BM") && has(head, bmpInfoSizeAt+1, "\x00\x00\x00") }

func inspectBMP(data []byte) (header, error) {
	config, err := bmpConfig(data)
	size := image.Pt(config.Width, config.Height)
	return header{size: size, workspace: 4 * area(size)}, err
}

// isRunLength reports whether the pixels are runs of 8-bit palette indexes.
// Package bmp does not read those, and ImageMagick writes them by default.
func isRunLength(data []byte) bool { return has(data, bmpCompressionAt, "\x01\x00\x00\x00") }

func bmpConfig(data []byte) (image.Config, error) {
	const headerAndPalette = 2048
	head := bytes.Clone(take(data, headerAndPalette))
	if isRunLength(head) {
		head[bmpCompressionAt] = 0
	}
	config, err := bmp.DecodeConfig(bytes.NewReader(head))
	if errors.Is(err, bmp.ErrUnsupported) {
		return config, unsupportedError("a rare depth, header or compression")
	}
	return config, err
}

func decodeBMP(ctx context.Context, j job) (image.Image, error) {
	if !isRunLength(j.data) {
		return bmp.Decode(stoppable(ctx, j.data))
	}
	config, err := bmpConfig(j.data)
	if err != nil {
		return nil, err
	}
	palette, ok := config.ColorModel.(color.Palette)
	if !ok {
		return nil, errors.New("it has runs of colours but no palette")
	}
	for len(palette) < 256 { // a run may name a colour that the palette lacks
		palette = append(palette, color.Black)
	}
	img := image.NewPaletted(image.Rectangle{Max: j.size}, palette)
	return img, expandRuns(img, skip(j.data, binary.LittleEndian.Uint32(j.data[bmpPixelsAt:])))
}

// expandRuns fills img from the bottom row up. Each pair of bytes is a count
// and a colour, or a zero and a command.
func expandRuns(img *image.Paletted, runs []byte) error {
	const endOfRow, endOfPicture, move = 0, 1, 2
	x, y := 0, img.Rect.Dy()-1
	put := func(index uint8) {
		img.SetColorIndex(x, y, index)
		x++
	}
	for len(runs) >= 2 {
		count, value := runs[0], runs[1]
		runs = runs[2:]
		switch {
		case count > 0:
			for i := uint8(0); i < count && x < img.Rect.Dx(); i++ {
				put(value)
			}
		case value == endOfRow:
			x, y = 0, y-1
		case value == endOfPicture:
			return nil
		case value == move && len(runs) >= 2:
			x, y, runs = x+int(runs[0]), y-int(runs[1]), runs[2:]
		default: // so many single colours, padded to an even length
			for _, index := range take(runs, uint32(value)) {
				put(index)
			}
			runs = skip(runs, (uint32(value)+1)&^1)
		}
		if y < 0 {
			return nil
		}
	}
	return io.ErrUnexpectedEOF
}
