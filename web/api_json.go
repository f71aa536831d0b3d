package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"

	"github.com/sudokuscan/sudokuscan/internal/report"
)

func (a *apiCall) jsonReply(ctx context.Context, answers []report.Answer) (reply, error) {
	line := report.NewLine(a.name, answers, nil)
	line.Gaps = a.gaps
	out := encodeLine(http.StatusOK, line)
	if a.pictureType == "" {
		return out, nil
	}
	drawn, err := a.drawnReply(ctx, answers, a.pictureType)
	if err != nil {
		return reply{}, err
	}
	out.body = withPicture(out.body, drawn)
	return out, nil
}

func encodeLine(status int, line report.Line) reply {
	body, _ := json.Marshal(line) // no field of a Line can fail to encode
	return reply{status: status, mediaType: jsonType, body: append(body, '\n')}
}

// withPicture adds the field "picture", a data URL, to an encoded line. It makes
// one copy of the picture, which fits in the memory that was lent for drawing it.
// Package json would make several.
func withPicture(line []byte, drawn reply) []byte {
	const end = "\"}\n"
	start := string(bytes.TrimSuffix(line, []byte("}\n"))) + `,"picture":"data:` + drawn.mediaType + ";base64,"
	body := make([]byte, 0, len(start)+base64.StdEncoding.EncodedLen(len(drawn.body))+len(end))
	body = base64.StdEncoding.AppendEncode(append(body, start...), drawn.body)
	return append(body, end...)
}
