package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"slices"
)

// HEIC and AVIF are one container, HEIF, around two video codecs. Like an MP4,
// it is a tree of boxes, each with a length and a four-letter name.
type box struct {
	name   []byte
	body   []byte
	cutOff bool
}

// versionSize is the length of the version and flags with which some boxes' bodies start.
const versionSize = 4

// boxes yields the boxes that lie side by side in data.
func boxes(data []byte) iter.Seq[box] {
	return func(yield func(box) bool) {
		for len(data) >= 8 {
			start, end := uint64(8), uint64(binary.BigEndian.Uint32(data))
			switch {
			case end == 0: // to the end of the file
				end = uint64(len(data))
			case end == 1 && len(data) >= 16: // a 64-bit length follows the name
				start, end = 16, binary.BigEndian.Uint64(data[8:])
			}
			stop := min(end, uint64(len(data)))
			if end < start || !yield(box{name: data[4:8], body: data[start:stop], cutOff: stop < end}) {
				return
			}
			data = data[stop:]
		}
	}
}

// findBox returns the body of the first box with the given name.
func findBox(data []byte, name string) []byte {
	for b := range boxes(data) {
		if string(b.name) == name {
			return b.body
		}
	}
	return nil
}

func isBoxFile(head []byte) bool { return has(head, 0, "\x00\x00") && has(head, 4, "ftyp") }

func hasBrand(brands ...string) func([]byte) bool {
	return func(head []byte) bool {
		if !isBoxFile(head) {
			return false
		}
		for brand := range slices.Chunk(findBox(head, "ftyp"), 4) {
			if slices.Contains(brands, string(brand)) {
				return true
			}
		}
		return false
	}
}

// inspectHEIF declares the size of the largest item in the file, since that
// bounds the tiles, thumbnails and masks too. libheif applies the orientation.
func inspectHEIF(data []byte) (header, error) {
	if !holdsPixels(data) {
		return header{}, io.ErrUnexpectedEOF
	}
	items := heifItems(data)
	var size image.Point
	for b := range heifProperties(items) {
		if sides := skip(b.body, versionSize); string(b.name) == "ispe" && len(sides) >= 8 {
			item := image.Pt(int(binary.BigEndian.Uint32(sides)), int(binary.BigEndian.Uint32(sides[4:])))
			if err := checkSize(item, maxMegapixels); err != nil {
				return header{}, err
			}
			if area(item) > area(size) {
				size = item
			}
		}
	}
	// Only the primary picture's depth counts: an iPhone puts small 10-bit pictures beside its 8-bit photo.
	perPixel := libheifBytes(box{})
	for b := range primaryProperties(items) {
		perPixel = max(perPixel, libheifBytes(b))
	}
	const finished = 4 // bytes a pixel that libheif still holds when the first row is sent
	return header{
		size: size, slow: true,
		workspace: childWorkspace(data, size, perPixel), freedEarly: (perPixel - finished) * area(size),
	}, nil
}

// libheifBytes returns libheif's peak memory for each pixel, as measured, if
// the property is a codec's settings. Any other counts as the cheapest kind.
func libheifBytes(property box) int64 {
	var deep, fullColour bool // more than 8 bits; more colour samples than 4:2:0
	switch settings := property.body; {
	case string(property.name) == "hvcC" && len(settings) > 17:
		deep, fullColour = settings[17]&0x07 > 0, settings[16]&0x03 > 1
	case string(property.name) == "av1C" && len(settings) > 2:
		deep, fullColour = settings[2]&0x40 != 0, settings[2]&0x04 == 0
	}
	switch {
	case deep && fullColour:
		return 25
	case deep || fullColour:
		return 15
	}
	return 9
}

// holdsPixels reports whether the coded pixels are there to their end. What
// follows them, such as the video of a motion photo, does not matter.
func holdsPixels(data []byte) bool {
	for b := range boxes(data) {
		if string(b.name) == "mdat" {
			return !b.cutOff
		}
	}
	return len(findBox(heifItems(data), "idat")) > 0
}

func decodeHEIF(ctx context.Context, j job) (image.Image, error) {
	j.data = bytes.Clone(j.data)
	hideSharedReferences(j.data)
	return decodeInChild(ctx, "heif", j)
}

// hideSharedReferences renames each reference from metadata or a mask to more
// than one picture. Recent iPhones write those, for the gain map of an HDR
// photo, and the libheif of Debian 12 refuses the whole file over them.
func hideSharedReferences(data []byte) {
	references, itemSize := versioned(findBox(heifItems(data), "iref"))
	for b := range boxes(references) {
		countAt := itemSize // after the referring item's number
		if name := string(b.name); (name == "cdsc" || name == "auxl") && !has(b.body, countAt, "\x00\x01") {
			copy(b.name, "free")
		}
	}
}
