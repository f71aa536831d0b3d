package pdfbook

import (
	"bytes"
	"compress/zlib"
	"image"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// An Image is the marks of a page, compressed as a PDF holds it. Workers make them side by side, and many fit in memory.
type Image struct {
	size            image.Point
	colour, opacity []byte
}

// Difference returns what a marked picture has more than the plain one, on a clear ground. Both have one size.
func Difference(plain, marked *image.RGBA) Image {
	const white, opaque, transparent = 255, 255, 0
	isMark := func(at int) bool { return [3]byte(plain.Pix[at:]) != [3]byte(marked.Pix[at:]) }
	return Image{
		size: marked.Rect.Size(),
		colour: deflate(marked, func(row []byte, at int) []byte {
			if isMark(at) {
				return append(row, marked.Pix[at:at+3]...)
			}
			return append(row, white, white, white)
		}),
		opacity: deflate(marked, func(row []byte, at int) []byte {
			if isMark(at) {
				return append(row, opaque)
			}
			return append(row, transparent)
		}),
	}
}

// deflate compresses what sample appends for each pixel, which it is told by its offset.
func deflate(img *image.RGBA, sample func(row []byte, at int) []byte) []byte {
	var out bytes.Buffer
	var row []byte
	compressor := zlib.NewWriter(&out)
	for y := range img.Rect.Dy() {
		row = row[:0]
		for x := range img.Rect.Dx() {
			row = sample(row, y*img.Stride+4*x)
		}
		_, _ = compressor.Write(row) // a buffer cannot fail
	}
	_ = compressor.Close()
	return bytes.Clone(out.Bytes())
}

// addTo makes the image an object of a document.
func (img Image) addTo(document *model.Context) (*types.IndirectRef, error) {
	mask, err := document.IndRefForNewObject(img.stream(img.opacity, model.DeviceGrayCS))
	if err != nil {
		return nil, err
	}
	colour := img.stream(img.colour, model.DeviceRGBCS)
	colour.Insert("SMask", *mask)
	return document.IndRefForNewObject(colour)
}

func (img Image) stream(data []byte, colourSpace string) types.StreamDict {
	return types.StreamDict{Raw: data, StreamLength: new(int64(len(data))), Dict: types.Dict{
		"Type": types.Name("XObject"), "Subtype": types.Name("Image"),
		"Width": types.Integer(img.size.X), "Height": types.Integer(img.size.Y),
		"ColorSpace": types.Name(colourSpace), "BitsPerComponent": types.Integer(8),
		"Filter": types.Name(filter.Flate), "Length": types.Integer(len(data)),
	}}
}
