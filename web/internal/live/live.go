// Package live follows a puzzle through the frames that a camera posts.
package live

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

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
	"github.com/sudokuscan/sudokuscan/web/internal/page"
)

// Path is where a live view posts one frame at a time. A WebSocket would save a little, but an iPhone
// is widely reported to refuse one under a certificate that its user has only waved through.
const Path = "/api/v1/live"

const (
	maxFrameBytes = 512 << 10
	maxFrameSide  = 1280
)

// PostFrame answers one frame of a live view.
func (l *Views) PostFrame(c *gin.Context) {
	transfers := l.runner.Memory.Transfers.Lease()
	defer transfers.Release()
	file, err := receiveFrame(c, transfers)
	if err != nil {
		l.runner.Interrupt(c, l.failedFrame(c, err))
		return
	}
	out, err := l.answerFrame(c, file)
	if err != nil {
		out = l.failedFrame(c, err)
	}
	l.runner.Send(c, out)
}

func (l *Views) failedFrame(c *gin.Context, err error) job.Reply {
	l.runner.Metrics.CountFrame("refused")
	return l.runner.Failed(c, "", err)
}

func receiveFrame(c *gin.Context, transfers *admission.Lease) ([]byte, error) {
	if err := transfers.Grow(maxFrameBytes); err != nil {
		return nil, err
	}
	file, err := io.ReadAll(io.LimitReader(c.Request.Body, maxFrameBytes+1))
	switch {
	case err != nil:
		return nil, errors.Join(failure.New(failure.Unreadable, "the frame did not arrive whole; send the next"), err)
	case len(file) > maxFrameBytes:
		return nil, failure.New(failure.TooLarge, "a frame may have at most %d KiB; send smaller ones", maxFrameBytes>>10)
	}
	switch size, err := jpeg.DecodeConfig(bytes.NewReader(file)); {
	case err != nil:
		return nil, failure.New(failure.UnsupportedFormat, "a frame must be a JPEG, sent as the whole body")
	case max(size.Width, size.Height) > maxFrameSide:
		return nil, failure.New(failure.TooLarge, "a frame may be at most %d pixels a side, not %d×%d; send smaller ones", maxFrameSide, size.Width, size.Height)
	}
	return file, nil
}

func (l *Views) answerFrame(c *gin.Context, file []byte) (job.Reply, error) {
	ctx, query := c.Request.Context(), c.Request.URL.Query()
	if err := job.OnlyFields(query, "view", "frame", "mode"); err != nil {
		return job.Reply{}, err
	}
	view, err := l.enter(ctx, viewNameOf(c.Request))
	if err != nil {
		return job.Reply{}, err
	}
	defer l.leave(view)
	pixels := l.runner.Memory.Pixels.Lease()
	defer pixels.Release()
	if err := pixels.Await(ctx, 2*picture.Memory(file, 0)+job.ScanWorkspace); err != nil { // the tracker works on a copy
		return job.Reply{}, err
	}

	start := time.Now()
	frame, err := decodeFrame(ctx, file)
	if err != nil {
		return job.Reply{}, job.Undecodable(err)
	}
	seen, err := view.tracker.Track(ctx, frame)
	if err != nil {
		return job.Reply{}, err
	}
	l.runner.Metrics.TimeFrame(map[bool]string{true: "tracked", false: "read"}[seen.Tracked], start)
	view.note(seen, frame, query.Get("frame"))
	out, err := l.describe(ctx, view, seen, page.ChooseMode(c, query))
	if err != nil {
		return job.Reply{}, err
	}
	return job.JSON(http.StatusOK, out), nil
}

func decodeFrame(ctx context.Context, file []byte) (*image.RGBA, error) {
	document, err := picture.Open(ctx, file, 1)
	if err != nil {
		return nil, err
	}
	defer document.Close()
	decoded, err := document.Decode(ctx, 0, 0)
	return decoded.Image, err
}
