package web

import (
	"bytes"
	"context"
	"image"
	"net/http"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
)

const (
	// downloadSide leaves a 12 megapixel photo at its full size. A 200 megapixel
	// one would not fit in the server's memory.
	downloadSide = 4096
)

const (
	jpegType = "image/jpeg"
	pngType  = "image/png"
)

var encodings = map[string]picture.Encoding{jpegType: picture.JPEG, pngType: picture.PNG}

// draw marks puzzles of one page on the upload. For typed puzzles it prints the first.
func (j *job) draw(ctx context.Context, games []sudokuscan.Game, show sudokuscan.Show, side int) (*image.RGBA, error) {
	defer j.metrics.timeStage("draw", time.Now())
	if j.reading == nil {
		ctx, cancel := context.WithTimeout(ctx, j.Timeout)
		defer cancel()
		return games[0].Print(ctx, show)
	}
	longer, shorter := max(j.reading.Width, j.reading.Height), min(j.reading.Width, j.reading.Height)
	pixels := max(1, min(longer*shorter, side*side*shorter/longer))
	// The decoded picture is shrunk into another, which is then encoded.
	if err := j.pixels.await(ctx, picture.Memory(j.data, pixels)+2*4*int64(pixels)); err != nil {
		return nil, err
	}
	j.reading.Games = games
	return j.reading.Draw(ctx, sudokuscan.Drawing{Show: show, Page: games[0].Page, MaxSide: side})
}

// pictureReply is a drawing as a file. It is encoded from pixels alone, so it
// has none of the upload's metadata.
func (j *job) pictureReply(ctx context.Context, games []sudokuscan.Game, show sudokuscan.Show, mediaType string) (reply, error) {
	drawing, err := j.draw(ctx, games, show, downloadSide)
	if err != nil {
		return reply{}, err
	}
	defer j.metrics.timeStage("encode", time.Now())
	return encodePicture(drawing, mediaType)
}

func encodePicture(img *image.RGBA, mediaType string) (reply, error) {
	var file bytes.Buffer
	err := picture.Encode(&file, img, encodings[mediaType])
	return reply{status: http.StatusOK, mediaType: mediaType, body: file.Bytes()}, err
}
