package page

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// downloadPixels is the least that a download is decoded to. A phone's photo of 12 megapixels keeps its size.
const downloadPixels = 4 << 20

// download sends the upload with the game drawn on it, or a printable grid if there is none.
// The script sends the place that it has kept. Without one, the picture is read again.
func (j visit) download(ctx context.Context, m game.Mode) (out job.Reply, err error) {
	f, err := parseForm(j.Fields, m)
	if err == nil {
		err = f.edit(f.typed...)
	}
	if err != nil {
		return job.Reply{}, err
	}
	if j.Data != nil && !j.Fields.Has("place") {
		games, picked, err := j.readAndPick(ctx)
		if err != nil {
			return job.Reply{}, err
		}
		f.Page, f.Place = games[picked].Page, games[picked].Place
	}
	a, err := f.answer(ctx, m, j.Limit)
	name := "sudoku.jpg"
	switch {
	case err != nil:
	case j.Fields.Has("place"):
		out, err = j.drawInPlace(ctx, *a.Game, a.show())
	case j.Reading != nil:
		out, err = j.PictureReply(ctx, []game.Game{*a.Game}, a.show(), job.JPEGType)
	default:
		name = "sudoku.png"
		out, err = j.PictureReply(ctx, []game.Game{*a.Game}, a.show(), job.PNGType)
	}
	out.Header = map[string]string{"Content-Disposition": "attachment; filename=" + name}
	return out, err
}

func (j visit) drawInPlace(ctx context.Context, g game.Game, show game.Show) (_ job.Reply, err error) {
	if g.Place, err = parsePlace(g.Rules, j.Fields.Get("place")); err != nil {
		return job.Reply{}, err
	}
	page, err := j.Decode(ctx, j.askedPage(), downloadPixels)
	if err != nil {
		return job.Reply{}, err
	}
	if err := (game.Photo{Image: page.Image, Scale: page.Scale(), HintTime: j.Timeout, MayGrow: true}).Draw(ctx, []game.Game{g}, show); err != nil {
		return job.Reply{}, err
	}
	return job.EncodePicture(page.Image, job.JPEGType)
}
