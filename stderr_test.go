package sudokuscan_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

// The test runs itself again, as a host program that logs all the while that its Scanners start.
func TestNewKeepsTheHostsStandardError(t *testing.T) {
	const asHost = "SUDOKUSCAN_TEST_HOST"
	if os.Getenv(asHost) != "" {
		var started atomic.Bool
		written := make(chan int)
		go func() {
			n := 0
			for ; !started.Load(); n++ {
				fmt.Fprint(os.Stderr, "#")
			}
			written <- n
		}()
		for range 3 {
			newScanner(t)
		}
		started.Store(true)
		fmt.Println("wrote", <-written)
		return
	}
	host := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	var stderr strings.Builder
	host.Env, host.Stderr = append(os.Environ(), asHost+"=1"), &stderr
	out, err := host.Output()
	if want := fmt.Sprintln("wrote", strings.Count(stderr.String(), "#")); err != nil || !strings.HasPrefix(string(out), want) {
		t.Errorf("the host says %q, but what arrived is %q (%v)", out, want, err)
	}
}
