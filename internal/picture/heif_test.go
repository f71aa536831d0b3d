package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"testing"
)

func boxOf(name string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(8+len(body))), []byte(name), body)
}

func TestHEICWithReferencesToTwoPictures(t *testing.T) {
	for _, kind := range []string{"auxl", "cdsc"} {
		t.Run(kind, func(t *testing.T) {
			data := fixture(t, "card-transparent.heic")
			// New descriptions go at the end, so that the pixels keep their offsets.
			fromItem2To1And2 := boxOf(kind, []byte{0, 2, 0, 2, 0, 1, 0, 2})
			items := bytes.Replace(findBox(data, "meta"), []byte("iref"), []byte("free"), 1)
			meta := boxOf("meta", items, boxOf("iref", make([]byte, versionSize), fromItem2To1And2))
			data = append(bytes.Replace(data, []byte("meta"), []byte("free"), 1), meta...)

			given := bytes.Clone(data)
			checkQuarters(t, mustDecode(t, data, 0).Image, cardColors)
			if !bytes.Equal(data, given) {
				t.Error("the caller's bytes were changed")
			}
		})
	}
}

func TestHEICLargerThanItsHeaderSays(t *testing.T) {
	p, err := firstPage(t.Context(), declaring(t, "card.heic", 16, 16), 0)
	if err == nil && area(p.Full) > 16*16 {
		t.Errorf("got %v", p.Full)
	}
}

func TestHEIFMemoryFollowsTheCodecSettings(t *testing.T) {
	for name, perPixel := range map[string]int64{
		"card.heic":        9,  // 8 bits, 4:2:0
		"card-turned.avif": 15, // 8 bits, 4:4:4
		"card-10-bit.avif": 25, // 10 bits, 4:4:4
	} {
		data := fixture(t, name)
		h, err := inspectHEIF(data)
		if want := childWorkspace(data, cardSize, perPixel); err != nil || h.workspace != want {
			t.Errorf("%s: got %d, %v, want %d", name, h.workspace, err, want)
		}
	}
}

// iPhoneHeader describes a photo as an iPhone does: a grid of tiles, and a small picture of 10 bits beside it.
func iPhoneHeader(tileBits byte) []byte {
	version := make([]byte, versionSize)
	settings := func(bits byte) []byte { return boxOf("hvcC", make([]byte, 16), []byte{1, bits - 8}) }
	size := boxOf("ispe", version, binary.BigEndian.AppendUint64(nil, 8064<<32|6048))
	const tile, otherTile, grid, thumbnail, essential = 1, 2, 3, 4, 0x80
	meta := boxOf("meta", version,
		boxOf("pitm", version, []byte{0, grid}),
		boxOf("iref", version,
			boxOf("dimg", []byte{0, grid, 0, 2, 0, tile, 0, otherTile}),
			boxOf("auxl", []byte{0, thumbnail, 0, 1, 0, grid})),
		boxOf("iprp",
			boxOf("ipco", size, settings(8), settings(tileBits), settings(10)),
			boxOf("ipma", version, []byte{0, 0, 0, 4},
				[]byte{0, tile, 1, essential | 2}, []byte{0, otherTile, 1, essential | 3},
				[]byte{0, grid, 1, 1}, []byte{0, thumbnail, 1, essential | 4})))
	return slices.Concat(meta, boxOf("mdat"))
}

func TestHEIFMemoryFollowsThePrimaryPicture(t *testing.T) {
	for tileBits, perPixel := range map[byte]int64{8: 9, 10: 15} {
		data := iPhoneHeader(tileBits)
		h, err := inspectHEIF(data)
		if want := childWorkspace(data, image.Pt(8064, 6048), perPixel); err != nil || h.workspace != want {
			t.Errorf("tiles of %d bits: got %d, %v, want %d", tileBits, h.workspace, err, want)
		}
	}
}
