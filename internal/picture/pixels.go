package picture

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
)

var errNoPixels = errors.New("its decoder returned no picture")

// readSize reads what a child sends ahead of its pixels. As in a PPM file, that
// is a kind, the width, the height and 255, as text.
func readSize(r *bufio.Reader, maxPixels int64) (kind string, size image.Point, err error) {
	if _, err := fmt.Fscanf(r, "%s\n%d %d\n255\n", &kind, &size.X, &size.Y); err != nil {
		return "", size, errNoPixels
	}
	if err := checkSize(size, maxMegapixels); err != nil {
		return "", size, err
	}
	if area(size) > maxPixels {
		return "", size, errors.New("it is larger than its header says")
	}
	return kind, size, nil
}

// readShrunk reads the RGBA rows of picture_child_send, and shrinks them as they
// arrive, so that only the child ever holds the picture at its full size.
func readShrunk(ctx context.Context, output io.Reader, j job) (image.Image, error) {
	r := bufio.NewReader(output)
	kind, size, err := readSize(r, area(j.size))
	if err != nil {
		return nil, err
	}
	sent := image.NewNRGBA(image.Rect(0, 0, size.X, 1))
	premultiplied := image.NewRGBA(sent.Rect)
	nextRow := func() ([]uint8, error) {
		if _, err := io.ReadFull(r, sent.Pix); err != nil {
			return nil, errNoPixels
		}
		if kind == "premultiplied" || sent.Opaque() {
			return sent.Pix, nil
		}
		draw.Draw(premultiplied, sent.Rect, sent, image.Point{}, draw.Src)
		return premultiplied.Pix, nil
	}
	img, err := flatten(ctx, nextRow, size, reduction(size, j.wantPixels))
	return shrunk{img, size}, err
}

// readPixels reads a PPM picture of at most maxPixels from a child.
func readPixels(output io.Reader, maxPixels int64) (image.Image, error) {
	r := bufio.NewReader(output)
	_, size, err := readSize(r, maxPixels)
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	if _, err := io.ReadFull(r, img.Pix[:3*area(size)]); err != nil {
		return nil, errNoPixels
	}
	spreadRGB(img.Pix)
	return img, nil
}

// spreadRGB turns the RGB pixels at the start of pix into the RGBA pixels that fill it.
func spreadRGB(pix []uint8) {
	for i := len(pix)/4 - 1; i >= 0; i-- {
		from := pix[3*i:][:3]
		*(*[4]uint8)(pix[4*i:]) = [4]uint8{from[0], from[1], from[2], 0xff}
	}
}
