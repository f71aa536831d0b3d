package main

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
)

// BenchmarkServeFairness times small requests on two workers, beside eight clients that send slow Killers and PDFs of 20 pages.
func BenchmarkServeFairness(b *testing.B) {
	const duration, hogs = 40 * time.Second, 8
	killer, err := os.ReadFile(corpus.Path(b, "cases/slow-killer.json"))
	orFatal(b, err)
	book, _ := booktest.Make(b, 1, slices.Repeat([]booktest.Layout{{Puzzles: 4, Gap: 20}}, 20)...)
	photo, frames, addr := encodeJPEG(b, enlargedPhoto(b, 1e6)), newLiveLoad(b, 0).frames, freeAddr(b)
	defer startDaemon(b, addr, buildServer(b), "serve", "--addr", addr, "--jobs", "2").watch(b)()

	ctx, stop := context.WithTimeout(b.Context(), duration)
	defer stop()
	var group sync.WaitGroup
	for hog := range hogs {
		group.Go(func() {
			for i := hog; ctx.Err() == nil; i++ {
				_, _ = loadUpload{file: [][]byte{killer, book}[i%2]}.send(ctx, addr) // the Killer times out
			}
		})
	}
	edit := url.Values{"clues": {typed}, "mode": {"check"}}.Encode()
	for name, request := range map[string]struct {
		limit time.Duration
		send  func(i int)
	}{
		"edit":  {time.Second / 2, func(int) { fetch(b, http.MethodGet, addr+"/?"+edit, nil) }},
		"typed": {time.Second / 2, func(int) { fetch(b, http.MethodPost, addr+"/api/v1/solve", []byte(typed)) }},
		"photo": {2 * time.Second, func(int) { fetch(b, http.MethodPost, addr+"/api/v1/solve", photo) }},
		"frame": {time.Second / 2, func(i int) { fetch(b, http.MethodPost, addr+"/api/v1/live?view=camera", frames[i%len(frames)]) }},
	} {
		group.Go(func() {
			var took []time.Duration
			for ; ctx.Err() == nil; time.Sleep(request.limit / 5) {
				start := time.Now()
				request.send(len(took))
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			slow := took[len(took)*99/100]
			if b.ReportMetric(float64(slow.Milliseconds()), name+"-p99-ms"); slow > request.limit {
				b.Errorf("1%% of %d %ss took %v or more", len(took), name, slow)
			}
		})
	}
	group.Wait()
	b.ReportMetric(0, "ns/op")
}

// BenchmarkServeLongestTexts sends JSON and XML that are as long as may be, from several clients at once.
func BenchmarkServeLongestTexts(b *testing.B) {
	const size, clients = 16<<20 - 100, 4
	filled := func(start, each, end string, size int) []byte {
		return slices.Concat([]byte(start), bytes.Repeat([]byte(each), size/len(each)), []byte(end))
	}
	server := startReplica(b, buildServer(b))
	defer server.watch(b)()
	var slowest time.Duration
	for _, text := range [][]byte{
		filled(`{"rules":{"cages":[`, "{},", "{}]}}", size), filled(`{"rules":{"cages":[`, "{},", "{}]}}", 1<<20-100),
		filled(`{`, `"a":"xxxxxxxxxxxxxxxxxx",`, `"b":1}`, size), filled(`{"puzzles":[`, `{"givens":1},`, "{}]}", size),
		filled(`{"puzzles":"`, typed+`\n`, `"}`, size), filled(`{"grid":[`, "0,", "0]}", size), filled("<opensudoku><game ", `a="" `, "/></opensudoku>", size),
	} {
		var group sync.WaitGroup
		start := time.Now()
		for range clients {
			group.Go(func() {
				if status, err := (loadUpload{file: text}).send(b.Context(), server.addr); status/100 != 4 {
					b.Errorf("%.30s: %v", text, err)
				}
			})
		}
		group.Wait()
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowest.Seconds(), "slowest-s")
}
