package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"html/template"
	"image"

	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

const (
	screenSide  = 1600    // the longer side of a picture on the page
	plainPixels = 1 << 20 // the least that the unmarked picture is decoded to
)

// An inline picture is part of the page itself, since the server keeps nothing to fetch later.
type inline struct {
	URL  template.URL
	Size image.Point
}

func newInline(img *image.RGBA, size image.Point) (*inline, error) {
	var file bytes.Buffer
	if err := picture.Encode(&file, img, picture.JPEG); err != nil {
		return nil, err
	}
	url := template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))
	return &inline{URL: url, Size: size}, nil
}

// photo draws an answer for the page. A lone puzzle is cut from its
// surroundings, so that it can be read on a phone.
func (j *job) photo(ctx context.Context, a *answer, alone bool) (*inline, error) {
	drawing, err := j.draw(ctx, []sudokuscan.Game{a.Game}, a.Mode.Show(), screenSide)
	if err != nil {
		return nil, err
	}
	if alone && a.Page == 0 {
		area := surroundings(a.Place.Corners(), float64(drawing.Rect.Dx())/float64(j.reading.Width)).Intersect(drawing.Rect)
		if !area.Empty() {
			cut := image.NewRGBA(image.Rectangle{Max: area.Size()})
			draw.Draw(cut, cut.Rect, drawing, area.Min, draw.Src)
			drawing = cut
		}
	}
	return newInline(drawing, drawing.Rect.Size())
}

// surroundings returns the box around scaled corners, with a margin of most of a cell.
func surroundings(corners sudokuscan.Corners, scale float64) (box image.Rectangle) {
	for _, corner := range corners {
		x, y := int(float64(corner[0])*scale), int(float64(corner[1])*scale)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box.Inset(-box.Dx() / 14)
}

// plain decodes a page of the upload, numbered as a Game's is, with nothing drawn on it.
func (j *job) plain(ctx context.Context, page int) (picture.Page, error) {
	if err := j.pixels.await(ctx, picture.Memory(j.data, plainPixels)); err != nil {
		return picture.Page{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	document, err := picture.Open(ctx, j.data, j.MaxPages)
	if err != nil {
		return picture.Page{}, err
	}
	defer document.Close()
	return document.Decode(ctx, max(page-1, 0), plainPixels)
}

// frame returns the picture on which the user marks the corners, with the size that corners refer to.
func (j *job) frame(ctx context.Context) (*inline, error) {
	page, err := j.plain(ctx, 0)
	if err != nil {
		return nil, err
	}
	return newInline(page.Image, page.Full)
}
