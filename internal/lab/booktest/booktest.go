// Package booktest makes PDFs of puzzles as a publisher would set them: vector
// lines and standard fonts, on A4. It shares no code with the product's own PDF writer.
package booktest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/solver"
)

// All lengths are in points.
const pageWidth, pageHeight, margin = 595.0, 842.0, 24.0

// A Layout says how a page is set.
type Layout struct {
	Puzzles int     // as large as they fit; 0 for a page of text
	Gap     float64 // between the middles of two grids' borders
	Answers bool    // the grids are printed full
}

// A Puzzle is the truth about one grid.
type Puzzle struct {
	Page             int
	Givens, Solution solver.Grid
}

// Make returns a PDF with a page for each layout, and its puzzles in reading order. The seed picks them, the fonts and the lines.
func Make(tb testing.TB, seed uint64, layouts ...Layout) (file []byte, puzzles []Puzzle) {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	pdf := fpdf.New("P", "pt", "A4", "")
	for i, layout := range layouts {
		pdf.AddPage()
		pdf.SetFont("Times", "", 11)
		pdf.Text(margin, margin-8, fmt.Sprint("A book of puzzles, page ", i+1))
		columns, side := layout.arrange()
		look := newStyle(random, side)
		for n := range layout.Puzzles {
			p := Puzzle{Page: i + 1}
			if p.Givens, p.Solution = puzzletest.Proper(random); layout.Answers {
				p.Givens = p.Solution
			}
			left, top := margin+float64(n%columns)*(side+layout.Gap), margin+float64(n/columns)*(side+layout.Gap)
			look.grid(pdf, p.Givens, left, top)
			if puzzles = append(puzzles, p); layout.Gap > 16 {
				pdf.SetFontSize(8)
				pdf.Text(left, top+side+11, fmt.Sprint("No. ", len(puzzles)))
			}
		}
	}
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes(), puzzles
}

// arrange returns the number of columns that makes the grids largest, and their side.
func (l Layout) arrange() (columns int, side float64) {
	fitting := func(length float64, grids int) float64 { return (length-2*margin+l.Gap)/float64(grids) - l.Gap }
	for across := 1; across <= l.Puzzles; across++ {
		if s := min(fitting(pageWidth, across), fitting(pageHeight, (l.Puzzles+across-1)/across)); s > side {
			columns, side = across, s
		}
	}
	return columns, side
}

type style struct {
	cell, thin, heavy, fontSize float64
	font, weight                string
}

func newStyle(random *rand.Rand, side float64) style {
	between := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	cell := side / 9
	thin := min(between(0.25, 0.7), cell/20)
	return style{
		cell: cell, thin: thin, heavy: thin + min(between(0.6, 1.5), cell/10), fontSize: cell * between(0.6, 0.8),
		font: []string{"Helvetica", "Times", "Courier"}[random.IntN(3)], weight: []string{"", "B"}[random.IntN(2)],
	}
}

func (s style) grid(pdf *fpdf.Fpdf, digits solver.Grid, left, top float64) {
	const digitHeight = 0.68 // in font sizes
	pdf.SetLineCapStyle("square")
	for line := range 10 {
		if pdf.SetLineWidth(s.thin); line%3 == 0 {
			pdf.SetLineWidth(s.heavy)
		}
		at := float64(line) * s.cell
		pdf.Line(left+at, top, left+at, top+9*s.cell)
		pdf.Line(left, top+at, left+9*s.cell, top+at)
	}
	pdf.SetFont(s.font, s.weight, s.fontSize)
	for c, digit := range digits {
		if text := fmt.Sprint(digit); digit != 0 {
			pdf.Text(left+(float64(c%9)+0.5)*s.cell-pdf.GetStringWidth(text)/2, top+(float64(c/9)+0.5)*s.cell+digitHeight*s.fontSize/2, text)
		}
	}
}
