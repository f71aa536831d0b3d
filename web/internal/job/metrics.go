package job

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/sudokuscan/sudokuscan/web/internal/admission"
)

// Metrics are what /metrics shows.
type Metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	stages   *prometheus.HistogramVec
	outcomes *prometheus.CounterVec
	frames   *prometheus.CounterVec
}

// NewMetrics also watches a queue, its memory and the number of live views.
func NewMetrics(q *admission.Queue, m *admission.Memory, views func() int64) *Metrics {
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

	gauge("queue_depth", "Requests waiting for a worker.", q.Waiting)
	gauge("workers_busy", "Requests being worked on.", q.Working)
	gauge("transfer_bytes", "Memory lent to uploads and replies.", m.Transfers.Lent)
	gauge("pixel_bytes", "Memory lent to decoding and drawing.", m.Pixels.Lent)
	gauge("live_views", "Cameras being followed.", views)
	return &Metrics{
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

// Handler serves them.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *Metrics) timeStage(name string, start time.Time) {
	m.stages.WithLabelValues(name).Observe(time.Since(start).Seconds())
}

// CountFrame counts a frame of a live view that was "tracked", "read" or "refused".
func (m *Metrics) CountFrame(outcome string) { m.frames.WithLabelValues(outcome).Inc() }

// TimeFrame counts a frame that was worked on.
func (m *Metrics) TimeFrame(outcome string, start time.Time) {
	m.CountFrame(outcome)
	m.timeStage("frame_"+outcome, start)
}

// CountOutcome counts a puzzle by its status, or a failure by its code.
func (m *Metrics) CountOutcome(outcome string) { m.outcomes.WithLabelValues(outcome).Inc() }

// TimeRequest counts a request that has been answered.
func (m *Metrics) TimeRequest(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
}
