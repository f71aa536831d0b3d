package job

import (
	"bytes"
	"context"
	"errors"
	"image"
	"net/http"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// downloadSide leaves a 12 megapixel photo at its full size. A 200 megapixel
// one would not fit in the server's memory.
const downloadSide = 4096

var encodings = map[string]picture.Encoding{JPEGType: picture.JPEG, PNGType: picture.PNG}

// Draw marks puzzles of one page on the upload. For typed puzzles it prints the first.
func (j *Job) Draw(ctx context.Context, games []game.Game, show game.Show, side int) (*image.RGBA, error) {
	defer j.Metrics.timeStage("draw", time.Now())
	if j.Reading == nil {
		return games[0].Print(j.Limit(ctx), show)
	}
	longer, shorter := max(j.Reading.Width, j.Reading.Height), min(j.Reading.Width, j.Reading.Height)
	pixels := max(1, min(longer*shorter, side*side*shorter/longer))
	// The decoded picture is shrunk into another, which is then encoded.
	if err := j.awaitPixels(ctx, picture.Memory(j.Data, pixels)+2*4*int64(pixels)); err != nil {
		return nil, err
	}
	j.Reading.Games = games
	return j.Reading.Draw(ctx, sudokuscan.Drawing{Show: show, Page: games[0].Page, MaxSide: side, MayGrow: true})
}

// PictureReply is a drawing as a file. It is encoded from pixels alone, so it
// has none of the upload's metadata.
func (j *Job) PictureReply(ctx context.Context, games []game.Game, show game.Show, mediaType string) (Reply, error) {
	drawing, err := j.Draw(ctx, games, show, downloadSide)
	if err != nil {
		return Reply{}, err
	}
	defer j.Metrics.timeStage("encode", time.Now())
	return EncodePicture(drawing, mediaType)
}

// EncodePicture returns a picture as a file.
func EncodePicture(img *image.RGBA, mediaType string) (Reply, error) {
	var file bytes.Buffer
	err := picture.Encode(&file, img, encodings[mediaType])
	return Reply{Status: http.StatusOK, MediaType: mediaType, Body: file.Bytes()}, err
}

// Decode returns a page of the upload, numbered as a Game's is, with at least so many pixels if it has them.
func (j *Job) Decode(ctx context.Context, number, pixels int) (picture.Page, error) {
	if err := j.awaitPixels(ctx, picture.Memory(j.Data, pixels)); err != nil {
		return picture.Page{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, j.Timeout)
	defer cancel()
	document, err := picture.Open(ctx, j.Data, j.MaxPages)
	if err != nil {
		return picture.Page{}, Undecodable(err)
	}
	defer document.Close()
	if number > document.Pages() {
		return picture.Page{}, failure.New(failure.BadPuzzle, "the file has no page %d", number)
	}
	page, err := document.Decode(ctx, max(number-1, 0), pixels)
	return page, Undecodable(err)
}

// Undecodable passes on why a file cannot be decoded.
func Undecodable(err error) error {
	if bad, ok := errors.AsType[*picture.Error](err); ok {
		return failure.New(failure.CorruptInput, "%s", bad.Message)
	}
	return err
}
