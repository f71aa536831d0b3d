package web

import (
	"context"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// downloadPixels is the least that a download is decoded to. A phone's photo of 12 megapixels keeps its size.
const downloadPixels = 4 << 20

// download sends the upload with the sheet drawn on it, or a printable grid if there is none.
// The script sends the place that it has kept. Without one, the picture is read again.
func (j *job) download(ctx context.Context, m report.Mode) (out reply, err error) {
	s, err := parseSheet(j.fields)
	games, picked := []sudokuscan.Game{{}}, 0
	if err == nil && j.data != nil && !j.fields.Has("place") {
		games, picked, err = j.readAndPick(ctx)
	}
	if err != nil {
		return reply{}, err
	}
	a, err := j.answer(ctx, &s, games[picked], m)
	name := "sudoku.jpg"
	switch {
	case err != nil:
	case s.fault != nil:
		err = a.unsolved
	case j.fields.Has("place"):
		out, err = j.drawInPlace(ctx, a.Game, a.show())
	case j.reading != nil:
		out, err = j.pictureReply(ctx, []sudokuscan.Game{a.Game}, a.show(), jpegType)
	default:
		name = "sudoku.png"
		out, err = j.pictureReply(ctx, []sudokuscan.Game{a.Game}, a.show(), pngType)
	}
	out.header = map[string]string{"Content-Disposition": "attachment; filename=" + name}
	return out, err
}

func (j *job) drawInPlace(ctx context.Context, g sudokuscan.Game, show sudokuscan.Show) (_ reply, err error) {
	if g.Place, err = parsePlace(g.Rules, j.fields.Get("place")); err != nil {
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
	return encodePicture(page.Image, jpegType)
}
