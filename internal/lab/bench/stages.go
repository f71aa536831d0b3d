package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/sudokuscan/sudokuscan"
)

// A profile sums the time of each stage over the photos in which a grid was found.
type profile struct {
	order  []string
	took   map[string]time.Duration
	total  time.Duration
	photos int
}

func (b *bench) stages() error {
	scanner, err := sudokuscan.New(sudokuscan.Config{Workers: 1})
	if err != nil {
		return err
	}
	small, smallErr := profileOf(scanner, b.photos)
	large, largeErr := profileOf(scanner, b.large)
	if err := errors.Join(smallErr, largeErr, scanner.Close()); err != nil {
		return err
	}
	b.row("stage, mean ms\t%d small photos\t%d large photos", small.photos, large.photos)
	for _, name := range small.order {
		b.row("%s\t%.1f\t%.1f", name, small.mean(small.took[name]), large.mean(large.took[name]))
	}
	b.row("whole scan\t%.1f\t%.1f", small.mean(small.total), large.mean(large.total))
	return nil
}

func profileOf(scanner *sudokuscan.Scanner, files []string) (profile, error) {
	p := profile{took: map[string]time.Duration{}}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return p, err
		}
		start := time.Now()
		reading, err := scanner.Read(context.Background(), data)
		if failure, ok := errors.AsType[*sudokuscan.Error](err); ok && failure.Code == sudokuscan.NoGrid {
			continue
		} else if err != nil {
			return p, err
		}
		p.add(reading.Stages, time.Since(start))
	}
	return p, nil
}

func (p *profile) add(stages []sudokuscan.Stage, total time.Duration) {
	p.photos++
	p.total += total
	for _, stage := range stages {
		if !slices.Contains(p.order, stage.Name) {
			p.order = append(p.order, stage.Name)
		}
		p.took[stage.Name] += stage.Took
	}
}

func (p *profile) mean(sum time.Duration) float64 { return milliseconds(sum) / float64(p.photos) }
