package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

const (
	puzzle   = ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
	solution = "684571329273869451591423678468937215952184763317652984126345897845796132739218546"
)

var classic = rules.Classic()

func digitText(digit uint8) string { return strings.Trim(rules.Digits{digit}.String(), ".") }

// taken is what the script gets for an upload.
type taken struct{ Puzzles []struct{ Sheet storedSheet } }

type storedSheet struct {
	Clues, Entries, Notes string
	Doubts, Revealed      []string
	Place                 json.RawMessage
}

// patience bounds each wait. Only a failing test, or a very busy machine, comes near it.
const patience = 2 * time.Minute

// A testServer is a real server on a loopback port.
type testServer struct {
	*server
	url  string
	stop func() // tells it to stop, and does not wait
}

func start(t *testing.T, config Config) testServer {
	t.Helper()
	return startAt(t, "127.0.0.1:0", config)
}

func startAt(t *testing.T, addr string, config Config) testServer {
	t.Helper()
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Timeout == 0 {
		config.Timeout = patience
	}
	s := must(newServer(config))
	listener := must(net.Listen("tcp", addr))
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- s.serve(ctx, listener) }()
	t.Cleanup(func() {
		http.DefaultClient.CloseIdleConnections()
		if err := <-done; err != nil {
			t.Errorf("serve: %v", err)
		}
		s.close()
	})
	return testServer{server: s, url: "http://" + listener.Addr().String(), stop: stop}
}

// must is for steps that set a test up, and that are not what it tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

type response struct {
	status int
	header http.Header
	body   string
}

func do(request *http.Request) response {
	r, err := http.DefaultClient.Do(request)
	if err != nil {
		return response{body: err.Error()}
	}
	defer r.Body.Close()
	return response{status: r.StatusCode, header: r.Header, body: string(must(io.ReadAll(r.Body)))}
}

func (r response) want(t *testing.T, status int, phrases ...string) {
	t.Helper()
	if r.status != status {
		t.Errorf("status = %d, want %d; body: %.300q", r.status, status, r.body)
	}
	for _, phrase := range phrases {
		if !strings.Contains(r.body, phrase) {
			t.Errorf("no %q in the body: %.600q", phrase, r.body)
		}
	}
}

func (s testServer) get(path string) *http.Request {
	return must(http.NewRequest(http.MethodGet, s.url+path, nil))
}

// raw posts a body as curl's --data-binary does.
func (s testServer) raw(path, body string) *http.Request {
	request := must(http.NewRequest(http.MethodPost, s.url+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

// form posts a file, followed by pairs of field names and values.
func (s testServer) form(path, name, file string, fields ...string) *http.Request {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	must(io.WriteString(must(writer.CreateFormFile("image", name)), file))
	for i := 0; i < len(fields); i += 2 {
		must(io.WriteString(must(writer.CreateFormField(fields[i])), fields[i+1]))
	}
	_ = writer.Close()
	request := s.raw(path, body.String())
	request.Header.Set("Content-Type", writer.FormDataContentType())
	return request
}

func accepting(mediaType string, request *http.Request) *http.Request {
	request.Header.Set("Accept", mediaType)
	return request
}

const images = "../testdata/images/"

func testFile(name string) string { return string(must(os.ReadFile(images + name))) }

// labels returns the clues of a test picture, and their solution.
func labels(name string) (givens, solved solver.Grid) {
	givens = must(solver.Parse(strings.Join(strings.Fields(testFile(name+".givens.txt")), "")))
	solved, _, _ = solver.Solve(context.Background(), givens)
	return givens, solved
}

// inRows returns a grid as the page offers it for copying.
func inRows(g solver.Grid) string {
	var text strings.Builder
	encoder := notation.NewPuzzleEncoder(&text)
	_ = encoder.Encode(notation.Item{Sheet: notation.Sheet{Rules: classic, Givens: g[:], Format: notation.Grid}})
	_ = encoder.Close()
	return text.String()
}
