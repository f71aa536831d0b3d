package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A cost is what one run of a program took.
type cost struct {
	cpu, wall time.Duration
	peakMB    float64
}

// measure runs a program once, with its output thrown away.
func measure(command ...string) (cost, error) {
	cmd := exec.Command(command[0], command[1:]...)
	if command[0] == "tesseract" {
		cmd.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	}
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	start := time.Now()
	err := cmd.Run()
	// A puzzle left unsolved is still a puzzle read.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 && command[1] == "solve" {
		err = nil
	}
	if err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", command[0], err, &complaints)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // macOS counts bytes, the others KiB
	}
	return cost{cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start), peakMB: peak / 1e6}, nil
}

// typical runs a program several times, and returns the run with the median CPU time.
func typical(runs int, command ...string) (cost, error) {
	costs := make([]cost, runs)
	for i := range costs {
		var err error
		if costs[i], err = measure(command...); err != nil {
			return cost{}, err
		}
	}
	slices.SortFunc(costs, func(a, b cost) int { return int(a.cpu - b.cpu) })
	return costs[runs/2], nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
