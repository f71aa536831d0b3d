package ocr

import (
	_ "embed" // for the model
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/otiai10/gosseract/v2"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/threads"
	"github.com/sudokuscan/sudokuscan/ocr/textline"
)

//go:embed models/digits.traineddata
var tesseractModel []byte

// starting keeps two clients from redirecting standard error at once, after
// which it would stay redirected.
var starting sync.Mutex

// A tesseract is a warm client with the model of training/tesseract.py.
type tesseract struct{ client *gosseract.Client }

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

func newTesseract() (t *tesseract, err error) {
	err = withModelFolder(tesseractModel, func(folder string) (err error) {
		t, err = startClient(folder)
		return err
	})
	return t, err
}

func startClient(folder string) (*tesseract, error) {
	starting.Lock()
	defer starting.Unlock()
	t := &tesseract{gosseract.NewClient()}
	err := errors.Join(
		t.client.SetTessdataPrefix(folder),
		t.client.SetLanguage(modelName),
		t.client.DisableOutput(),
		t.client.SetVariable("tessedit_pageseg_mode", fmt.Sprint(int(gosseract.PSM_RAW_LINE))),
		t.client.SetVariable("tessedit_do_invert", "0"),
	)
	if err == nil {
		err = t.start()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting Tesseract: %w", err), t.close())
	}
	return t, nil
}

// start has the client read a blank picture, because it loads the model on first use.
func (t *tesseract) start() error {
	const side = 32
	if err := t.client.SetImageFromBytes(append(fmt.Appendf(nil, "P5 %d %d 255\n", side, side), make([]byte, side*side)...)); err != nil {
		return err
	}
	var err error
	threads.WithoutOpenMP(func() { _, err = t.client.GetBoundingBoxes(gosseract.RIL_SYMBOL) })
	return err
}

func (t *tesseract) close() error { return t.client.Close() }

// An answer is Tesseract's choice for one cell.
type answer struct {
	digit       uint8 // 0 if it gave none
	probability float64
}

// likelihood shares the doubt out among the other digits, since gosseract tells only the first choice.
func (a answer) likelihood(digit uint8) float64 {
	switch a.digit {
	case 0:
		return 1.0 / digits
	case digit:
		return a.probability
	}
	return (1 - a.probability) / (digits - 1)
}

// read sets the cells as one line of text and has it recognised.
func (t *tesseract) read(cells []*evidence.CloseUp) ([]answer, error) {
	if len(cells) == 0 {
		return nil, nil
	}
	var symbols []symbol
	var err error
	threads.WithoutOpenMP(func() { symbols, err = engineOf(t.client).read(textline.Of(cells)) })
	if err == nil && len(symbols) != len(cells) {
		return t.readHalves(cells)
	}
	answers := make([]answer, len(symbols))
	for i, s := range symbols {
		if '1' <= s.character && s.character <= '9' {
			answers[i] = answer{s.character - '0', s.probability}
		}
	}
	return answers, err
}

// readHalves narrows down where a line lost or gained a digit, so that no answer goes to the wrong cell.
func (t *tesseract) readHalves(cells []*evidence.CloseUp) ([]answer, error) {
	const fewest = 4 // a line of smudges would otherwise be read many times over
	if len(cells) <= fewest {
		return make([]answer, len(cells)), nil
	}
	first, err1 := t.read(cells[:len(cells)/2])
	second, err2 := t.read(cells[len(cells)/2:])
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	return append(first, second...), nil
}
