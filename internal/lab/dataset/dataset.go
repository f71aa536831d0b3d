package main

import (
	"encoding/json"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A label is the truth about one cell.
type label struct {
	class, hand       uint8        // the class is 0 for a blank, a digit, or marksClass
	box               evidence.Box // of its digit or of one mark, from the grid's corner; zero if unknown
	lone              bool         // that mark is the only one
	small             []synth.SmallDigit
	sum               synth.Sum
	foreign, lettered bool
	large             bool // the class is a digit, which in a large grid may equal marksClass
}

const marksClass = 10

func (l *label) isDigit() bool { return l.large }

func (l *label) isNoted() bool { return !l.large && l.class == marksClass }

// A grid is the truth about all the cells of one.
type grid struct {
	rules   *rules.Rules
	mesh    geometry.Mesh
	labels  []label
	unboxed bool
	others  []geometry.Mesh // the other grids of a made picture
	isReal  bool            // it is in a photo, which may show grids that have no labels
}

// The values of label.hand.
const (
	printed = iota
	handwritten
	unknownHand
)

// boxScale turns a length in cells into a byte, in which 128 is nothing.
const boxScale = 100

func byteOf(length float64) uint8 { return uint8(min(max(128.5+boxScale*length, 0), 255)) }

func bytesOf(box evidence.Box) []byte {
	return []byte{byteOf(box.X), byteOf(box.Y), byteOf(box.Width), byteOf(box.Height)}
}

// A dataset writes records to the files of a folder.
type dataset struct {
	chance *rand.Rand
	purpose
	folder string
	files  map[string]*os.File
	err    error // the first in writing them
}

// A purpose is the models that a dataset is for.
type purpose struct {
	recipe func(*rand.Rand) synth.Recipe
	cut    func(*dataset, *image.RGBA, grid) // into records
}

var purposes = map[string]purpose{
	"digits": {anyRecipe, (*dataset).addDigits},
	"marks":  {notedRecipe, (*dataset).addNotes},
	"texts":  {variantRecipe, (*dataset).addTexts},
	"look":   {lookRecipe, (*dataset).addPlan},
	"finder": {pageRecipe, (*dataset).addViews},
}

// misplaced returns a mesh that is a little out of place, as a fitted one may be: by a deviation of at most so many cells.
func (d *dataset) misplaced(truth geometry.Mesh, most float64) geometry.Mesh {
	mesh, slip := truth.Scaled(1), truth.CellSize()*most*d.chance.Float64()
	shift := geometry.Pt(d.chance.NormFloat64(), d.chance.NormFloat64()).Times(truth.CellSize() * most / 2)
	for row := range mesh {
		for col := range mesh[row] {
			mesh[row][col] = mesh[row][col].Plus(shift).Plus(geometry.Pt(d.chance.NormFloat64(), d.chance.NormFloat64()).Times(slip))
		}
	}
	return mesh
}

func (d *dataset) addDigits(img *image.RGBA, g grid) {
	truth, labels := g.mesh, g.labels
	mesh := d.misplaced(truth, 0.08)
	cells := vision.NewPicture(img).Cells(mesh)
	digitBoxes := make([]evidence.DigitBox, len(cells))
	for c, l := range labels {
		if cells[c].Bare {
			continue
		}
		box, known := inkBox(&cells[c]), uint8(0)
		if l.box.Height > 0 {
			box = boxIn(mesh, c, truth.At(l.box.X, l.box.Y), l.box)
		}
		if l.box.Height > 0 && (l.isDigit() || l.lone) {
			known = 1
		}
		d.write("cells.bin", cells[c].Pix[:], []byte{l.class, l.hand, known}, bytesOf(box))
		digitBoxes[c] = d.digitBoxOf(l, box)
	}
	for c, framing := range evidence.Framings(digitBoxes) {
		if !cells[c].Bare {
			d.addCloseUp(new(cells[c].CloseUp(framing)), labels[c])
		}
	}
}

// digitBoxOf imitates the first look, with its errors.
func (d *dataset) digitBoxOf(l label, box evidence.Box) (g evidence.DigitBox) {
	about := func(spread float64) float64 { return spread * d.chance.NormFloat64() }
	if l.isDigit() {
		g.Present = 1
	} else if l.box.Height == 0 || !l.lone && d.chance.IntN(2) == 0 {
		box = evidence.Box{X: about(0.07), Y: about(0.07), Width: 0.3, Height: 0.25 + 0.4*d.chance.Float64()}
	}
	if l.hand == handwritten {
		g.Handwritten = 1
	}
	g.Box = evidence.Box{X: box.X + about(0.018), Y: box.Y + about(0.018), Width: box.Width * math.Exp(about(0.08)), Height: box.Height * math.Exp(about(0.06))}
	return g
}

// addCloseUp keeps a share of each kind of cell. Print is plentiful and easy for the
// network, and Tesseract needs only enough of the rest to learn to doubt it.
func (d *dataset) addCloseUp(closeUp *evidence.CloseUp, l label) {
	forNetwork, forTesseract := 1.0, 0.15
	switch {
	case !l.isDigit():
		forNetwork, forTesseract = 0.45, 0.06
	case l.hand == printed:
		forNetwork, forTesseract = 0.55, 1
	}
	if d.chance.Float64() < forNetwork {
		d.write("closeups.bin", closeUp[:], []byte{l.class, l.hand})
	}
	if d.chance.Float64() < forTesseract {
		d.write("glyphs.bin", textline.Of([]*evidence.CloseUp{closeUp}).Pix, []byte{l.class, l.hand})
	}
}

// write adds the parts of a record to a file.
func (d *dataset) write(name string, parts ...[]byte) {
	if d.err == nil && d.files[name] == nil {
		d.files[name], d.err = os.Create(filepath.Join(d.folder, name))
	}
	if d.err == nil {
		_, d.err = d.files[name].Write(slices.Concat(parts...))
	}
}

// close adds the layout of the records.
func (d *dataset) close() error {
	glyph := textline.Of([]*evidence.CloseUp{{}}).Rect
	layout, err := json.Marshal(map[string]float64{
		"side": evidence.Side, "close_up_side": evidence.CloseUpSide, "glyph_width": float64(glyph.Dx()), "glyph_height": float64(glyph.Dy()),
		"paper": evidence.PaperLevel, "ink_step": evidence.InkStep, "box_scale": boxScale,
		"notes_side": evidence.NotesSide, "span": evidence.Span, "most_small_digits": mostSmallDigits,
		"plan_cell": evidence.PlanCell, "text_width": evidence.TextWidth, "text_height": evidence.TextHeight,
		"view_side": viewSide, "spot_side": vision.SpotSide,
	})
	d.write("layout.json", layout)
	for _, file := range d.files {
		err = errors.Join(err, file.Close())
	}
	return errors.Join(d.err, err)
}
