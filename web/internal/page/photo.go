package page

import (
	"context"
	"encoding/base64"
	"html/template"
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

const (
	screenSide = 1600 // the longer side of a marked picture on the page
	// The least that an unmarked picture is decoded to, and the same where the page zooms in on one of several puzzles.
	plainPixels, zoomedPixels = 1 << 20, 3 << 20
)

// An inline picture is part of the reply itself, since the server keeps nothing to fetch later.
type inline struct {
	URL    template.URL `json:"href"`
	Width  int          `json:"width"` // at its full size, to which places refer
	Height int          `json:"height"`
	Page   int          `json:"page"`
	Dark   bool         `json:"dark"` // marks on it must be light
}

func newInline(img *image.RGBA, size image.Point, page int) (*inline, error) {
	file, err := job.EncodePicture(img, job.JPEGType)
	if err != nil {
		return nil, err
	}
	url := template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Body))
	return &inline{url, size.X, size.Y, page, IsDark(img)}, nil
}

// IsDark judges a picture by its middle, where the puzzle is likeliest.
func IsDark(img *image.RGBA) bool {
	const samples, dimPaper = 16, 90 // each way; and the grey level of paper in poor light
	var levels []float64
	size := img.Rect.Size()
	for i := range samples * samples {
		at := img.RGBAAt(size.X/4+size.X*(i%samples)/(2*samples), size.Y/4+size.Y*(i/samples)/(2*samples))
		levels = append(levels, float64(color.GrayModel.Convert(at).(color.Gray).Y))
	}
	return stats.Median(levels) < dimPaper
}

// plainPhoto returns a page of the upload with nothing drawn on it, for the script to draw on.
func (j visit) plainPhoto(ctx context.Context, number int, zoomed bool) (*inline, error) {
	pixels := plainPixels
	if zoomed {
		pixels = zoomedPixels
	}
	page, err := j.Decode(ctx, number, pixels)
	if err != nil {
		return nil, err
	}
	return newInline(page.Image, page.Full, number)
}

// markedPhoto draws an answer for the plain form. The puzzle is cut from its surroundings, so that it can be
// read on a phone, unless a hint's caption may lie in them.
func (j visit) markedPhoto(ctx context.Context, a *answer) (*inline, error) {
	drawing, err := j.Draw(ctx, []game.Game{*a.Game}, a.show(), screenSide)
	if err != nil {
		return nil, err
	}
	area := surroundings(a.Place.Corners(), float64(drawing.Rect.Dx())/float64(j.Reading.Width)).Intersect(drawing.Rect)
	if a.Page <= 1 && a.lesson == nil && !area.Empty() { // only the first page's size is known
		cut := image.NewRGBA(image.Rectangle{Max: area.Size()})
		draw.Draw(cut, cut.Rect, drawing, area.Min, draw.Src)
		drawing = cut
	}
	return newInline(drawing, drawing.Rect.Size(), a.Page)
}

// surroundings returns the box around scaled corners, with a margin of most of a cell.
func surroundings(corners geometry.Corners, scale float64) (box image.Rectangle) {
	for _, corner := range corners {
		x, y := int(float64(corner[0])*scale), int(float64(corner[1])*scale)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box.Inset(-box.Dx() / 14)
}
