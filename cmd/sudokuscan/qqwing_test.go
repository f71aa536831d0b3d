package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/puzzletest"
)

// cpuTime returns the time used by this process, or by the children it has waited for.
func cpuTime(b *testing.B, who int) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(who, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkBesideQQWing compares the CPU time of "solve -j 1", from text to
// text, with that of qqwing, which does not prove a solution to be the only one.
func BenchmarkBesideQQWing(b *testing.B) {
	for _, name := range []string{"17-clue", "top1465", "hardest"} {
		b.Run(name, func(b *testing.B) {
			puzzles := puzzletest.List(b, name)
			text := puzzletest.Lines(puzzles)
			ourStart, theirStart := cpuTime(b, syscall.RUSAGE_SELF), cpuTime(b, syscall.RUSAGE_CHILDREN)
			for b.Loop() {
				var got strings.Builder
				status := callWith(b.Context(), strings.NewReader(text), &got, os.Stderr, "solve", "-j", "1")
				if status != allSolved || got.String() != puzzletest.QQWing(b, puzzles, "--solve", "--one-line") {
					b.Fatal("qqwing finds other solutions")
				}
			}
			ours, theirs := cpuTime(b, syscall.RUSAGE_SELF)-ourStart, cpuTime(b, syscall.RUSAGE_CHILDREN)-theirStart
			b.ReportMetric(float64(ours.Microseconds())/float64(b.N*len(puzzles)), "µs/puzzle")
			b.ReportMetric(float64(theirs.Microseconds())/float64(b.N*len(puzzles)), "qqwing-µs/puzzle")
			b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
		})
	}
}
