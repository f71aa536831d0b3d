package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	stages   *prometheus.HistogramVec
	outcomes *prometheus.CounterVec
	frames   *prometheus.CounterVec
}

func newMetrics(q *queue, m *memory, views *liveViews) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(prometheus.WrapRegistererWithPrefix("sudokuscan_", registry))
	gauge := func(name, help string, value func() int64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	histogram := func(name, help string, labels ...string) *prometheus.HistogramVec {
		buckets := prometheus.ExponentialBuckets(0.001, 2, 16)
		return factory.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}

	gauge("queue_depth", "Requests waiting for a worker.", q.waiting.Load)
	gauge("workers_busy", "Requests being worked on.", func() int64 { return int64(len(q.workers)) })
	gauge("transfer_bytes", "Memory lent to uploads and replies.", m.transfers.lent.Load)
	gauge("pixel_bytes", "Memory lent to decoding and drawing.", m.pixels.lent.Load)
	gauge("live_views", "Cameras being followed.", views.count)
	return &metrics{
		registry: registry,
		requests: histogram("request_seconds", "Time to answer a request.", "route", "code"),
		stages:   histogram("stage_seconds", "Time in each stage of the work.", "stage"),
		outcomes: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "outcomes_total", Help: "Puzzles read, by status, and failed inputs, by error code.",
		}, []string{"outcome"}),
		frames: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "live_frames_total", Help: "Frames of live views that were tracked, read or refused.",
		}, []string{"outcome"}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *metrics) timeStage(name string, start time.Time) {
	m.stages.WithLabelValues(name).Observe(time.Since(start).Seconds())
}

func (m *metrics) countFrame(tracked bool, start time.Time) {
	outcome := "read"
	if tracked {
		outcome = "tracked"
	}
	m.frames.WithLabelValues(outcome).Inc()
	m.timeStage("frame_"+outcome, start)
}

// observe logs and times each request. It leaves out the query, which may hold a puzzle.
func (s *server) observe(c *gin.Context) {
	start := time.Now()
	c.Next()
	took, status, route := time.Since(start), c.Writer.Status(), cmp.Or(c.FullPath(), "other")
	s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())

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
		route == livePath && (status == http.StatusOK || status == statusClientGone):
		return slog.LevelDebug
	}
	return slog.LevelInfo
}
