package main

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
)

// BenchmarkServeLive has four cameras send 15 frames a second, beside a client that uploads photos.
func BenchmarkServeLive(b *testing.B) {
	const cameras, duration = 4, 30 * time.Second
	server, photo := startReplica(b, buildServer(b)), solvedUpload(b)
	var views []*liveLoad
	for seed := range uint64(cameras) {
		views = append(views, newLiveLoad(b, seed))
	}
	stopWatching := server.watch(b)
	var group sync.WaitGroup
	var frames, solved atomic.Int64
	for _, view := range views {
		group.Go(func() {
			view.send(b, server.addr, duration)
			frames.Add(view.sent)
			solved.Add(view.solved)
		})
	}
	if refused := sendLoad(b, server.addr, 1, duration, photo); refused > 0 {
		b.Errorf("%d uploads were refused", refused)
	}
	group.Wait()
	stopWatching()
	b.ReportMetric(float64(frames.Load())/cameras/duration.Seconds(), "frames/s/view")
	b.ReportMetric(100*float64(solved.Load())/float64(frames.Load()), "%solved")
}

// BenchmarkServeLiveReplicas kills the replica that follows a camera behind nginx.
func BenchmarkServeLiveReplicas(b *testing.B) {
	program := buildServer(b)
	first, second := startReplica(b, program), startReplica(b, program)
	proxy, view := startNginx(b, first.addr, second.addr), newLiveLoad(b, 0)
	view.send(b, proxy, 2*time.Second)
	for _, replica := range []*daemon{first, second} {
		if bytes.Contains(fetch(b, http.MethodGet, replica.addr+"/metrics", nil), []byte("sudokuscan_live_views 1")) {
			orFatal(b, replica.cmd.Process.Signal(syscall.SIGKILL))
		}
	}
	view.send(b, proxy, 3*time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(view.longestGap.Milliseconds()), "ms-without-answer")
}

// A liveLoad is a camera that shows a made clip, forwards and backwards.
type liveLoad struct {
	name         uint64
	frames       [][]byte
	sent, solved int64
	lastSolved   time.Time
	longestGap   time.Duration // between two answers
}

func newLiveLoad(b *testing.B, seed uint64) *liveLoad {
	b.Helper()
	page, view := new(synth.Maker).Make(seed, synth.Recipe{CellSize: 56, Margin: 1.5}), &liveLoad{name: seed}
	for frame := range page.Film(seed, synth.Filming{Size: image.Pt(640, 480), Frames: 45, Sway: 0.6, Spin: 1, Wear: 0.3}) {
		view.frames = append(view.frames, encodeJPEG(b, frame))
	}
	for _, frame := range slices.Backward(view.frames) {
		view.frames = append(view.frames, frame)
	}
	return view
}

// send posts the present frame at each tick that finds the last one answered, as the page does.
func (l *liveLoad) send(b *testing.B, addr string, duration time.Duration) {
	b.Helper()
	const frameTime = time.Second / 15
	ticks, before := time.Tick(frameTime), l.solved
	for start := time.Now(); time.Since(start) < duration; <-ticks {
		frame := l.frames[int(time.Since(start)/frameTime)%len(l.frames)]
		if l.sent++; bytes.Contains(fetch(b, http.MethodPost, fmt.Sprint(addr, "/api/v1/live?view=camera", l.name), frame), []byte(`"headline":"Solved"`)) {
			if l.solved++; l.solved > 1 {
				l.longestGap = max(l.longestGap, time.Since(l.lastSolved))
			}
			l.lastSolved = time.Now()
		}
	}
	if l.solved == before {
		b.Errorf("view %d is never solved", l.name)
	}
}

// fetch returns the body of a reply, which must be a 200.
func fetch(b *testing.B, method, address string, body []byte) []byte {
	b.Helper()
	request, _ := http.NewRequestWithContext(b.Context(), method, "http://"+address, bytes.NewReader(body)) // the address is well formed
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		b.Error(err)
		return nil
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		b.Errorf("%s: %.200q, %v", response.Status, reply, err)
	}
	return reply
}
