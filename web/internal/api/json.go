package api

import (
	"bytes"
	"context"
	"encoding/base64"
	"net/http"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func (a *call) jsonReply(ctx context.Context, answers []game.Answer) (job.Reply, error) {
	line := jsoncodec.NewLine(a.Name, answers, nil)
	line.Gaps = a.Gaps
	out := job.JSON(http.StatusOK, line)
	if a.pictureType == "" {
		return out, nil
	}
	drawn, err := a.drawnReply(ctx, answers, a.pictureType)
	if err != nil {
		return job.Reply{}, err
	}
	out.Body = withPicture(out.Body, drawn)
	return out, nil
}

// withPicture adds the field "picture", a data URL, to an encoded line. It makes
// one copy of the picture, which fits in the memory that was lent for drawing it.
// Package json would make several.
func withPicture(line []byte, drawn job.Reply) []byte {
	const end = "\"}\n"
	start := string(bytes.TrimSuffix(line, []byte("}\n"))) + `,"picture":"data:` + drawn.MediaType + ";base64,"
	body := make([]byte, 0, len(start)+base64.StdEncoding.EncodedLen(len(drawn.Body))+len(end))
	body = base64.StdEncoding.AppendEncode(append(body, start...), drawn.Body)
	return append(body, end...)
}
