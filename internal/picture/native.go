package picture

// #cgo pkg-config: libtiff-4 libwebpdemux libwebp
// #cgo linux LDFLAGS: -ldl
import "C"

import (
	"context"
	"image"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
)

// decodeInChild starts this very program again, with a variable that makes the
// constructor in native.c decode one picture and exit before Go starts.
func decodeInChild(ctx context.Context, decoder string, j job) (img image.Image, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, refuse(Unreadable, "the decoder for this file could not be found (%v); use a JPEG or PNG", err)
	}
	// Threads reserve stacks that they hardly use, and the cap counts them in full.
	stacks := int64(16+runtime.NumCPU()) << 24
	c := child{
		path: self,
		// The argument names the process. A program without the constructor would refuse it.
		args: []string{"--sudokuscan-decoder"},
		env: []string{
			"SUDOKUSCAN_DECODE=" + decoder + " " + strconv.Itoa(len(j.data)),
			"OPENBLAS_NUM_THREADS=1", // OpenCV may load OpenBLAS, which reserves 128 MB for each core
		},
		input:  j.data,
		memory: j.workspace + stacks,
	}
	err = c.run(ctx, func(r io.Reader) (err error) {
		img, err = readShrunk(ctx, r, j)
		return err
	})
	if err == nil {
		return img, nil
	}
	if feature, ok := strings.CutPrefix(err.Error(), "unsupported: "); ok {
		return nil, unsupportedError(feature)
	}
	return nil, err
}

// childWorkspace is the memory of a child that needs perPixel bytes a pixel,
// and of the copies of the file on either side of the pipe.
func childWorkspace(data []byte, size image.Point, perPixel int64) int64 {
	const program = 48 << 20
	return program + 3*int64(len(data)) + perPixel*area(size)
}
