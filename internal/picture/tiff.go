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
	subfileTag     = 0x00fe
	widthTag       = 0x0100
	heightTag      = 0x0101
	orientationTag = 0x0112
)

// inspectTIFF gives the size of the largest page.
func inspectTIFF(data []byte) (h header, err error) {
	if len(tiffDirectory(data)) == 0 {
		return header{}, io.ErrUnexpectedEOF // most programs write the directory last
	}
	if h.directories, err = tiffPages(data); err != nil {
		return header{}, err
	}
	for i, start := range h.directories {
		directory := tiffDirectoryAt(data, start)
		if size := image.Pt(tagIn(directory, tiffOrder(data), widthTag), tagIn(directory, tiffOrder(data), heightTag)); i == 0 || area(size) > area(h.size) {
			h.size = size
		}
	}
	// The child may hold a strip as large as the picture, at 16 bits a channel.
	if h.orientation, h.workspace = exifOrientation(data), childWorkspace(data, h.size, 12); len(h.directories) > 1 {
		h.workspace += int64(len(data)) // for tiffPage
	}
	return h, nil
}

// maxTIFFPages bounds the work of counting them.
const maxTIFFPages = 10_000

// tiffPages returns where each page's directory starts. Thumbnails and masks are no pages.
func tiffPages(data []byte) (starts []uint32, err error) {
	const thumbnailOrMask = 1 | 4
	order, seen := tiffOrder(data), map[uint32]bool{}
	for start := order.Uint32(data[4:]); start != 0 && !seen[start]; {
		directory := tiffDirectoryAt(data, start)
		if seen[start] = true; len(directory) == 0 {
			return nil, io.ErrUnexpectedEOF
		} else if len(seen) > maxTIFFPages {
			return nil, refuse(TooLarge, "the TIFF has over %d pages; split it", maxTIFFPages)
		}
		if tagIn(directory, order, subfileTag)&thumbnailOrMask == 0 || len(starts) == 0 {
			starts = append(starts, start)
		}
		next := skip(data, start)[2+len(directory):]
		if start = 0; len(next) >= 4 {
			start = order.Uint32(next)
		}
	}
	return starts, nil
}

// tiffPage returns a copy of the file that starts with one of its directories.
func tiffPage(data []byte, start uint32) []byte {
	page := slices.Clone(data)
	tiffOrder(data).PutUint32(page[4:], start)
	return page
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
	return tiffDirectoryAt(data, tiffOrder(data).Uint32(data[4:]))
}

func tiffDirectoryAt(data []byte, start uint32) []byte {
	order := tiffOrder(data)
	directory := skip(data, start)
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
func tiffTag(data []byte, tag uint16) int { return tagIn(tiffDirectory(data), tiffOrder(data), tag) }

func tagIn(directory []byte, order binary.ByteOrder, tag uint16) int {
	const short = 3 // the type of a 16-bit number
	for entry := range slices.Chunk(directory, tiffEntrySize) {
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
