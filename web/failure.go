package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

var (
	errBusy       = &sudokuscan.Error{Code: sudokuscan.Busy, Message: "the server is busy; try again in a moment"}
	errTimeout    = &sudokuscan.Error{Code: sudokuscan.Timeout, Message: "the work took too long; crop the picture to the puzzle or send a smaller copy"}
	errSlowUpload = &sudokuscan.Error{Code: sudokuscan.Timeout, Message: "the upload took too long; send a smaller copy or use a faster connection"}
	errInternal   = &sudokuscan.Error{Code: sudokuscan.Unreadable, Message: "the server failed on this input; try another copy, or see the server's log"}
)

// The codes of a request that no route takes.
const (
	codeForbidden        sudokuscan.Code = "forbidden"
	codeNotFound         sudokuscan.Code = "not_found"
	codeMethodNotAllowed sudokuscan.Code = "method_not_allowed"
)

// statusClientGone is nginx's status for a client that left. It is only ever logged.
const statusClientGone = 499

var statuses = map[sudokuscan.Code]int{
	sudokuscan.BadPuzzle:         http.StatusBadRequest,
	sudokuscan.CorruptInput:      http.StatusBadRequest,
	sudokuscan.Unreadable:        http.StatusBadRequest,
	sudokuscan.TooLarge:          http.StatusRequestEntityTooLarge,
	sudokuscan.UnsupportedFormat: http.StatusUnsupportedMediaType,
	sudokuscan.NoGrid:            http.StatusUnprocessableEntity,
	sudokuscan.Busy:              http.StatusTooManyRequests,
	sudokuscan.Timeout:           http.StatusServiceUnavailable,
}

func refusal(code sudokuscan.Code, format string, args ...any) error {
	return &sudokuscan.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (s *server) notFound(c *gin.Context) {
	s.refuseRoute(c, http.StatusNotFound, codeNotFound, "there is nothing at this path; /api/v1/openapi.yaml lists the routes")
}

func (s *server) methodNotAllowed(c *gin.Context) {
	allowed := c.Writer.Header().Get("Allow") // the router has set it
	s.refuseRoute(c, http.StatusMethodNotAllowed, codeMethodNotAllowed, "this path takes only "+allowed)
}

func (s *server) refuseRoute(c *gin.Context, status int, code sudokuscan.Code, message string) {
	s.send(c, encodeLine(status, report.NewLine("", nil, &sudokuscan.Error{Code: code, Message: message})))
}

// explain returns the HTTP status for an error and what the client may be
// told of it. The error itself goes to the request's log line.
func (s *server) explain(c *gin.Context, err error) (int, *sudokuscan.Error) {
	_ = c.Error(err)
	var public *sudokuscan.Error
	switch {
	case errors.Is(err, context.Canceled):
		return statusClientGone, errInternal
	case errors.Is(err, context.DeadlineExceeded):
		public = errTimeout
	case !errors.As(err, &public):
		return http.StatusInternalServerError, errInternal
	}
	s.metrics.outcomes.WithLabelValues(string(public.Code)).Inc()
	switch {
	case public.Code == sudokuscan.Busy:
		c.Header("Retry-After", "1")
	case public == errSlowUpload:
		return http.StatusRequestTimeout, public
	}
	return statuses[public.Code], public
}
