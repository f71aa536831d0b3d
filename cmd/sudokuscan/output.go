package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/atomicfile"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

var encodings = map[string]picture.Encoding{".jpg": picture.JPEG, ".jpeg": picture.JPEG, ".png": picture.PNG}

// An output is where pictures go: a file, a folder or standard output.
type output struct {
	path     string
	isFolder bool
	suffix   string // follows an input's stem in a folder
	inputs   *inputList
}

// An outputPicture is a picture for an output.
type outputPicture struct {
	image     *image.RGBA
	of        *input
	part      string // tells apart the pictures of one input, as "-page2" does
	extension string // unless the output is a file, which has its own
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
		return nil, errors.New("several inputs need a folder")
	case path == standardStream:
	case inputs.holds(path):
		return nil, errIsInput
	case several || extension == "":
		return newOutputDir(path, suffix, inputs)
	case !isPicture:
		return nil, errors.New("the name must end in .jpg, .jpeg or .png, or in / for a folder")
	case !isFolder(filepath.Dir(path)):
		return nil, errors.New("its folder does not exist")
	}
	return o, nil
}

func newOutputDir(path, suffix string, inputs *inputList) (*output, error) {
	return &output{path: path, isFolder: true, suffix: suffix, inputs: inputs}, os.MkdirAll(path, 0o777)
}

var errIsInput = errors.New("that is an input, which is never replaced")

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// save writes a picture to its file, or into the reply for standard output.
func (o *output) save(ctx context.Context, r *reply, p outputPicture) error {
	if o.path == standardStream {
		if p.part != "" {
			return errors.New("standard output takes only one picture; give -o a folder")
		}
		return picture.Encode(&r.picture, p.image, encodings[p.extension])
	}
	path := o.pathOf(p)
	err := errIsInput
	if !o.inputs.holds(path) {
		err = atomicfile.Write(ctx, path, func(w io.Writer) error {
			return picture.Encode(w, p.image, encodings[strings.ToLower(filepath.Ext(path))])
		})
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", path, cause(err))
	}
	return nil
}

func (o *output) pathOf(p outputPicture) string {
	if o.isFolder {
		return filepath.Join(o.path, p.of.stem+"-"+o.suffix+p.part+p.extension)
	}
	extension := filepath.Ext(o.path)
	return strings.TrimSuffix(o.path, extension) + p.part + extension
}
