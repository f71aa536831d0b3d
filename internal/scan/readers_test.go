package scan_test

import (
	"os"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// byReader returns a grid as each reader alone, both, and both with the rules read it.
// Tesseract knows no blank, so it takes those from the network.
func byReader(g *scan.Grid) map[string]solver.Grid {
	var tesseract, network, both solver.Grid
	for c, e := range g.Evidence {
		tesseract[c], network[c], both[c] = e.Tesseract*min(e.Network, 1), e.Network, e.Best()
	}
	return map[string]solver.Grid{"tesseract": tesseract, "network": network, "both": both, "rules": solver.Grid(g.Givens.Filled(g.Entries))}
}

func firstPage(b *testing.B, reader *ocr.Reader, path string) scan.Page {
	data, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	document, err := picture.Open(b.Context(), data, 500)
	if err != nil {
		b.Fatal(err)
	}
	defer document.Close()
	page, err := scan.Job{Document: document, Reader: reader, Rules: rules.Classic(), Clock: &scan.Clock{}}.Page(b.Context(), 0)
	if err != nil {
		b.Fatal(err)
	}
	return page
}

// BenchmarkReaders counts the grids that each reader gets exactly.
func BenchmarkReaders(b *testing.B) {
	reader, err := ocr.NewReader()
	if err != nil {
		b.Fatal(err)
	}
	defer reader.Close()
	for _, folder := range []string{"newspaper/val", "handwritten/val", "filled", "wild"} {
		b.Run(folder, func(b *testing.B) {
			samples, err := eval.Samples(corpus.Path(b, "corpus/"+folder))
			if err != nil {
				b.Fatal(err)
			}
			exact := map[string]float64{}
			for _, sample := range samples {
				for _, g := range firstPage(b, reader, sample.Path).Sudokus {
					for name, grid := range byReader(g) {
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
