package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"html/template"
	"image"
	"net/http"
	"time"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	// downloadSide leaves a 12 megapixel photo at its full size. A 200 megapixel
	// one would not fit in the server's memory.
	downloadSide = 4096
	screenSide   = 1600    // the longer side of a picture on the page
	plainPixels  = 1 << 20 // the least that the unmarked picture is decoded to
	cropSide     = 96
)

const (
	jpegType = "image/jpeg"
	pngType  = "image/png"
)

var encodings = map[string]picture.Encoding{jpegType: picture.JPEG, pngType: picture.PNG}

// draw marks puzzles of one page on the upload. For typed puzzles it prints the first.
func (j *job) draw(ctx context.Context, puzzles []sudokuscan.Puzzle, show sudokuscan.Show, side int) (*image.RGBA, error) {
	defer j.metrics.timeStage("draw", time.Now())
	if j.result == nil {
		return puzzles[0].Print(ctx, show)
	}
	longer, shorter := max(j.result.Width, j.result.Height), min(j.result.Width, j.result.Height)
	pixels := max(1, min(longer*shorter, side*side*shorter/longer))
	// The decoded picture is shrunk into another, which is then encoded.
	if err := j.pixels.await(ctx, picture.Memory(j.data, pixels)+2*4*int64(pixels)); err != nil {
		return nil, err
	}
	j.result.Puzzles = puzzles
	return j.result.Draw(ctx, sudokuscan.Drawing{Show: show, Page: puzzles[0].Page, MaxSide: side})
}

// pictureReply is a drawing as a file. It is encoded from pixels alone, so it
// has none of the upload's metadata.
func (j *job) pictureReply(ctx context.Context, puzzles []sudokuscan.Puzzle, show sudokuscan.Show, mediaType string) (reply, error) {
	drawing, err := j.draw(ctx, puzzles, show, downloadSide)
	if err != nil {
		return reply{}, err
	}
	defer j.metrics.timeStage("encode", time.Now())
	var file bytes.Buffer
	err = picture.Encode(&file, drawing, encodings[mediaType])
	return reply{status: http.StatusOK, mediaType: mediaType, body: file.Bytes()}, err
}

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
func (j *job) photo(ctx context.Context, a answer, alone bool) (*inline, error) {
	drawing, err := j.draw(ctx, []sudokuscan.Puzzle{a.Puzzle}, shows[a.mode], screenSide)
	if err != nil {
		return nil, err
	}
	if alone && a.Page == 0 {
		area := surroundings(*a.Corners, float64(drawing.Rect.Dx())/float64(j.result.Width)).Intersect(drawing.Rect)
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

// plain decodes a page of the upload, numbered as a Puzzle's is, with nothing drawn on it.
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

// crops returns upright close-ups of a puzzle's 81 cells, laid out as the grid is.
func (j *job) crops(ctx context.Context, p sudokuscan.Puzzle) (*inline, error) {
	page, err := j.plain(ctx, p.Page)
	if err != nil {
		return nil, err
	}
	scale := float64(page.Image.Rect.Dx()) / float64(page.Full.X)
	crops := image.NewRGBA(image.Rect(0, 0, 9*cropSide, 9*cropSide))
	for c := range solver.Cell(len(p.Read)) {
		tile := image.Rect(0, 0, cropSide, cropSide).Add(image.Pt(c.Col(), c.Row()).Mul(cropSide))
		if transform, ok := straightening(p.Outline(c), scale, tile); ok {
			draw.ApproxBiLinear.Transform(crops.SubImage(tile).(*image.RGBA), transform, page.Image, page.Image.Rect, draw.Src, nil)
		}
	}
	return newInline(crops, crops.Rect.Size())
}

// straightening returns the transform that takes a cell's scaled outline to a
// tile. One cell is too small for perspective to matter, so three corners do.
func straightening(outline sudokuscan.Corners, scale float64, tile image.Rectangle) (f64.Aff3, bool) {
	point := func(i int) (x, y float64) { return float64(outline[i][0]) * scale, float64(outline[i][1]) * scale }
	x, y := point(0)
	rightX, rightY := point(1)
	belowX, belowY := point(3)
	area := (rightX-x)*(belowY-y) - (rightY-y)*(belowX-x)
	if area == 0 {
		return f64.Aff3{}, false
	}
	k := float64(tile.Dx()) / area
	a, b, c, d := k*(belowY-y), -k*(belowX-x), -k*(rightY-y), k*(rightX-x)
	return f64.Aff3{a, b, float64(tile.Min.X) - a*x - b*y, c, d, float64(tile.Min.Y) - c*x - d*y}, true
}
