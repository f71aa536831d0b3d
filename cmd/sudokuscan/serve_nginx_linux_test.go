package main

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

// startMockReplica answers each request with its own address and the request's body.
func startMockReplica(t *testing.T, addr string) (stop func()) {
	t.Helper()
	listener, err := net.Listen("tcp", addr)
	orFatal(t, err)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = io.WriteString(w, addr+" "+string(body))
	})}
	go func() { _ = server.Serve(listener) }()
	stop = func() {
		_ = listener.Close() // the server may not have taken it over yet
		_ = server.Close()
	}
	t.Cleanup(stop)
	return stop
}

// wantAnswersFrom posts through the proxy, and checks that just these replicas answer, and nothing is lost.
func wantAnswersFrom(t *testing.T, proxy string, replicas ...string) {
	t.Helper()
	answers := map[string]int{}
	for range 8 { // enough for nginx to try each replica several times
		response, err := http.Post("http://"+proxy+"/api/v1/solve", "text/plain", strings.NewReader("puzzle"))
		orFatal(t, err)
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		orFatal(t, err)
		if response.StatusCode != http.StatusOK {
			t.Fatalf("with %v up: %s", replicas, response.Status)
		}
		answers[string(body)]++
	}
	for _, replica := range replicas {
		if answers[replica+" puzzle"] == 0 || len(answers) != len(replicas) {
			t.Errorf("with %v up, the answers are %v", replicas, answers)
		}
	}
}

func TestNginxLosesNothingInARollingRestart(t *testing.T) {
	first := freeAddr(t)
	stopFirst := startMockReplica(t, first)
	second := freeAddr(t)
	stopSecond := startMockReplica(t, second)
	proxy := startNginx(t, first, second)
	wantAnswersFrom(t, proxy, first, second)

	stopFirst()
	wantAnswersFrom(t, proxy, second)
	startMockReplica(t, first)

	stopSecond()
	wantAnswersFrom(t, proxy, first)
	startMockReplica(t, second)

	wantAnswersFrom(t, proxy, first, second)
}
