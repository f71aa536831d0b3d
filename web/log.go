package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
	"github.com/sudokuscan/sudokuscan/web/internal/live"
)

// observe logs and times each request. It leaves out the query, which may hold a puzzle.
func (s *server) observe(c *gin.Context) {
	start := time.Now()
	c.Next()
	took, status, route := time.Since(start), c.Writer.Status(), cmp.Or(c.FullPath(), "other")
	s.runner.Metrics.TimeRequest(route, status, took)

	attrs := []any{
		"method", c.Request.Method, "path", c.Request.URL.Path, "status", status,
		"took", took.Round(time.Microsecond), "client", c.RemoteIP(),
	}
	if err := c.Errors.Last(); err != nil {
		attrs = append(attrs, "error", err.Error())
	}
	s.Log.Log(c.Request.Context(), logLevel(route, status), "request", attrs...)
}

func logLevel(route string, status int) slog.Level {
	switch {
	case status == http.StatusInternalServerError:
		return slog.LevelError
	case route == "/healthz" || route == "/readyz" || route == "/metrics" || route == "/assets/*name",
		route == live.Path && (status == http.StatusOK || status == job.StatusClientGone):
		return slog.LevelDebug
	}
	return slog.LevelInfo
}
