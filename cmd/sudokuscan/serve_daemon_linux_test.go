package main

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A daemon is a server in a process of its own.
type daemon struct {
	addr string
	cmd  *exec.Cmd
	log  bytes.Buffer // to be read once it has ended
}

func freeAddr(tb testing.TB) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	orFatal(tb, err)
	defer listener.Close()
	return listener.Addr().String()
}

// startDaemon returns once addr answers /healthz.
func startDaemon(tb testing.TB, addr, program string, args ...string) *daemon {
	tb.Helper()
	d := &daemon{addr: addr, cmd: exec.Command(program, args...)}
	d.cmd.Stderr = &d.log
	orFatal(tb, d.cmd.Start())
	stop := func() {
		_ = d.cmd.Process.Signal(syscall.SIGTERM)
		_ = d.cmd.Wait()
	}
	tb.Cleanup(stop)
	for deadline := time.Now().Add(30 * time.Second); checkHealth(tb.Context(), "http", addr) != nil; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			stop()
			tb.Fatalf("%s did not start:\n%s", program, &d.log)
		}
	}
	return d
}

// startNginx runs the documented configuration, with other ports and paths.
func startNginx(tb testing.TB, first, second string) (addr string) {
	tb.Helper()
	if _, err := exec.LookPath("nginx"); err != nil {
		tb.Skip("no nginx on PATH")
	}
	site, err := os.ReadFile("../../docs/nginx.conf")
	orFatal(tb, err)
	addr, folder := freeAddr(tb), tb.TempDir()
	local := strings.NewReplacer("127.0.0.1:8081", first, "127.0.0.1:8082", second, "listen 80", "listen "+addr, "/dev/shm/sudokuscan", "body")
	config := "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;\n" +
		"proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;\n" + local.Replace(string(site)) + "}\n"
	orFatal(tb, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	startDaemon(tb, addr, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	return addr
}
