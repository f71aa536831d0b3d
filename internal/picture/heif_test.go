package picture

import (
	"bytes"
	"encoding/binary"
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
