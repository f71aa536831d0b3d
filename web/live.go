package web

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A live view posts one frame at a time. A WebSocket would save a little, but an iPhone
// is widely reported to refuse one under a certificate that its user has only waved through.
const livePath = "/api/v1/live"

const (
	maxFrameBytes = 512 << 10
	maxFrameSide  = 1280
)

// postFrame answers one frame of a live view.
func (s *server) postFrame(c *gin.Context) {
	if !s.isTrusted(c.Request) {
		s.refuseRoute(c, http.StatusForbidden, codeForbidden, "live views are only for this server's own page, and for the origins in --cors-origins")
		return
	}
	transfers := lease{pool: s.memory.transfers}
	defer transfers.release()
	file, err := receiveFrame(c, &transfers)
	if err != nil {
		s.interrupt(c, s.failedFrame(c, err))
		return
	}
	out, err := s.answerFrame(c, file)
	if err != nil {
		out = s.failedFrame(c, err)
	}
	s.send(c, out)
}

func (s *server) failedFrame(c *gin.Context, err error) reply {
	status, public := s.explain(c, err)
	s.metrics.frames.WithLabelValues("refused").Inc()
	return encodeLine(status, report.NewLine("", nil, public))
}

func receiveFrame(c *gin.Context, transfers *lease) ([]byte, error) {
	if err := transfers.grow(maxFrameBytes); err != nil {
		return nil, err
	}
	file, err := io.ReadAll(io.LimitReader(c.Request.Body, maxFrameBytes+1))
	switch {
	case err != nil:
		return nil, errors.Join(refusal(sudokuscan.Unreadable, "the frame did not arrive whole; send the next"), err)
	case len(file) > maxFrameBytes:
		return nil, refusal(sudokuscan.TooLarge, "a frame may have at most %d KiB; send smaller ones", maxFrameBytes>>10)
	}
	switch size, err := jpeg.DecodeConfig(bytes.NewReader(file)); {
	case err != nil:
		return nil, refusal(sudokuscan.UnsupportedFormat, "a frame must be a JPEG, sent as the whole body")
	case max(size.Width, size.Height) > maxFrameSide:
		return nil, refusal(sudokuscan.TooLarge, "a frame may be at most %d pixels a side, not %d×%d; send smaller ones", maxFrameSide, size.Width, size.Height)
	}
	return file, nil
}

func (s *server) answerFrame(c *gin.Context, file []byte) (reply, error) {
	ctx, query := c.Request.Context(), c.Request.URL.Query()
	view, err := s.views.enter(ctx, query.Get("view"))
	if err != nil {
		return reply{}, err
	}
	defer s.views.leave(view)
	pixels := lease{pool: s.memory.pixels}
	defer pixels.release()
	if err := pixels.await(ctx, 2*picture.Memory(file, 0)+scanWorkspace); err != nil { // the tracker works on a copy
		return reply{}, err
	}

	start := time.Now()
	frame, err := decodeFrame(ctx, file)
	if err != nil {
		return reply{}, undecodable(err)
	}
	seen, err := view.tracker.Track(ctx, frame)
	if err != nil {
		return reply{}, err
	}
	s.metrics.countFrame(seen.Tracked, start)
	view.note(seen, frame, query.Get("frame"))
	out, err := s.describe(ctx, view, seen, chooseMode(c, query))
	if err != nil {
		return reply{}, err
	}
	return asJSON(out)
}

func decodeFrame(ctx context.Context, file []byte) (*image.RGBA, error) {
	document, err := picture.Open(ctx, file, 1)
	if err != nil {
		return nil, err
	}
	defer document.Close()
	page, err := document.Decode(ctx, 0, 0)
	return page.Image, err
}
