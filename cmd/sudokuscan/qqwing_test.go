package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
)

// cpuTime returns the time that this process, or its children, use during work.
func cpuTime(b *testing.B, who int, work func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(who, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	return used() - before
}

// BenchmarkBesideQQWing compares the CPU time of "solve -j 1", from text to
// text, with that of qqwing, which does not prove a solution to be the only one.
func BenchmarkBesideQQWing(b *testing.B) {
	for _, name := range []string{"17-clue", "top1465", "hardest"} {
		b.Run(name, func(b *testing.B) {
			puzzles := puzzletest.List(b, name)
			text := puzzletest.Lines(puzzles)
			var ours, theirs time.Duration
			for b.Loop() {
				var got strings.Builder
				var want string
				ours += cpuTime(b, syscall.RUSAGE_SELF, func() {
					callWith(b.Context(), strings.NewReader(text), &got, os.Stderr, "solve", "-j", "1")
				})
				theirs += cpuTime(b, syscall.RUSAGE_CHILDREN, func() {
					want = puzzletest.QQWing(b, puzzles, "--solve", "--one-line")
				})
				if got.String() != want {
					b.Fatal("qqwing finds other solutions")
				}
			}
			b.ReportMetric(float64(ours.Microseconds())/float64(b.N*len(puzzles)), "µs/puzzle")
			b.ReportMetric(float64(theirs.Microseconds())/float64(b.N*len(puzzles)), "qqwing-µs/puzzle")
			b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
		})
	}
}
