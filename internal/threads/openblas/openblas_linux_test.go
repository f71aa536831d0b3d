package openblas

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestTheProgramKeepsAllItsCores(t *testing.T) {
	allowed := func(pid int) string {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		if err != nil {
			t.Fatal(err)
		}
		return string(regexp.MustCompile(`Cpus_allowed_list:.*`).Find(status))
	}
	if own, inherited := allowed(os.Getpid()), allowed(os.Getppid()); own != inherited {
		t.Errorf("got %q, want %q", own, inherited)
	}
}

func TestLibrariesCountOneCore(t *testing.T) {
	const inChild = "SUDOKUSCAN_TEST_COUNT_CORES"
	if os.Getenv(inChild) != "" {
		fmt.Printf("Go counts %d\n", runtime.NumCPU())
		return
	}
	library := filepath.Join(t.TempDir(), "count_cores.so")
	if output, err := exec.Command("cc", "-shared", "-fPIC", "-o", library, "testdata/count_cores.c").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inChild+"=1", "LD_PRELOAD="+library)
	output, err := child.CombinedOutput()
	if want := fmt.Sprintf("a library counts 1\nGo counts %d\n", runtime.NumCPU()); err != nil || !strings.HasPrefix(string(output), want) {
		t.Errorf("got %q, %v, want %q", output, err, want)
	}
}
