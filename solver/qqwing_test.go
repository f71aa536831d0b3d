//go:build unix

package solver_test

import (
	"context"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/solver"
)

// microseconds returns the CPU time that this process, or its children, have used.
func microseconds(b *testing.B, who int) float64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(who, &usage); err != nil {
		b.Fatal(err)
	}
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / float64(time.Microsecond)
}

// BenchmarkVariantsBesideQQWing gives the CPU time to build a puzzle's rules and
// solve it, also as a multiple of qqwing's mean on top1465.
func BenchmarkVariantsBesideQQWing(b *testing.B) {
	classics := puzzletest.List(b, "top1465")
	start := microseconds(b, syscall.RUSAGE_CHILDREN)
	puzzletest.QQWing(b, classics, "--solve", "--one-line")
	theirs := (microseconds(b, syscall.RUSAGE_CHILDREN) - start) / float64(len(classics))
	for _, name := range variantLists {
		b.Run(name, func(b *testing.B) {
			puzzles := varianttest.List(b, name)
			start := microseconds(b, syscall.RUSAGE_SELF)
			for b.Loop() {
				solveList(b, puzzles)
			}
			ours := (microseconds(b, syscall.RUSAGE_SELF) - start) / float64(b.N*len(puzzles))
			b.ReportMetric(ours, "µs/puzzle")
			b.ReportMetric(theirs, "qqwing-µs/puzzle")
			b.ReportMetric(ours/theirs, "times-qqwing")
		})
	}
}

// BenchmarkHardestKillers counts those that are finished within 10 seconds each.
func BenchmarkHardestKillers(b *testing.B) {
	puzzles, finished := varianttest.List(b, "hardest-killer"), 0
	for b.Loop() {
		for i, p := range puzzles {
			r := p.Rules(b)
			ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
			solution, outcome, err := solver.Search(ctx, r, p.Givens)
			cancel()
			if err != nil {
				continue
			}
			if finished++; outcome != solver.One || !varianttest.Valid(r, p.Givens, solution) {
				b.Logf("line %d gives %v with outcome %v", i+1, solution, outcome)
			}
		}
	}
	b.ReportMetric(float64(finished)/float64(b.N), "finished")
	b.ReportMetric(float64(len(puzzles)), "puzzles")
}
