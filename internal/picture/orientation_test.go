package picture

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
	"testing"
)

func exifWith(order binary.AppendByteOrder, value uint16) []byte {
	exif := []byte("MM")
	if order == binary.LittleEndian {
		exif = []byte("II")
	}
	exif = order.AppendUint32(order.AppendUint16(exif, 42), 8)
	exif = order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), orientationTag), 3)
	return append(order.AppendUint16(order.AppendUint32(exif, 1), value), 0, 0)
}

func jpegWithEXIF(data, exif []byte) []byte {
	length := binary.BigEndian.AppendUint16(nil, uint16(2+len(exifPrefix)+len(exif)))
	return slices.Concat(data[:2], []byte("\xff\xe1\x00\x05XMP\xff\xe1"), length, []byte(exifPrefix), exif, data[2:])
}

// pngHeaderEnd is where the chunk after IHDR starts.
const pngHeaderEnd = 33

func chunk(name string, body []byte) []byte {
	c := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(name), body)
	return binary.BigEndian.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}

func TestEXIFOrientations(t *testing.T) {
	jpeg, png := fixture(t, "card.jpg"), fixture(t, "card.png")
	for value, want := range []quarters{
		0: cardColors,
		1: cardColors,
		2: {green, red, paper, blue},
		3: {paper, blue, green, red},
		4: {blue, paper, red, green},
		5: {red, blue, green, paper},
		6: {blue, red, paper, green},
		7: {paper, green, blue, red},
		8: {green, paper, red, blue},
		9: cardColors,
	} {
		size := cardSize
		if 5 <= value && value <= 8 {
			size = image.Pt(size.Y, size.X)
		}
		for _, data := range [][]byte{
			jpegWithEXIF(jpeg, exifWith(binary.BigEndian, uint16(value))),
			jpegWithEXIF(jpeg, exifWith(binary.LittleEndian, uint16(value))),
			slices.Concat(png[:pngHeaderEnd], chunk("eXIf", exifWith(binary.BigEndian, uint16(value))), png[pngHeaderEnd:]),
		} {
			p := mustDecode(t, data, 0)
			if p.Full != size || p.Image.Rect.Max != size {
				t.Fatalf("orientation %d: got %v of %v, want %v", value, p.Image.Rect.Max, p.Full, size)
			}
			checkQuarters(t, p.Image, want)
		}
	}
}

func TestTurningMovesEveryPixel(t *testing.T) {
	src := noise(70, 37) // neither side is a whole number of bands
	turned := exifOrientations[6].apply(&image.RGBA{Pix: slices.Clone(src.Pix), Stride: src.Stride, Rect: src.Rect})
	for y := range 37 {
		for x := range 70 {
			if turned.RGBAAt(36-y, x) != src.RGBAAt(x, y) {
				t.Fatalf("pixel %d, %d is lost", x, y)
			}
		}
	}
}

func TestDamagedEXIFCountsAsNone(t *testing.T) {
	exif := exifWith(binary.BigEndian, 6)
	for length := range exif {
		checkQuarters(t, mustDecode(t, jpegWithEXIF(fixture(t, "card.jpg"), exif[:length]), 0).Image, cardColors)
	}
}
