package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"
)

// declaring returns a card whose header claims another size.
func declaring(t *testing.T, name string, width, height uint32) []byte {
	t.Helper()
	data := fixture(t, name)
	after := func(mark string) []byte { return data[bytes.Index(data, []byte(mark))+len(mark):] }
	big, little := binary.BigEndian, binary.LittleEndian
	switch name {
	case "card.jpg":
		big.PutUint32(after("\xff\xc0")[3:], height<<16|width)
	case "card.png":
		body := slices.Concat(big.AppendUint32(big.AppendUint32(nil, width), height), after("IHDR")[8:13])
		copy(data[8:], chunk("IHDR", body))
	case "card-animated.gif":
		little.PutUint32(data[6:], height<<16|width)
	case "card-runs.bmp":
		little.PutUint64(data[18:], uint64(height)<<32|uint64(width))
	case "card.webp":
		little.PutUint32(after("\x9d\x01\x2a"), height<<16|width)
	case "card-jpeg.tiff":
		directory := tiffDirectory(data) // it starts with the width and the height
		little.PutUint32(directory[8:], width)
		little.PutUint32(directory[8+tiffEntrySize:], height)
	default:
		big.PutUint64(after("ispe")[versionSize:], uint64(width)<<32|uint64(height))
	}
	return data
}

func allocatedBy(f func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

func TestPixelLimits(t *testing.T) {
	for _, name := range []string{
		"card.jpg", "card.png", "card-animated.gif", "card-runs.bmp", "card.webp", "card-jpeg.tiff", "card.heic", "card-10-bit.avif",
	} {
		t.Run(name, func(t *testing.T) {
			width, height := uint32(8000), uint32(8000)
			if name == "card.jpg" {
				width, height = 15000, 14000
			}
			if _, err := Open(t.Context(), declaring(t, name, width, height), 1); err != nil {
				t.Errorf("at the limit: %v", err)
			}
			past := declaring(t, name, width, height+1)
			words := fmt.Sprintf("%d × %d pixels, and the limit is %d megapixels", width, height+1, width*height/1e6)
			if n := allocatedBy(func() { checkRefusal(t, past, TooLarge, words) }); n > 1<<20 {
				t.Errorf("the refusal allocated %d bytes", n)
			}
		})
	}
}

func TestAbsurdSizes(t *testing.T) {
	checkRefusal(t, declaring(t, "card.jpg", 65535, 65535), TooLarge, "a side")
	checkRefusal(t, declaring(t, "card.png", 1<<25, 1), TooLarge, "a side")
	checkRefusal(t, declaring(t, "card.png", 1<<31-1, 1<<31-1), TooLarge, "a side")
	checkRefusal(t, declaring(t, "card.heic", 1<<32-1, 1<<32-1), TooLarge, "a side")
	checkRefusal(t, declaring(t, "card-animated.gif", 0, 0), Corrupt, "no pixels")
}

func TestByteLimit(t *testing.T) {
	data := make([]byte, MaxBytes+1)
	copy(data, fixture(t, "card.jpg"))
	checkRefusal(t, data, TooLarge, "64 MiB")
	mustDecode(t, data[:MaxBytes], 0)
}

func TestMemoryCoversWhatDecodeAllocates(t *testing.T) {
	photo := image.NewRGBA(image.Rect(0, 0, 2400, 1800))
	jpeg := encoded(t, photo, JPEG)
	for name, data := range map[string][]byte{
		"JPEG":        jpeg,
		"turned JPEG": jpegWithEXIF(jpeg, exifWith(binary.BigEndian, 6)),
		"PNG":         encoded(t, photo, PNG),
	} {
		for _, wantPixels := range []int{0, 500_000} {
			used, estimate := allocatedBy(func() { mustDecode(t, data, wantPixels) }), Memory(data, wantPixels)
			if used > estimate || estimate > 2*used+16<<20 {
				t.Errorf("%s for %d pixels: used %d bytes, estimated %d", name, wantPixels, used, estimate)
			}
		}
	}
}
