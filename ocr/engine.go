package ocr

// #cgo pkg-config: tesseract lept
// #include <stdlib.h>
// #include <leptonica/allheaders.h>
// #include <tesseract/capi.h>
import "C"

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"math"
	"reflect"
	"unsafe"

	"github.com/otiai10/gosseract/v2"
)

// An engine is Tesseract with a model loaded, through its C interface.
type engine struct{ api *C.TessBaseAPI }

// engineOf returns that of a started client. The client's GetBoundingBoxes frees neither
// Tesseract's iterator nor its texts, so a server would lose some 3 KB for each grid.
// [engine.read] makes the same calls on the handle, which gosseract does not export, and frees both.
func engineOf(client *gosseract.Client) *engine {
	return &engine{(*C.TessBaseAPI)(reflect.ValueOf(client).Elem().FieldByName("api").UnsafePointer())}
}

// newEngine loads a model while other work is under way. A gosseract client could not,
// since it points the whole process's standard error at the null device meanwhile.
func newEngine(model []byte) (e *engine, err error) {
	err = withModelFolder(model, func(folder string) error {
		path, name := C.CString(folder), C.CString(modelName)
		defer C.free(unsafe.Pointer(path))
		defer C.free(unsafe.Pointer(name))
		api := C.TessBaseAPICreate()
		if C.TessBaseAPIInit3(api, path, name) != 0 {
			C.TessBaseAPIDelete(api)
			return errors.New("starting Tesseract for sums and letters failed")
		}
		C.TessBaseAPISetPageSegMode(api, C.PSM_RAW_LINE)
		setting, off := C.CString("tessedit_do_invert"), C.CString("0")
		defer C.free(unsafe.Pointer(setting))
		defer C.free(unsafe.Pointer(off))
		C.TessBaseAPISetVariable(api, setting, off)
		e = &engine{api}
		return nil
	})
	return e, err
}

// close frees an engine from newEngine, if there is one.
func (e *engine) close() {
	if e != nil {
		C.TessBaseAPIDelete(e.api)
	}
}

// A symbol is Tesseract's choice of one character. The zero symbol is no choice.
type symbol struct {
	character   byte
	probability float64
}

// symbolOf undoes Tesseract's scale: a symbol's confidence is 100 + 11.25·(ln p − 0.085).
func symbolOf(text string, confidence float64) symbol {
	if len(text) != 1 {
		return symbol{}
	}
	return symbol{text[0], min(max(math.Exp((confidence-100)/11.25+0.085), 0.12), 0.9998)}
}

// read recognises a line.
func (e *engine) read(line *image.Gray) ([]symbol, error) {
	api := e.api
	setLine(api, line)
	if C.TessBaseAPIRecognize(api, nil) != 0 {
		return nil, errors.New("recognising a line of digits failed")
	}
	iterator := C.TessBaseAPIGetIterator(api)
	if iterator == nil {
		return nil, nil
	}
	defer C.TessResultIteratorDelete(iterator)
	var symbols []symbol
	for more := true; more; more = C.TessResultIteratorNext(iterator, C.RIL_SYMBOL) != 0 {
		text := C.TessResultIteratorGetUTF8Text(iterator, C.RIL_SYMBOL)
		confidence := C.TessResultIteratorConfidence(iterator, C.RIL_SYMBOL)
		symbols = append(symbols, symbolOf(C.GoString(text), float64(confidence)))
		C.TessDeleteText(text)
	}
	return symbols, nil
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
