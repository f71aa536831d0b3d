package web

import (
	"bufio"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/web/internal/admission"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// occupy takes the server's only worker, and returns a function that frees it.
func (s testServer) occupy(t *testing.T) func() {
	t.Helper()
	if err := s.runner.Queue.Enter(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s.runner.Queue.Leave
}

// enqueue sends a request, and returns once it waits in the queue.
func (s testServer) enqueue(t *testing.T, request *http.Request) <-chan response {
	t.Helper()
	replies := make(chan response, 1)
	go func() { replies <- do(request) }()
	eventually(t, "the request is queued", func() bool { return s.runner.Queue.Waiting() == 1 })
	return replies
}

// announce opens a request that promises a body and sends only its start.
func (s testServer) announce(t *testing.T, length int) net.Conn {
	t.Helper()
	conn := must(net.Dial("tcp", strings.TrimPrefix(s.url, "http://")))
	t.Cleanup(func() { _ = conn.Close() })
	must(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n123", solvePath, length))
	return conn
}

func statusLine(conn net.Conn) string {
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	line, _ := bufio.NewReader(conn).ReadString('\n')
	return line
}

func TestFullQueueIs429(t *testing.T) {
	s := start(t, Config{Workers: 1, Queue: 1})
	free := s.occupy(t)
	queued := s.enqueue(t, s.raw(solvePath, puzzle))

	s.described(t, s.raw(solvePath, puzzle)).want(t, 429, `"busy"`)
	s.described(t, s.form(solvePath, "large.jpg", strings.Repeat(" ", 30<<20))).want(t, 429, `"busy"`)
	if got := statusLine(s.announce(t, 30<<20)); !strings.Contains(got, " 429 ") {
		t.Errorf("a client that has only begun got %q, want 429", got)
	}
	deaf := s.announce(t, 30<<20) // like a browser, it sends everything before it listens
	if _, err := deaf.Write(make([]byte, 30<<20-3)); err != nil || !strings.Contains(statusLine(deaf), " 429 ") {
		t.Errorf("a client that sends to the end got no 429: %v", err)
	}
	do(s.form("/", "a.jpg", strings.Repeat(" ", 1<<20), "text", "my typing")).want(t, 429, "The server is busy", "my typing")
	do(s.get("/healthz")).want(t, 200)
	do(s.get("/metrics")).want(t, 200, "sudokuscan_queue_depth 1", "sudokuscan_workers_busy 1", `outcome="busy"} 5`)

	free()
	(<-queued).want(t, 200, solution)
}

func TestClientThatLeavesFreesItsPlace(t *testing.T) {
	s := start(t, Config{Workers: 1, Queue: 1})
	defer s.occupy(t)()
	ctx, leave := context.WithCancel(t.Context())
	s.enqueue(t, s.form(solvePath, "p.txt", puzzle).WithContext(ctx))
	leave()
	eventually(t, "its place and memory are free", func() bool { return s.runner.Queue.Waiting()+s.runner.Memory.Transfers.Lent() == 0 })
	eventually(t, "it is counted as gone", func() bool { return strings.Contains(do(s.get("/metrics")).body, `code="499"`) })
}

func TestUploadsShareABudget(t *testing.T) {
	s := start(t, Config{})
	others := s.runner.Memory.Transfers.Lease()
	if err := others.Grow(127 << 20); err != nil {
		t.Fatal(err)
	}
	padded := puzzle + strings.Repeat("\n", 2<<20)
	do(s.raw(solvePath, padded)).want(t, 429)
	do(s.raw(solvePath, puzzle)).want(t, 200)
	others.Release()
	do(s.raw(solvePath, padded)).want(t, 200)
}

// Package http would put a file of this size in the temporary folder.
func TestUploadNeedsNoDisk(t *testing.T) {
	s := start(t, Config{})
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "missing"))
	_, solved := labels("newspaper")
	do(s.form(solvePath, "motion.jpg", testFile("newspaper.jpg")+strings.Repeat(" ", 40<<20))).want(t, 200, solved.String())
}

func TestPromisedBytesTakeNoMemory(t *testing.T) {
	s := start(t, Config{Workers: 1, Queue: 1})
	s.announce(t, 60<<20)
	eventually(t, "the upload has begun", func() bool { return s.runner.Memory.Transfers.Lent() > 0 })
	if lent := s.runner.Memory.Transfers.Lent(); lent > 64<<10 {
		t.Errorf("three bytes hold %d", lent)
	}
	do(s.raw(solvePath, puzzle)).want(t, 200)
}

func TestUploadPastTheLimitIsRefusedUnread(t *testing.T) {
	s := start(t, Config{ClientTimeout: 2 * patience})
	if got := statusLine(s.announce(t, 65<<20)); !strings.Contains(got, " 413 ") {
		t.Errorf("got %q, want 413", got)
	}
}

func TestSlowUploadIs408(t *testing.T) {
	s := start(t, Config{ClientTimeout: time.Second})
	if got := statusLine(s.announce(t, 100)); !strings.Contains(got, " 408 ") {
		t.Errorf("got %q, want 408", got)
	}
}

func TestStopFinishesWhatIsUnderWay(t *testing.T) {
	s := start(t, Config{Workers: 1})
	free := s.occupy(t)
	queued := s.enqueue(t, s.raw(solvePath, puzzle))
	s.stop()
	eventually(t, "new connections are refused", func() bool { return do(s.get("/healthz")).status == 0 })
	free()
	(<-queued).want(t, 200, solution)
}

func TestStoppingServerIsNotReadyButAnswers(t *testing.T) {
	s := start(t, Config{})
	s.stopping.Store(true)
	s.described(t, s.get("/readyz")).want(t, 503)
	do(s.raw(solvePath, puzzle)).want(t, 200)
}

func TestPanicCostsOneRequest(t *testing.T) {
	s := start(t, Config{Workers: 1})
	_, err := s.runner.Run(t.Context(), admission.Upload{}, func(context.Context, *job.Job) (job.Reply, error) { panic("a bug") })
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("err = %v, want the panic", err)
	}
	do(s.raw(solvePath, puzzle)).want(t, 200)
}

func TestLogsAndMetricsFollowARequest(t *testing.T) {
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	s := start(t, Config{Log: slog.New(slog.NewTextHandler(log, nil))})
	do(s.get("/healthz"))
	do(s.get("/?clues=" + puzzle))
	do(s.raw(solvePath, testFile("newspaper.jpg")))
	do(s.get("/forged%0Alevel=ERROR"))

	var text string
	eventually(t, "three requests are logged", func() bool {
		text = string(must(os.ReadFile(log.Name())))
		return strings.Count(text, "msg=request") == 3
	})
	if !strings.Contains(text, "method=POST path=/api/v1/solve status=200") || strings.Contains(text, puzzle) || strings.Count(text, "\n") != 3 {
		t.Errorf("want a line a request, without probes or puzzles:\n%s", text)
	}
	do(s.get("/metrics")).want(t, 200,
		`sudokuscan_outcomes_total{outcome="solved"} 1`,
		`sudokuscan_stage_seconds_count{stage="decode"} 1`,
		`sudokuscan_request_seconds_count{code="404",route="other"} 1`)
}

func TestAssetsAreCachedUntilTheyChange(t *testing.T) {
	s := start(t, Config{})
	first := do(s.get("/assets/app.js"))
	if got := first.header.Get("Content-Type"); !strings.Contains(got, "javascript") {
		t.Errorf("Content-Type = %q", got)
	}
	again := s.get("/assets/app.js")
	again.Header.Set("If-None-Match", first.header.Get("ETag"))
	do(again).want(t, 304)
	do(s.get("/assets/")).want(t, 404)
	do(s.get("/assets/../templates/page.html")).want(t, 404)
	do(s.get(solvePath)).want(t, 405)
}

func TestServeRefusesBadSettings(t *testing.T) {
	for phrase, config := range map[string]Config{
		"negative":         {Queue: -1},
		"-1s":              {Timeout: -time.Second},
		"at least 512 MiB": {Memory: 100 << 20},
		"not 65 MiB":       {MaxUpload: 65 << 20},
	} {
		err := Serve(t.Context(), must(net.Listen("tcp", "127.0.0.1:0")), config)
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%+v: %v, want %q", config, err, phrase)
		}
	}
}
