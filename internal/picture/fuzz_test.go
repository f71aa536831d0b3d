package picture

import (
	"context"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
)

func addSeeds(f *testing.F) {
	f.Helper()
	for _, name := range append(cards(f), "pages.pdf") {
		f.Add(fixture(f, name))
	}
	f.Add(jpegWithEXIF(fixture(f, "card.jpg"), exifWith(binary.LittleEndian, 6)))
	f.Add(append(boxOf("ftyp", []byte("heic")), iPhoneHeader(8)...))
}

// FuzzDecode checks that any bytes give a well-formed page or an *Error.
func FuzzDecode(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if Memory(data, 0) > 96<<20 {
			t.Skip("too slow to fuzz")
		}
		p, err := firstPage(context.Background(), data, 1000)
		if err == nil {
			checkLayout(t, p.Image)
		} else if e, ok := errors.AsType[*Error](err); !ok || strings.Contains(e.Message, "runtime error") {
			t.Fatalf("got %#v", err)
		}
	})
}

// FuzzHeaders runs this package's own parsers without the guard that would hide a panic.
func FuzzHeaders(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if format := formatOf(data); format != nil && format.inspect != nil {
			h, err := format.inspect(data)
			if err == nil && checkSize(h.size, format.megapixels) == nil && h.workspace <= 0 {
				t.Errorf("%s of %v needs %d bytes", format.name, h.size, h.workspace)
			}
		}
		exifOrientation(data)
		hideSharedReferences([]byte(string(data)))
	})
}
