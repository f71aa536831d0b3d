package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

func (b *bench) ratios() error {
	b.row("work\tms\tyardstick\tms\tratio\tat most\t")
	for _, r := range []struct {
		work, yardstick string
		limit           float64
		compare         func() (ours, theirs time.Duration, err error)
	}{
		{"CPU per small photo", "tesseract --psm 6", 0.1, b.againstTesseract},
		{"CPU per large photo, start-up aside", "djpeg", 3, b.againstDjpeg},
		{"CPU for version", "tesseract --version", 3, b.startUp},
		{"time for a batch with -j 2", "two processes with -j 1", 1 / 0.9, b.scaling},
	} {
		ours, theirs, err := r.compare()
		if err != nil {
			return err
		}
		ratio := ours.Seconds() / theirs.Seconds()
		b.row("%s\t%.1f\t%s\t%.1f\t%.3f\t%.2f\t%s",
			r.work, milliseconds(ours), r.yardstick, milliseconds(theirs), ratio, r.limit, b.verdict(ratio <= r.limit))
	}
	return nil
}

// solve returns the command that solves the files, so many times over.
func (b *bench) solve(jobs int, files []string, times int) []string {
	return append([]string{b.binary, "solve", "-j", strconv.Itoa(jobs)}, slices.Repeat(files, times)...)
}

func (b *bench) againstTesseract() (ours, theirs time.Duration, err error) {
	list := filepath.Join(b.scratch, "photos.txt")
	if err := os.WriteFile(list, []byte(strings.Join(b.photos, "\n")+"\n"), 0o600); err != nil {
		return 0, 0, err
	}
	// The two take turns, so that both meet the machine's slow spells.
	const rounds = 3
	for range rounds {
		solve, solveErr := typical(5, b.solve(1, b.photos, 1)...)
		stock, stockErr := measure("tesseract", list, "-", "--psm", "6")
		if err := errors.Join(solveErr, stockErr); err != nil {
			return 0, 0, err
		}
		ours, theirs = ours+solve.cpu, theirs+stock.cpu
	}
	n := time.Duration(rounds * len(b.photos))
	return ours / n, theirs / n, nil
}

// againstDjpeg takes a short batch from a long one, which cancels the start-up.
func (b *bench) againstDjpeg() (ours, theirs time.Duration, err error) {
	const extraRounds = 3
	short, shortErr := typical(3, b.solve(1, b.large, 1)...)
	long, longErr := typical(3, b.solve(1, b.large, 1+extraRounds)...)
	for _, file := range b.large {
		decode, err := typical(5, "djpeg", file)
		if err != nil {
			return 0, 0, err
		}
		theirs += decode.cpu
	}
	n := time.Duration(len(b.large))
	return (long.cpu - short.cpu) / extraRounds / n, theirs / n, errors.Join(shortErr, longErr)
}

func (b *bench) startUp() (ours, theirs time.Duration, err error) {
	version, versionErr := typical(21, b.binary, "version")
	stock, stockErr := typical(21, "tesseract", "--version")
	return version.cpu, stock.cpu, errors.Join(versionErr, stockErr)
}

// scaling gives the same photos to one process with two workers, and to two with one each.
func (b *bench) scaling() (ours, theirs time.Duration, err error) {
	rounds := max(1, 120/len(b.photos))
	var apart [2]cost
	var errs [2]error
	var both sync.WaitGroup
	for i := range apart {
		both.Go(func() { apart[i], errs[i] = measure(b.solve(1, b.photos, rounds)...) })
	}
	both.Wait()
	together, err := measure(b.solve(2, b.photos, 2*rounds)...)
	return together.wall, max(apart[0].wall, apart[1].wall), errors.Join(err, errs[0], errs[1])
}
