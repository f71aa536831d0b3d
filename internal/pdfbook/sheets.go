package pdfbook

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/pdf"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// A Paper is a width and a height. All lengths are in points.
type Paper = fpdf.SizeType

// The papers for typed puzzles.
var (
	A4     = Paper{Wd: 595, Ht: 842}
	Letter = Paper{Wd: 612, Ht: 792}
)

// MostGrids fit on a sheet.
const MostGrids = 6

const (
	sheetMargin = 37.0
	labelHeight = 6.0 // of its figures
	labelRoom   = 2 * labelHeight
)

// A Layout says how typed puzzles are printed.
type Layout struct {
	Paper  Paper
	Grids  int  // on a sheet
	Always bool // so many, though a puzzle is large
}

// columnsFor is by the number of grids on a sheet.
var columnsFor = map[int]int{1: 1, 2: 1, 4: 2, 6: 2}

// IsPossible reports whether so many grids fill a sheet.
func (l Layout) IsPossible() bool { return columnsFor[l.Grids] > 0 }

// place returns the square for one of a sheet's figures, from 0. A figure has a white margin of its own.
func (l Layout) place(n int) (corner scene.Point, side float64) {
	columns := columnsFor[l.Grids]
	across, down := float64(columns), float64(l.Grids/columns)
	side = min((l.Paper.Wd-2*sheetMargin)/across, (l.Paper.Ht-2*sheetMargin)/down-labelRoom)
	return scene.Pt(l.Paper.Wd/2+(float64(n%columns)-across/2)*side, l.Paper.Ht/2+(float64(n/columns)-down/2)*(side+labelRoom)+labelRoom), side
}

// A Picture is a JPEG file, which fills a page of its own shape.
type Picture struct {
	File []byte
	Size image.Point
}

// A Puzzle is a square figure of a puzzle, which is printed with its number and a label.
type Puzzle struct {
	scene.Figure
	Label   string
	IsLarge bool // it needs a sheet to itself, to be played
}

// sheets are a section whose pages are laid out here.
type sheets struct {
	*fpdf.Fpdf
	grids int
	free  int // places for a grid on the last page
}

// sectionGrids end a section, since its drawings are compressed only when it is written.
const sectionGrids = 500

// written is a section that is complete.
type written struct {
	data []byte
	err  error
}

func (w written) file(context.Context, bool) ([]byte, error) { return w.data, w.err }

func (s *sheets) file(context.Context, bool) ([]byte, error) {
	var file bytes.Buffer
	err := s.Output(&file)
	return file.Bytes(), err
}

// lastSheets returns the section to go on with.
func (d *Document) lastSheets() *sheets {
	if n := len(d.sections); n > 0 {
		if s, ok := d.sections[n-1].(*sheets); ok && (s.free > 0 || s.grids < sectionGrids) {
			return s
		} else if ok {
			file, err := s.file(context.Background(), true)
			d.sections[n-1] = written{file, err}
		}
	}
	s := &sheets{Fpdf: pdf.New()}
	s.SetCreator(picture.Signature, false)
	d.sections = append(d.sections, s)
	return s
}

func (p Picture) addTo(d *Document) {
	s, scale := d.lastSheets(), A4.Ht/float64(max(p.Size.X, p.Size.Y))
	size := fpdf.SizeType{Wd: scale * float64(p.Size.X), Ht: scale * float64(p.Size.Y)}
	s.AddPageFormat("P", size)
	s.free = 0
	name, options := strconv.Itoa(s.PageNo()), fpdf.ImageOptions{ImageType: "JPEG"}
	s.RegisterImageOptionsReader(name, options, bytes.NewReader(p.File))
	s.ImageOptions(name, 0, 0, size.Wd, size.Ht, false, options, 0, "")
}

func (g Puzzle) addTo(d *Document) {
	s := d.lastSheets()
	layout := d.Layout
	if g.IsLarge && !layout.Always {
		layout.Grids, s.free = 1, 0
	}
	if s.free == 0 {
		s.AddPageFormat("P", d.Paper)
		s.free = layout.Grids
	}
	corner, gridSide := layout.place(layout.Grids - s.free)
	gridMargin := gridSide / 20
	s.free--
	s.grids++
	d.printed++
	text := typeface.Fitted(fmt.Sprint("No. ", d.printed, " · ", g.Label), (gridSide-2*gridMargin)/labelHeight)
	label := scene.Text(scene.Clue, text, corner.Plus(scene.Pt(gridMargin, -labelHeight/2)), labelHeight)
	label.FromLeft = true
	scale := gridSide / g.Width
	pdf.Paint(s.Fpdf, append(g.Placed(corner.Minus(g.Corner.Times(scale)), scale), label))
}
