package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/atomicfile"
	"github.com/sudokuscan/sudokuscan/internal/pdfbook"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

var encodings = map[string]picture.Encoding{".jpg": picture.JPEG, ".jpeg": picture.JPEG, ".png": picture.PNG}

// An output is where pictures go: a picture file, a PDF, a folder or standard output.
type output struct {
	path            string
	isFolder, isPDF bool
	suffix          string // follows an input's stem in a folder
	force           bool   // it may replace any file but an input
	inputs          *inputList
	pdf             pdfbook.Document // which is written at the end
}

// newOutput makes sense of -o, and refuses a bad one before any work is done.
func newOutput(path, suffix string, inputs *inputList) (*output, error) {
	o := &output{path: path, suffix: suffix, inputs: inputs}
	several := len(inputs.all) > 1 || inputs.hasFolder
	extension := strings.ToLower(filepath.Ext(path))
	_, isPicture := encodings[extension]
	switch {
	case isFolder(path) && path != standardStream:
		o.isFolder = true
	case several && (isPicture || path == standardStream):
		return nil, errors.New("several inputs need a folder or a .pdf")
	case path == standardStream:
	case inputs.holds(path) && extension != ".pdf":
		return nil, errIsInput
	case several && extension != ".pdf", extension == "":
		return newOutputDir(path, suffix, inputs)
	case !isPicture && extension != ".pdf":
		return nil, errors.New("the name must end in .jpg, .jpeg, .png or .pdf, or in / for a folder")
	case !isFolder(filepath.Dir(path)):
		return nil, errors.New("its folder does not exist")
	default:
		o.isPDF = !isPicture
	}
	return o, nil
}

func newOutputDir(path, suffix string, inputs *inputList) (*output, error) {
	return &output{path: path, isFolder: true, suffix: suffix, inputs: inputs}, os.MkdirAll(path, 0o777)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// encode makes a picture a file with some extension, unless the output is a picture file, which has its own.
func (o *output) encode(img *image.RGBA, extension string) drawing {
	if !o.isFolder && !o.isPDF && o.path != standardStream {
		extension = filepath.Ext(o.path)
	}
	var file bytes.Buffer
	err := picture.Encode(&file, img, encodings[strings.ToLower(extension)])
	if err != nil {
		return drawing{err: err}
	}
	return drawing{file: picture.Signed(file.Bytes()), extension: extension, size: img.Rect.Size()}
}

// save writes a drawing to its file, or into the reply for standard output.
// The part tells apart the drawings of one input, as "-page2" does.
func (o *output) save(ctx context.Context, r *reply, d drawing, of *input, part string) error {
	switch {
	case d.err != nil:
		return d.err
	case o.path == standardStream && part != "":
		return errors.New("standard output takes only one picture; give -o a folder or a .pdf")
	case o.path == standardStream:
		r.picture.Write(d.file)
		return nil
	}
	path := strings.TrimSuffix(o.path, d.extension) + part + d.extension
	if o.isFolder {
		path = filepath.Join(o.path, of.stem+"-"+o.suffix+part+d.extension)
	}
	return o.write(ctx, path, func(w io.Writer) error {
		_, err := w.Write(d.file)
		return err
	})
}

// savePDF writes the parts that have been collected, if there are any.
func (o *output) savePDF(ctx context.Context) error {
	if o.pdf.IsEmpty() {
		return nil
	}
	return o.write(ctx, o.path, func(w io.Writer) error { return o.pdf.Write(ctx, w) })
}

func (o *output) write(ctx context.Context, path string, fill func(io.Writer) error) error {
	err := o.mayReplace(ctx, path)
	if err == nil {
		err = atomicfile.Write(ctx, path, fill)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", path, cause(err))
	}
	return nil
}
