package main

import (
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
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

// answersTo posts through the proxy, checks that nothing is lost, and counts the answers of each replica.
func answersTo(t *testing.T, url string) map[string]int {
	t.Helper()
	answers := map[string]int{}
	for range 8 { // enough for nginx to try each replica several times
		response, err := http.Post(url, "text/plain", strings.NewReader("puzzle"))
		orFatal(t, err)
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		orFatal(t, err)
		replica, whole := strings.CutSuffix(string(body), " puzzle")
		if !whole {
			t.Fatalf("%s: %s", response.Status, body)
		}
		answers[replica]++
	}
	return answers
}

func wantAnswersFrom(t *testing.T, proxy string, replicas ...string) {
	t.Helper()
	answers := answersTo(t, "http://"+proxy+"/api/v1/solve")
	for _, replica := range replicas {
		if answers[replica] == 0 || len(answers) != len(replicas) {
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

func TestNginxKeepsALiveViewOnOneReplicaWhileItLasts(t *testing.T) {
	stops := map[string]func(){}
	for range 2 {
		addr := freeAddr(t)
		stops[addr] = startMockReplica(t, addr)
	}
	replicas := slices.Collect(maps.Keys(stops))
	url := "http://" + startNginx(t, replicas[0], replicas[1]) + "/api/v1/live?view=my-own"
	for range replicas {
		answers := answersTo(t, url)
		if len(answers) != 1 {
			t.Fatalf("the frames are answered by %v", answers)
		}
		for replica := range answers {
			stops[replica]()
		}
	}
}
