package picture

// #cgo pkg-config: libjpeg
// #include "libjpeg.h"
import "C"

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"sync/atomic"
	"unsafe"
)

// maxJPEGDivisor is the most by which libjpeg divides the sides of a picture.
const maxJPEGDivisor = 8

func inspectJPEG(data []byte) (header, error) {
	var declared C.picture_header
	err := jpegError(C.picture_inspect_jpeg(cBytes(data), C.size_t(len(data)), &declared))
	h := header{
		size:        image.Pt(int(declared.width), int(declared.height)),
		orientation: exifOrientation(jpegEXIF(data)),
		workspace:   int64(declared.workspace),
	}
	h.workspace += 4 * area(divide(h.size, maxJPEGDivisor)) // held while it is shrunk further
	if max(h.size.X, h.size.Y) > maxSide {
		return h, nil // libjpeg objects too, but the check on sizes says it better
	}
	return h, err
}

// jpegEXIF returns the EXIF segment, if one comes before the pixels.
func jpegEXIF(data []byte) []byte {
	const padding, app1, startOfScan = 0xff, 0xe1, 0xda
	for rest := skip(data, 2); len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		if rest[1] == padding {
			rest = rest[1:]
			continue
		}
		end := 2 + uint32(binary.BigEndian.Uint16(rest[2:]))
		if body := skip(take(rest, end), 4); rest[1] == app1 && bytes.HasPrefix(body, []byte(exifPrefix)) {
			return body
		}
		rest = skip(rest, end)
	}
	return nil
}

// decodeJPEG lets libjpeg shrink the picture, which it does by leaving out
// the fine detail of each 8 × 8 block. That is faster than decoding it whole.
func decodeJPEG(ctx context.Context, j job) (image.Image, error) {
	divisor := min(reduction(j.size, j.wantPixels), maxJPEGDivisor)
	size := divide(j.size, divisor)
	img := image.NewRGBA(image.Rectangle{Max: size})

	var stop atomic.Int32
	defer context.AfterFunc(ctx, func() { stop.Store(1) })()
	outcome := C.picture_decode_jpeg(cBytes(j.data), C.size_t(len(j.data)), C.int(divisor),
		cBytes(img.Pix), C.int(size.X), C.int(size.Y), (*C.int32_t)(unsafe.Pointer(&stop)))
	return shrunk{img, j.size}, jpegError(outcome)
}

func encodeJPEG(w io.Writer, img *image.RGBA) error {
	const quality = 90
	size := img.Rect.Size()
	// Half a byte a pixel holds most photos. Noise takes a second try.
	for room := area(size)/2 + 4096; ; room *= 4 {
		out := make([]byte, room)
		length := C.size_t(room)
		outcome := C.picture_encode_jpeg(cBytes(img.Pix), C.int(size.X), C.int(size.Y), C.size_t(img.Stride),
			quality, cBytes(out), &length)
		if outcome.status == C.PICTURE_CUT_OFF {
			continue
		}
		if err := jpegError(outcome); err != nil {
			return err
		}
		_, err := w.Write(out[:length])
		return err
	}
}

func cBytes(b []byte) *C.uint8_t { return (*C.uint8_t)(unsafe.SliceData(b)) }

func jpegError(outcome C.picture_outcome) error {
	switch message := C.GoString(&outcome.message[0]); outcome.status {
	case C.PICTURE_OK:
		return nil
	case C.PICTURE_CUT_OFF:
		return io.ErrUnexpectedEOF
	case C.PICTURE_UNSUPPORTED:
		return unsupportedError(message)
	default:
		return errors.New(message)
	}
}
