package sudokuscan

import (
	"os"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/corpus"
	"github.com/sudokuscan/sudokuscan/internal/eval"
	"github.com/sudokuscan/sudokuscan/solver"
)

// BenchmarkReaders counts the grids that each reader, both, and both with the
// rules read exactly. Tesseract knows no blank, so it takes those from the network.
func BenchmarkReaders(b *testing.B) {
	readers := map[string]func(r *reading, c int) uint8{
		"tesseract": func(r *reading, c int) uint8 { return r.evidence[c].Tesseract * min(r.evidence[c].Network, 1) },
		"network":   func(r *reading, c int) uint8 { return r.evidence[c].Network },
		"both":      func(r *reading, c int) uint8 { return r.evidence[c].Best() },
		"rules":     func(r *reading, c int) uint8 { return r.puzzle.Read[c] },
	}
	for _, folder := range []string{"newspaper/val", "handwritten/val", "filled", "wild"} {
		b.Run(folder, func(b *testing.B) {
			samples, err := eval.Samples(corpus.Path(b, "corpus/"+folder))
			if err != nil {
				b.Fatal(err)
			}
			scanner, err := New(Config{Workers: 1})
			if err != nil {
				b.Fatal(err)
			}
			defer scanner.Close()
			exact := map[string]float64{}
			for _, sample := range samples {
				for _, r := range readingsOf(b, scanner, sample.Path) {
					for name, read := range readers {
						var grid solver.Grid
						for c := range grid {
							grid[c] = read(r, c)
						}
						if slices.Contains(sample.Grids, grid) {
							exact[name]++
						}
					}
				}
			}
			for name, n := range exact {
				b.ReportMetric(n, name)
			}
		})
	}
}

// readingsOf returns what is read on the first page of a file.
func readingsOf(b *testing.B, scanner *Scanner, path string) []*reading {
	b.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	p := &page{scan: &scan{result: &Result{data: data, config: scanner.config}, reader: <-scanner.idle}}
	defer func() { scanner.idle <- p.reader }()
	if p.document, err = p.result.open(b.Context()); err != nil {
		b.Fatal(err)
	}
	defer p.document.Close()
	_, _ = p.read(b.Context()) // a picture without a grid has no readings
	return wantedOf(p.readings)
}
