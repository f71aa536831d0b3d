package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func runServe(ctx context.Context, stderr io.Writer, args ...string) error {
	command := newServeCommand()
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetErr(stderr)
	command.SetArgs(append([]string{}, args...))
	return command.ExecuteContext(ctx)
}

func TestServeTakesSettingsAndAnswersItsProbe(t *testing.T) {
	t.Setenv("SUDOKUSCAN_ADDR", "127.0.0.1:0")
	t.Setenv("SUDOKUSCAN_MAX_UPLOAD", "3")
	t.Setenv("SUDOKUSCAN_LOG_LEVEL", "overruled by the flag")
	messages, stderr := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() {
		defer stderr.Close()
		done <- runServe(ctx, stderr, "--log-level", "error")
	}()
	line, _ := bufio.NewReader(messages).ReadString('\n')
	_, url, found := strings.Cut(strings.TrimSpace(line), "The page is at ")
	if !found {
		t.Fatalf("the first line is %q", line)
	}

	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), `data-max-upload="3145728"`) {
		t.Error("SUDOKUSCAN_MAX_UPLOAD did not reach the page")
	}
	probe := func() error { return runServe(t.Context(), io.Discard, "--check", "--addr", response.Request.Host) }
	if err := probe(); err != nil {
		t.Errorf("--check on a live server: %v", err)
	}
	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping: %v", err)
	}
	if probe() == nil {
		t.Error("--check passes on a stopped server")
	}
}

func TestServeNamesABadSetting(t *testing.T) {
	for _, c := range []struct{ variable, value, phrase string }{
		{"SUDOKUSCAN_TIMEOUT", "soon", `SUDOKUSCAN_TIMEOUT is "soon"`},
		{"SUDOKUSCAN_LOG_FORMAT", "xml", "text or json"},
		{"SUDOKUSCAN_LOG_LEVEL", "loud", "--log-level"},
		{"SUDOKUSCAN_MEMORY", "100", "at least 512 MiB"},
		{"SUDOKUSCAN_ADDR", "8080", "--addr"},
	} {
		t.Run(c.variable, func(t *testing.T) {
			t.Setenv("SUDOKUSCAN_ADDR", "127.0.0.1:0")
			t.Setenv(c.variable, c.value)
			if err := runServe(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), c.phrase) {
				t.Errorf("err = %v, want %q", err, c.phrase)
			}
		})
	}
}

func TestDirectionsReachThePhone(t *testing.T) {
	interfaces := []net.Addr{&net.IPNet{IP: net.IPv4(127, 0, 0, 1)}, &net.IPNet{IP: net.IPv4(192, 168, 1, 20)}}
	for host, want := range map[string]string{
		"127.0.0.1":    "The page is at http://127.0.0.1:81/\nTo use it from a phone on the same Wi-Fi, run: sudokuscan serve --addr :81\n",
		"::":           "The page is at http://127.0.0.1:81/\nFrom a phone on the same network, open http://192.168.1.20:81/\n",
		"192.168.1.20": "The page is at http://192.168.1.20:81/\n",
	} {
		if got := directions(&net.TCPAddr{IP: net.ParseIP(host), Port: 81}, interfaces); got != want {
			t.Errorf("on %s:\n%s\nwant:\n%s", host, got, want)
		}
	}
}
