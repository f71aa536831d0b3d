package ocr

// #cgo pkg-config: tesseract lept
// #include <leptonica/allheaders.h>
// #include <tesseract/capi.h>
import "C"

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"reflect"

	"github.com/otiai10/gosseract/v2"
)

// symbolsOf has a started client recognise a line, as GetBoundingBoxes would.
// That method frees neither Tesseract's iterator nor its texts, so a server
// would lose some 3 KB for each grid. This makes the same calls on the
// client's handle, which gosseract does not export, and frees both.
func symbolsOf(client *gosseract.Client, line *image.Gray) ([]answer, error) {
	api := (*C.TessBaseAPI)(reflect.ValueOf(client).Elem().FieldByName("api").UnsafePointer())
	setLine(api, line)
	if C.TessBaseAPIRecognize(api, nil) != 0 {
		return nil, errors.New("recognising a line of digits failed")
	}
	iterator := C.TessBaseAPIGetIterator(api)
	if iterator == nil {
		return nil, nil
	}
	defer C.TessResultIteratorDelete(iterator)
	var answers []answer
	for more := true; more; more = C.TessResultIteratorNext(iterator, C.RIL_SYMBOL) != 0 {
		text := C.TessResultIteratorGetUTF8Text(iterator, C.RIL_SYMBOL)
		confidence := C.TessResultIteratorConfidence(iterator, C.RIL_SYMBOL)
		answers = append(answers, answerOf(C.GoString(text), float64(confidence)))
		C.TessDeleteText(text)
	}
	return answers, nil
}

// setLine hands a line over. Tesseract first outlines every blob of its picture to find
// the words, and then reads a raw line from its input image, whatever it has found. So it
// gets a picture with one blob to outline, which saves a fifth of its time.
func setLine(api *C.TessBaseAPI, line *image.Gray) {
	const resolution = 70 // what gosseract declares
	set := func(img *image.Gray) {
		C.TessBaseAPISetImage(api, (*C.uchar)(&img.Pix[0]), C.int(img.Rect.Dx()), C.int(img.Rect.Dy()), 1, C.int(img.Stride))
	}
	set(line)
	input := C.pixClone(C.TessBaseAPIGetInputImage(api))
	set(oneBlob(line.Rect))
	C.TessBaseAPISetInputImage(api, input) // which now owns it
	C.TessBaseAPISetSourceResolution(api, resolution)
}

// oneBlob returns a white picture with a black block of a digit's size.
func oneBlob(bounds image.Rectangle) *image.Gray {
	img := &image.Gray{Pix: bytes.Repeat([]byte{255}, bounds.Dx()*bounds.Dy()), Stride: bounds.Dx(), Rect: bounds}
	draw.Draw(img, image.Rect(3, 3, 13, bounds.Dy()-3), image.Black, image.Point{}, draw.Src)
	return img
}
