package main

import (
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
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

// BenchmarkVariantsBesideQQWing gives the CPU time of "solve -j 1" for a typed variant, from
// JSON to text, as a multiple of what qqwing takes for a classic of top1465.
func BenchmarkVariantsBesideQQWing(b *testing.B) {
	classics := puzzletest.List(b, "top1465")
	yardstick := cpuTime(b, syscall.RUSAGE_CHILDREN, func() { puzzletest.QQWing(b, classics, "--solve", "--one-line") }) / time.Duration(len(classics))
	b.Run("mixed", func(b *testing.B) {
		var each []float64
		for line := range strings.Lines(string(must(os.ReadFile(corpus.Path(b, "puzzles/variant/mixed.jsonl"))))) {
			took := cpuTime(b, syscall.RUSAGE_SELF, func() {
				if callWith(b.Context(), strings.NewReader(line), io.Discard, os.Stderr, "solve", "-j", "1", "--timeout", "1m") != allSolved {
					b.Fatal("not every puzzle has one solution")
				}
			})
			each = append(each, float64(took)/float64(yardstick))
		}
		slices.Sort(each)
		for metric, rank := range map[string]int{"median": len(each) / 2, "third": len(each) - 3, "second": len(each) - 2, "slowest": len(each) - 1} {
			b.ReportMetric(each[rank], metric+"-×qqwing")
		}
	})
	for _, name := range variantLists {
		b.Run(name, func(b *testing.B) {
			path := corpus.Path(b, "puzzles/variant/"+name+".jsonl")
			var solutions strings.Builder
			took := cpuTime(b, syscall.RUSAGE_SELF, func() {
				for b.Loop() {
					if callWith(b.Context(), nil, &solutions, os.Stderr, "solve", "-j", "1", path) != allSolved {
						b.Fatal("not every puzzle has one solution")
					}
				}
			})
			each := took / time.Duration(strings.Count(solutions.String(), "\n"))
			b.ReportMetric(float64(each.Microseconds()), "µs/puzzle")
			b.ReportMetric(float64(each)/float64(yardstick), "×qqwing")
		})
	}
}
