// Package job takes a request through its steps, and reads and draws its upload. The API and the page are built on it.
package job

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
)

// Limits are those of the server's settings that bear on one request.
type Limits struct {
	MaxUpload     int64
	MaxPages      int
	Timeout       time.Duration // for one picture, page or text
	ClientTimeout time.Duration
}

// A Runner has what all requests share.
type Runner struct {
	Limits
	Scanner *sudokuscan.Scanner
	Queue   *admission.Queue
	Memory  *admission.Memory
	Metrics *Metrics
}

// A Job is a request that has been received and has a worker.
type Job struct {
	*Runner
	admission.Upload
	Reading *sudokuscan.Reading // nil unless the upload is a picture that has been read
	Gaps    failure.Gaps

	turn   *admission.Turn
	pixels *admission.Lease
}

// Limit returns a context in which to solve or reason for the server's time limit. It lets other requests work meanwhile.
func (j *Job) Limit(ctx context.Context) context.Context { return j.turn.Limit(ctx, j.Timeout) }

// awaitPixels gets the memory for a picture, a page or a text, and lets other requests work first.
func (j *Job) awaitPixels(ctx context.Context, n int64) error {
	if j.pixels.TryEveryday(n) {
		return j.turn.Yield(ctx)
	}
	return j.turn.Away(ctx, func() error { return j.pixels.Await(ctx, n) })
}

// A Reply is a finished answer. It is sent after the worker has been handed
// back, so a slow reader holds up nobody.
type Reply struct {
	Status    int
	MediaType string
	Body      []byte
	Header    map[string]string
}

// The types of reply.
const (
	JSONType = "application/json"
	TextType = "text/plain"
	JPEGType = "image/jpeg"
	PNGType  = "image/png"
)

// JSON returns a value as a reply.
func JSON(status int, value any) Reply {
	body, _ := json.Marshal(value) // no field of a reply can fail to encode
	return Reply{Status: status, MediaType: JSONType, Body: append(body, '\n')}
}

// Work is what a route does on its worker.
type Work func(context.Context, *Job) (Reply, error)

// Handle takes a request through its steps: receive, queue, work, send. If one
// fails, it sends what fail makes of the error and the upload so far.
func (r *Runner) Handle(c *gin.Context, work Work, fail func(admission.Upload, error) Reply) {
	transfers := r.Memory.Transfers.Lease()
	defer transfers.Release()
	in, err := r.Queue.Receive(c.Request, transfers, r.MaxUpload)
	if err != nil {
		transfers.Release() // now, because the client may go on sending for a while
		r.Interrupt(c, fail(in, err))
		return
	}
	out, err := r.Run(c.Request.Context(), in, work)
	in.Data = nil // the reply takes over the upload's memory
	if err == nil {
		err = transfers.GrowTo(int64(cap(out.Body)))
	}
	if err != nil {
		out = fail(in, err)
	}
	r.Send(c, out)
}

// Run waits for a worker and does the work on it.
func (r *Runner) Run(ctx context.Context, in admission.Upload, work Work) (out Reply, err error) {
	arrived := time.Now()
	turn, err := r.Queue.Take(ctx)
	if err != nil {
		return Reply{}, err
	}
	defer turn.End()
	r.Metrics.timeStage("queue", arrived)

	j := &Job{Runner: r, Upload: in, turn: turn, pixels: r.Memory.Pixels.Lease()}
	defer j.pixels.Release()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx, j)
}

// Interrupt answers a client that may still be sending. Most stop at that. For
// the others the rest is read, or they would see a reset connection and no reply.
func (r *Runner) Interrupt(c *gin.Context, out Reply) {
	_ = http.NewResponseController(c.Writer).EnableFullDuplex()
	c.Header("Connection", "close")
	r.Send(c, out)
	c.Writer.Flush()
	// Under overload this is most of the server's work, so it is done in large reads.
	_, _ = bufio.NewReaderSize(c.Request.Body, 64<<10).Discard(2 * int(r.MaxUpload))
}

// Send answers a client.
func (r *Runner) Send(c *gin.Context, out Reply) {
	// The client's time to read starts now, however long the work took.
	_ = http.NewResponseController(c.Writer).SetWriteDeadline(time.Now().Add(r.ClientTimeout))
	for name, value := range out.Header {
		c.Header(name, value)
	}
	c.Data(out.Status, out.MediaType, out.Body)
}
