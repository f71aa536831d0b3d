package picture

import (
	"bytes"
	"context"
	"slices"
	"testing"
)

const (
	startOfScan = "\xff\xda"
	endOfImage  = "\xff\xd9"
)

func TestJPEGWithHarmlessFaults(t *testing.T) {
	data := fixture(t, "card.jpg")
	noEnd := bytes.TrimSuffix(data, []byte(endOfImage))
	strayBytes := bytes.Replace(data, []byte(startOfScan), []byte("stray"+startOfScan), 1)
	for _, data := range [][]byte{noEnd, strayBytes} {
		checkQuarters(t, mustDecode(t, data, 0).Image, cardColors)
	}
}

func TestJPEGWithMissingMiddle(t *testing.T) {
	data := encoded(t, noise(64, 64), JPEG)
	checkRefusal(t, append(data[:len(data)/2], endOfImage...), Corrupt, "damaged")
}

func TestProgressiveJPEGCutBetweenScans(t *testing.T) {
	data := fixture(t, "card-progressive.jpg")
	checkRefusal(t, data[:bytes.LastIndex(data, []byte(startOfScan))], Corrupt, "cut off")
}

func TestProgressiveJPEGWithThousandsOfScans(t *testing.T) {
	data := bytes.TrimSuffix(fixture(t, "card-progressive.jpg"), []byte(endOfImage))
	lastScan := data[bytes.LastIndex(data, []byte(startOfScan)):]
	checkRefusal(t, slices.Concat(data, bytes.Repeat(lastScan, 5000), []byte(endOfImage)), Unsupported, "progressive scans")
}

func TestTwelveBitJPEG(t *testing.T) {
	data := bytes.Replace(fixture(t, "card.jpg"), []byte("\xff\xc0\x00\x11\x08"), []byte("\xff\xc1\x00\x11\x0c"), 1)
	checkRefusal(t, data, Unsupported, "12")
}

func TestLibjpegStopsWithItsContext(t *testing.T) {
	d, err := Open(t.Context(), encoded(t, noise(1000, 1000), JPEG), 1)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	// The flag is set by another goroutine, which a single decoding may outrun.
	for range 100 {
		if _, err := decodeJPEG(ctx, job{header: d.header, data: d.data}); err != nil {
			return
		}
	}
	t.Error("libjpeg always ran to its end")
}
