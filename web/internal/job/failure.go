package job

import (
	"context"
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/web/internal/admission"
)

var (
	errTimeout  = &failure.Error{Code: failure.Timeout, Message: "the work took too long; crop the picture to the puzzle or send a smaller copy"}
	errInternal = &failure.Error{Code: failure.Unreadable, Message: "the server failed on this input; try another copy, or see the server's log"}
)

// The codes of a request that no route takes.
const (
	Forbidden        failure.Code = "forbidden"
	NotFound         failure.Code = "not_found"
	MethodNotAllowed failure.Code = "method_not_allowed"
)

// StatusClientGone is nginx's status for a client that left. It is only ever logged.
const StatusClientGone = 499

var statuses = map[failure.Code]int{
	failure.BadPuzzle:         http.StatusBadRequest,
	failure.CorruptInput:      http.StatusBadRequest,
	failure.Unreadable:        http.StatusBadRequest,
	Forbidden:                 http.StatusForbidden,
	NotFound:                  http.StatusNotFound,
	MethodNotAllowed:          http.StatusMethodNotAllowed,
	failure.TooLarge:          http.StatusRequestEntityTooLarge,
	failure.UnsupportedFormat: http.StatusUnsupportedMediaType,
	failure.NoGrid:            http.StatusUnprocessableEntity,
	failure.Busy:              http.StatusTooManyRequests,
	failure.Timeout:           http.StatusServiceUnavailable,
}

// Refuse answers a request that no route takes.
func (r *Runner) Refuse(c *gin.Context, code failure.Code, message string) {
	r.Send(c, JSON(statuses[code], jsoncodec.NewLine("", nil, &failure.Error{Code: code, Message: message})))
}

// Failed returns the JSON for an error with a file.
func (r *Runner) Failed(c *gin.Context, file string, err error) Reply {
	status, public := r.Explain(c, err)
	return JSON(status, jsoncodec.NewLine(file, nil, public))
}

// Explain returns the HTTP status for an error and what the client may be
// told of it. The error itself goes to the request's log line.
func (r *Runner) Explain(c *gin.Context, err error) (int, *failure.Error) {
	_ = c.Error(err)
	var public *failure.Error
	switch {
	case errors.Is(err, context.Canceled):
		return StatusClientGone, errInternal
	case errors.Is(err, context.DeadlineExceeded):
		public = errTimeout
	case !errors.As(err, &public):
		return http.StatusInternalServerError, errInternal
	}
	r.Metrics.CountOutcome(string(public.Code))
	switch {
	case public.Code == failure.Busy:
		c.Header("Retry-After", "1")
	case public == admission.ErrSlowUpload:
		return http.StatusRequestTimeout, public
	}
	return statuses[public.Code], public
}
