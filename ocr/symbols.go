package ocr

// #cgo pkg-config: tesseract
// #include <tesseract/capi.h>
import "C"

import (
	"errors"
	"image"
	"reflect"

	"github.com/otiai10/gosseract/v2"
)

// symbolsOf has a started client recognise a line, as GetBoundingBoxes would.
// That method frees neither Tesseract's iterator nor its texts, so a server
// would lose some 3 KB for each grid. This makes the same calls on the
// client's handle, which gosseract does not export, and frees both.
func symbolsOf(client *gosseract.Client, line *image.Gray) ([]answer, error) {
	const resolution = 70 // what gosseract declares
	api := (*C.TessBaseAPI)(reflect.ValueOf(client).Elem().FieldByName("api").UnsafePointer())
	C.TessBaseAPISetImage(api, (*C.uchar)(&line.Pix[0]), C.int(line.Rect.Dx()), C.int(line.Rect.Dy()), 1, C.int(line.Stride))
	C.TessBaseAPISetSourceResolution(api, resolution)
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
