package ocr

// #cgo pkg-config: tesseract lept
// #include <leptonica/allheaders.h>
// #include <tesseract/capi.h>
import "C"

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"unsafe"

	"github.com/otiai10/gosseract/v2"
)

// An engine is a gosseract client with a model loaded. Two of its calls go through Tesseract's C interface, on a
// handle that gosseract does not export. Loading does, since gosseract would point the whole process's standard
// error at the null device meanwhile. Reading does, since GetBoundingBoxes leaks some 3 KB for each line.
type engine struct {
	client *gosseract.Client
	api    *C.TessBaseAPI
}

// loading lets one engine load at a time, since some of Tesseract's settings are global.
var loading sync.Mutex

func newEngine(model []byte) (*engine, error) {
	loading.Lock()
	defer loading.Unlock()
	client := gosseract.NewClient()
	e := &engine{client, (*C.TessBaseAPI)(reflect.ValueOf(client).Elem().FieldByName("api").UnsafePointer())}
	if err := withModelFolder(model, e.load); err != nil {
		return nil, errors.Join(err, e.close())
	}
	return e, client.SetPageSegMode(gosseract.PSM_RAW_LINE)
}

func (e *engine) load(folder string) error {
	text := func(s string) *C.char { return (*C.char)(unsafe.Pointer(unsafe.StringData(s + "\x00"))) }
	if C.TessBaseAPIInit3(e.api, text(folder), text(modelName)) != 0 {
		return errors.New("starting Tesseract failed")
	}
	C.TessBaseAPISetVariable(e.api, text(string(gosseract.DEBUG_FILE)), text(os.DevNull))
	C.TessBaseAPISetVariable(e.api, text("tessedit_do_invert"), text("0"))
	return nil
}

// close frees the engine, if there is one.
func (e *engine) close() error {
	if e == nil {
		return nil
	}
	return e.client.Close()
}

// modelName is the language under which Tesseract finds a model.
const modelName = "digits"

// withModelFolder passes a model through a temporary folder, because Tesseract 4 and gosseract load only files.
func withModelFolder(model []byte, use func(folder string) error) error {
	folder, err := os.MkdirTemp("", "sudokuscan-")
	if err != nil {
		folder, err = os.MkdirTemp("/dev/shm", "sudokuscan-") // writable even in a read-only container
	}
	if err != nil {
		return fmt.Errorf("unpacking the Tesseract model needs a temporary folder; set TMPDIR to a writable one: %w", err)
	}
	defer os.RemoveAll(folder)
	if err := os.WriteFile(filepath.Join(folder, modelName+".traineddata"), model, 0o600); err != nil {
		return fmt.Errorf("unpacking the Tesseract model: %w", err)
	}
	return use(folder)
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
