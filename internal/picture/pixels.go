package picture

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
)

var errNoPixels = errors.New("its decoder returned no picture")

// readPixels reads a picture of at most maxPixels from a child. It has the
// layout of a PPM file: a kind, the width, the height and 255 as text, then
// the rows. Beside PPM's own kind there are two with an alpha channel.
func readPixels(output io.Reader, maxPixels int64) (image.Image, error) {
	r := bufio.NewReader(output)
	var kind string
	var size image.Point
	if _, err := fmt.Fscanf(r, "%s\n%d %d\n255\n", &kind, &size.X, &size.Y); err != nil {
		return nil, errNoPixels
	}
	if err := checkSize(size, maxMegapixels); err != nil {
		return nil, err
	}
	if area(size) > maxPixels {
		return nil, errors.New("it is larger than its header says")
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	sent := img.Pix
	if kind == "P6" {
		sent = sent[:3*area(size)]
	}
	if _, err := io.ReadFull(r, sent); err != nil {
		return nil, errNoPixels
	}
	switch kind {
	case "P6":
		spreadRGB(img.Pix)
	case "straight":
		return (*image.NRGBA)(img), nil
	}
	return img, nil
}

// spreadRGB turns the RGB pixels at the start of pix into the RGBA pixels that fill it.
func spreadRGB(pix []uint8) {
	for i := len(pix)/4 - 1; i >= 0; i-- {
		from := pix[3*i:][:3]
		*(*[4]uint8)(pix[4*i:]) = [4]uint8{from[0], from[1], from[2], 0xff}
	}
}
