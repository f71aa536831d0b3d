package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/certificate"
)

func runServe(ctx context.Context, stderr io.Writer, args ...string) error {
	command := newServeCommand()
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetErr(stderr)
	command.SetArgs(append([]string{}, args...))
	return command.ExecuteContext(ctx)
}

// startServe runs the command until the test ends or stop is called, and returns the address that it prints.
func startServe(t *testing.T, args ...string) (url string, stop func()) {
	t.Helper()
	messages, stderr := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() {
		defer stderr.Close()
		done <- runServe(ctx, stderr, append(args, "--log-level", "error")...)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Errorf("serve: %v", err)
		}
	})
	t.Cleanup(stop)
	line, _ := bufio.NewReader(messages).ReadString('\n')
	_, url, found := strings.Cut(strings.TrimSpace(line), "The page is at ")
	if !found {
		t.Fatalf("the first line is %q", line)
	}
	return url, stop
}

func TestServeTakesSettingsAndAnswersItsProbe(t *testing.T) {
	t.Setenv("SUDOKUSCAN_ADDR", "127.0.0.1:0")
	t.Setenv("SUDOKUSCAN_MAX_UPLOAD", "3")
	t.Setenv("SUDOKUSCAN_LOG_LEVEL", "overruled by the flag")
	url, stop := startServe(t)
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
	if probe() == nil {
		t.Error("--check passes on a stopped server")
	}
}

// trusting returns a client that accepts only the certificate in a file.
func trusting(t *testing.T, path string) *http.Client {
	t.Helper()
	file, err := os.ReadFile(path)
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(file) {
		t.Fatalf("no certificate in %s: %v", path, err)
	}
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
}

func TestServeSpeaksHTTPS(t *testing.T) {
	t.Setenv("SUDOKUSCAN_ADDR", "127.0.0.1:0")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	kept, _ := certificate.Path() // without it there is nothing to trust
	var client *http.Client
	for _, args := range [][]string{{"--tls"}, {"--tls"}, {"--tls-cert", kept, "--tls-key", kept}} {
		url, stop := startServe(t, args...)
		if client == nil {
			client = trusting(t, kept)
		}
		response, err := client.Get(url)
		if err != nil {
			t.Fatalf("with %v: %v", args, err)
		}
		if _ = response.Body.Close(); response.TLS == nil || response.StatusCode != http.StatusOK {
			t.Errorf("with %v, %s answers %s", args, url, response.Status)
		}
		if err := runServe(t.Context(), io.Discard, append(args, "--check", "--addr", response.Request.Host)...); err != nil {
			t.Errorf("--check with %v: %v", args, err)
		}
		stop()
	}
	if err := runServe(t.Context(), io.Discard, "--tls-cert", "missing.pem", "--tls-key", kept); err == nil || !strings.Contains(err.Error(), "missing.pem") {
		t.Errorf("with a missing certificate: %v", err)
	}
}

func TestServeNamesABadSetting(t *testing.T) {
	for _, c := range []struct{ variable, value, phrase string }{
		{"SUDOKUSCAN_TIMEOUT", "soon", `SUDOKUSCAN_TIMEOUT is "soon"`},
		{"SUDOKUSCAN_LOG_FORMAT", "xml", "text or json"},
		{"SUDOKUSCAN_LOG_LEVEL", "loud", "--log-level"},
		{"SUDOKUSCAN_MEMORY", "100", "at least 512 MiB"},
		{"SUDOKUSCAN_ADDR", "8080", "--addr"},
		{"SUDOKUSCAN_TLS", "yes please", `SUDOKUSCAN_TLS is "yes please"`},
		{"SUDOKUSCAN_TLS_KEY", "key.pem", "go together"},
		{"SUDOKUSCAN_LIVE_VIEWS", "-1", "live views (-1)"},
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
