package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/pdf"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// GridsPerSheet are printed in two columns on A4.
const GridsPerSheet = 6

// All lengths are in points.
const (
	sheetWidth, sheetHeight = 595.0, 842.0
	gridSide, rowHeight     = 244.0, 256.0 // a grid's figure has a white margin of its own
	gridMargin              = gridSide / 20
	labelHeight             = 6.0 // of its figures
)

// A Picture is a JPEG file, which fills a page of its own shape.
type Picture struct {
	File []byte
	Size image.Point
}

// A Puzzle is a square figure of a puzzle, which is printed with its number and a label.
type Puzzle struct {
	scene.Figure
	Label string
}

// sheets are a section whose pages are laid out here.
type sheets struct {
	*fpdf.Fpdf
	free int // places for a grid on the last page
}

func (s *sheets) write(_ context.Context, w io.Writer) error { return s.Output(w) }

// lastSheets returns the section to go on with.
func (d *Document) lastSheets() *sheets {
	if n := len(d.sections); n > 0 {
		if s, ok := d.sections[n-1].(*sheets); ok {
			return s
		}
	}
	s := &sheets{Fpdf: pdf.New()}
	d.sections = append(d.sections, s)
	return s
}

func (p Picture) addTo(d *Document) {
	s, scale := d.lastSheets(), sheetHeight/float64(max(p.Size.X, p.Size.Y))
	size := fpdf.SizeType{Wd: scale * float64(p.Size.X), Ht: scale * float64(p.Size.Y)}
	s.AddPageFormat("P", size)
	s.free = 0
	name, options := strconv.Itoa(s.PageNo()), fpdf.ImageOptions{ImageType: "JPEG"}
	s.RegisterImageOptionsReader(name, options, bytes.NewReader(p.File))
	s.ImageOptions(name, 0, 0, size.Wd, size.Ht, false, options, 0, "")
}

func (g Puzzle) addTo(d *Document) {
	const rows = GridsPerSheet / 2
	s := d.lastSheets()
	if s.free == 0 {
		s.AddPageFormat("P", fpdf.SizeType{Wd: sheetWidth, Ht: sheetHeight})
		s.free = GridsPerSheet
	}
	place := GridsPerSheet - s.free
	s.free--
	d.printed++
	corner := scene.Pt(sheetWidth/2+float64(place%2-1)*gridSide, (sheetHeight-rows*rowHeight)/2+float64(place/2+1)*rowHeight-gridSide)
	text := typeface.Fitted(fmt.Sprint("No. ", d.printed, " · ", g.Label), (gridSide-2*gridMargin)/labelHeight)
	label := scene.Text(scene.Clue, text, corner.Plus(scene.Pt(gridMargin, -labelHeight/2)), labelHeight)
	label.FromLeft = true
	scale := gridSide / g.Width
	pdf.Paint(s.Fpdf, append(g.Placed(corner.Minus(g.Corner.Times(scale)), scale), label))
}
