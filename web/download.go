package web

import (
	"bytes"
	"context"
	"net/http"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// downloadPixels is the least that a download is decoded to. A phone's photo of 12 megapixels keeps its size.
const downloadPixels = 4 << 20

// download sends the upload with the sheet drawn in its kept place, or a printable grid if it has none.
func (j *job) download(ctx context.Context, m report.Mode) (out reply, err error) {
	s, err := parseSheet(j.fields)
	if err != nil {
		return reply{}, err
	}
	a, err := s.answer(ctx, sudokuscan.Game{}, m)
	if err != nil {
		return reply{}, err
	}
	name := "sudoku.png"
	if j.fields.Has("place") {
		name = "sudoku.jpg"
		out, err = j.drawInPlace(ctx, a.Game, m.Show())
	} else {
		out, err = j.pictureReply(ctx, []sudokuscan.Game{a.Game}, m.Show(), pngType)
	}
	out.header = map[string]string{"Content-Disposition": "attachment; filename=" + name}
	return out, err
}

func (j *job) drawInPlace(ctx context.Context, g sudokuscan.Game, show sudokuscan.Show) (_ reply, err error) {
	if g.Place, err = parsePlace(j.fields.Get("place")); err != nil {
		return reply{}, err
	}
	page, err := j.decode(ctx, j.askedPage(), downloadPixels)
	if err != nil {
		return reply{}, err
	}
	g.Place.Mesh = g.Place.Mesh.Scaled(page.Scale())
	if err := g.Draw(ctx, page.Image, show); err != nil {
		return reply{}, err
	}
	var file bytes.Buffer
	err = picture.Encode(&file, page.Image, picture.JPEG)
	return reply{status: http.StatusOK, mediaType: jpegType, body: file.Bytes()}, err
}
