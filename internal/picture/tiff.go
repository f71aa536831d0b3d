package picture

import (
	"context"
	"encoding/binary"
	"image"
	"io"
	"slices"
)

// Tags of TIFF, whose layout EXIF borrows.
const (
	widthTag       = 0x0100
	heightTag      = 0x0101
	orientationTag = 0x0112
)

func inspectTIFF(data []byte) (header, error) {
	if len(tiffDirectory(data)) == 0 {
		return header{}, io.ErrUnexpectedEOF // most programs write the directory last
	}
	size := image.Pt(tiffTag(data, widthTag), tiffTag(data, heightTag))
	// The child may hold a strip as large as the picture, at 16 bits a channel.
	return header{size: size, orientation: exifOrientation(data), workspace: childWorkspace(data, size, 12)}, nil
}

// decodeTIFF returns the first picture of the file.
func decodeTIFF(ctx context.Context, j job) (image.Image, error) {
	return decodeInChild(ctx, "tiff", j)
}

const tiffEntrySize = 12 // tag, type, count, value

// tiffDirectory returns the entries of the first directory, or none if it is incomplete.
func tiffDirectory(data []byte) []byte {
	if len(data) < 8 {
		return nil
	}
	order := tiffOrder(data)
	directory := skip(data, order.Uint32(data[4:]))
	if len(directory) < 2 {
		return nil
	}
	length := tiffEntrySize * int(order.Uint16(directory))
	if len(directory) < 2+length {
		return nil
	}
	return directory[2:][:length]
}

func tiffOrder(data []byte) binary.ByteOrder {
	if has(data, 0, "II") {
		return binary.LittleEndian
	}
	return binary.BigEndian
}

// tiffTag returns the number that a tag holds in the first directory, or 0.
func tiffTag(data []byte, tag uint16) int {
	const short = 3 // the type of a 16-bit number
	order := tiffOrder(data)
	for entry := range slices.Chunk(tiffDirectory(data), tiffEntrySize) {
		if order.Uint16(entry) != tag {
			continue
		}
		if order.Uint16(entry[2:]) == short {
			return int(order.Uint16(entry[8:]))
		}
		return int(order.Uint32(entry[8:]))
	}
	return 0
}
