package main

import (
	"bufio"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/booktest"
	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
)

// BenchmarkBook solves made books with the built command. Run it with -benchtime 1x on an idle machine.
func BenchmarkBook(b *testing.B) {
	program := buildServer(b)
	short, alone, paired := solveBook(b, program, 20, 2), solveBook(b, program, 200, 1), solveBook(b, program, 200, 2)
	firstShare, speedUp, growth := paired.first.Seconds()/paired.whole.Seconds(), alone.whole.Seconds()/paired.whole.Seconds(), float64(paired.peakKiB)/float64(short.peakKiB)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(paired.whole.Seconds(), "seconds")
	b.ReportMetric(float64(paired.peakKiB>>10), "peak-MiB")
	b.ReportMetric(firstShare, "first/whole")
	b.ReportMetric(speedUp, "j1/j2")
	b.ReportMetric(growth, "memory-200/20")
	if firstShare > 1.0/20 || speedUp < 1.7 || growth > 1.2 {
		b.Errorf("got %.3f, %.2f and %.2f, want the first result within 0.05 of the time, a speed-up of 1.7 and at most 1.2 times the memory", firstShare, speedUp, growth)
	}
}

type bookRun struct {
	first, whole time.Duration
	peakKiB      int
}

func solveBook(b *testing.B, program string, pages, jobs int) (run bookRun) {
	b.Helper()
	layouts := make([]booktest.Layout, pages)
	for i := range layouts {
		layouts[i] = booktest.Layout{Puzzles: []int{6, 4, 6, 2}[i%4], Gap: 24}
	}
	file, puzzles := booktest.Make(b, 1, layouts...)
	path := filepath.Join(b.TempDir(), "book.pdf")
	orFatal(b, os.WriteFile(path, file, 0o600))
	command := exec.Command(program, "solve", "--format", "line", "-j", strconv.Itoa(jobs), path)
	stdout, err := command.StdoutPipe()
	orFatal(b, err)
	start := time.Now()
	orFatal(b, command.Start())
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if run.first == 0 {
			run.first = time.Since(start)
		}
		if len(puzzles) > 0 && lines.Text()[:min(81, len(lines.Text()))] == puzzles[0].Solution.String() {
			puzzles = puzzles[1:]
		}
		run.peakKiB = max(run.peakKiB, statusKiB(strconv.Itoa(command.Process.Pid), "VmHWM:"))
	}
	orFatal(b, command.Wait())
	if run.whole = time.Since(start); len(puzzles) > 0 {
		b.Fatalf("a puzzle of page %d was not solved", puzzles[0].Page)
	}
	return run
}

// BenchmarkPrintedSheets has the built command print 10,000 typed puzzles on one core.
func BenchmarkPrintedSheets(b *testing.B) {
	const puzzles = 10_000
	var list strings.Builder
	random := rand.New(rand.NewPCG(1, 0))
	for range puzzles {
		givens, _ := puzzletest.Proper(random)
		list.WriteString(givens.String() + "\n")
	}
	path := filepath.Join(b.TempDir(), "sheets.pdf")
	cmd := exec.Command(buildServer(b), "solve", "-j", "1", "--max-pages", "2000", "-o", path)
	cmd.Stdin = strings.NewReader(list.String())
	start := time.Now()
	orFatal(b, cmd.Run())
	took := time.Since(start)
	file, err := os.Stat(path)
	orFatal(b, err)
	usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds()*1000/puzzles, "ms/puzzle")
	b.ReportMetric(float64(file.Size())/puzzles, "B/puzzle")
	b.ReportMetric(float64(usage.Maxrss>>10), "peak-MiB")
}
