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

// A gallery is where pictures go: a file, a folder or standard output.
type gallery struct {
	path     string
	isFolder bool
	suffix   string // follows an input's stem in a folder
	inputs   *inputList
}

// An exhibit is a picture for a gallery.
type exhibit struct {
	image     *image.RGBA
	of        *input
	part      string // tells apart the pictures of one input, as "-page2" does
	extension string // unless the gallery is a file, which has its own
}

// newGallery makes sense of -o, and refuses a bad one before any work is done.
func newGallery(path, suffix string, inputs *inputList) (*gallery, error) {
	g := &gallery{path: path, suffix: suffix, inputs: inputs}
	several := len(inputs.all) > 1 || inputs.hasFolder
	extension := strings.ToLower(filepath.Ext(path))
	_, isPicture := encodings[extension]
	switch {
	case isFolder(path) && path != standardStream:
		g.isFolder = true
	case several && (isPicture || path == standardStream):
		return nil, errors.New("several inputs need a folder")
	case path == standardStream:
	case inputs.holds(path):
		return nil, errIsInput
	case several || extension == "":
		return newFolderGallery(path, suffix, inputs)
	case !isPicture:
		return nil, errors.New("the name must end in .jpg, .jpeg or .png, or in / for a folder")
	case !isFolder(filepath.Dir(path)):
		return nil, errors.New("its folder does not exist")
	}
	return g, nil
}

func newFolderGallery(path, suffix string, inputs *inputList) (*gallery, error) {
	return &gallery{path: path, isFolder: true, suffix: suffix, inputs: inputs}, os.MkdirAll(path, 0o777)
}

var errIsInput = errors.New("that is an input, which is never replaced")

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// hang writes a picture to its file, or into the reply for standard output.
func (g *gallery) hang(ctx context.Context, r *reply, e exhibit) error {
	if g.path == standardStream {
		if e.part != "" {
			return errors.New("standard output takes only one picture; give -o a folder")
		}
		return picture.Encode(&r.picture, e.image, encodings[e.extension])
	}
	path := g.pathOf(e)
	err := errIsInput
	if !g.inputs.holds(path) {
		err = atomicfile.Write(ctx, path, func(w io.Writer) error {
			return picture.Encode(w, e.image, encodings[strings.ToLower(filepath.Ext(path))])
		})
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", path, cause(err))
	}
	return nil
}

func (g *gallery) pathOf(e exhibit) string {
	if g.isFolder {
		return filepath.Join(g.path, e.of.stem+"-"+g.suffix+e.part+e.extension)
	}
	extension := filepath.Ext(g.path)
	return strings.TrimSuffix(g.path, extension) + e.part + extension
}
