package web

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A job is a request that has been received and has a worker.
type job struct {
	*server
	upload
	pixels  lease
	reading *sudokuscan.Reading // nil unless the upload is a picture that has been read
	gaps    report.Gaps
}

// A reply is a finished answer. It is sent after the worker has been handed
// back, so a slow reader holds up nobody.
type reply struct {
	status    int
	mediaType string
	body      []byte
	header    map[string]string
}

// handle takes a request through its steps: receive, queue, work, send. If one
// fails, it sends what fail makes of the error and the upload so far.
func (s *server) handle(c *gin.Context, work func(context.Context, *job) (reply, error), fail func(upload, error) reply) {
	transfers := lease{pool: s.memory.transfers}
	defer transfers.release()

	in := receiver{server: s, request: c.Request, lease: &transfers, upload: upload{fields: c.Request.URL.Query()}}
	if err := in.receive(); err != nil {
		in.upload.data = nil
		transfers.release() // now, because the client may go on sending for a while
		s.interrupt(c, fail(in.upload, err))
		return
	}
	out, err := s.run(c.Request.Context(), in.upload, work)
	in.upload.data = nil // the reply takes over the upload's memory
	if err == nil {
		err = transfers.grow(max(0, int64(cap(out.body))-transfers.size))
	}
	if err != nil {
		out = fail(in.upload, err)
	}
	s.send(c, out)
}

// run waits for a worker and does the work on it.
func (s *server) run(ctx context.Context, in upload, work func(context.Context, *job) (reply, error)) (out reply, err error) {
	arrived := time.Now()
	if err := s.queue.enter(ctx); err != nil {
		return reply{}, err
	}
	defer s.queue.leave()
	s.metrics.timeStage("queue", arrived)

	j := &job{server: s, upload: in, pixels: lease{pool: s.memory.pixels}}
	defer j.pixels.release()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx, j)
}

// interrupt answers a client that may still be sending. Most stop at that. For
// the others the rest is read, or they would see a reset connection and no reply.
func (s *server) interrupt(c *gin.Context, out reply) {
	_ = http.NewResponseController(c.Writer).EnableFullDuplex()
	c.Header("Connection", "close")
	s.send(c, out)
	c.Writer.Flush()
	// Under overload this is most of the server's work, so it is done in large reads.
	_, _ = bufio.NewReaderSize(c.Request.Body, 64<<10).Discard(2 * int(s.MaxUpload))
}

func (s *server) send(c *gin.Context, out reply) {
	// The client's time to read starts now, however long the work took.
	_ = http.NewResponseController(c.Writer).SetWriteDeadline(time.Now().Add(s.ClientTimeout))
	for name, value := range out.header {
		c.Header(name, value)
	}
	c.Data(out.status, out.mediaType, out.body)
}
