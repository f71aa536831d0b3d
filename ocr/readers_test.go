package ocr_test

import (
	"os"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/eval"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// firstPage returns its reading, and the page at full size.
func firstPage(b *testing.B, reader *ocr.Reader, path string) (scan.Page, *vision.Picture) {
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
	decoded, err := document.Decode(b.Context(), 0, page.Size.X*page.Size.Y)
	if err != nil {
		b.Fatal(err)
	}
	return page, vision.NewPicture(decoded.Image)
}

// exactWithRules returns 1 if the rules make a sure reading of the evidence that equals one of the labels.
func exactWithRules(b *testing.B, cells []evidence.Cell, labels []rules.Digits) float64 {
	v, err := settle.Under(b.Context(), rules.Classic(), cells)
	if err != nil {
		b.Fatal(err)
	}
	if v.Sure && slices.ContainsFunc(labels, func(label rules.Digits) bool { return slices.Equal(label, v.Givens.Filled(v.Entries)) }) {
		return 1
	}
	return 0
}

// BenchmarkReaders counts the grids that are solved and read exactly, with each reader alone and with both.
func BenchmarkReaders(b *testing.B) {
	reader, err := ocr.NewReader()
	if err != nil {
		b.Fatal(err)
	}
	defer reader.Close()
	for _, folder := range []string{"newspaper/val", "handwritten/val", "filled", "wild", "field"} {
		b.Run(folder, func(b *testing.B) {
			samples, err := eval.Samples(corpus.Path(b, "corpus/"+folder))
			if err != nil {
				b.Fatal(err)
			}
			exact := map[string]float64{}
			for _, sample := range samples {
				page, whole := firstPage(b, reader, sample.Path)
				for _, g := range page.Sudokus {
					tesseract, glyphReader, err := reader.Alone(g.Evidence, whole.Cells(g.Mesh))
					if err != nil {
						b.Fatal(err)
					}
					for name, cells := range map[string][]evidence.Cell{"tesseract": tesseract, "glyph-reader": glyphReader, "both": g.Evidence} {
						exact[name] += exactWithRules(b, cells, sample.Grids)
					}
				}
			}
			for name, n := range exact {
				b.ReportMetric(n, name)
			}
		})
	}
}
