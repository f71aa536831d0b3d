package main

import (
	"encoding/json"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A grid is the truth about one.
type grid struct {
	synth.Game
	unboxed bool
	others  []geometry.Mesh // the other grids of a made picture
	isReal  bool            // it is in a photo, which may show grids that have no labels, and whose glyphs may have no boxes
	// mixedHands is set if it is not known which of its digits are handwritten.
	mixedHands bool
}

// hand returns whether a glyph is printed or handwritten.
func (g *grid) hand(glyph synth.Glyph) uint8 {
	if g.mixedHands {
		return unknown
	}
	return answer(glyph.Written)
}

// marksClass is that of a cell with something other than a large digit. A blank has 0, and a digit itself.
const marksClass = 10

// contents returns a cell's class, and the glyph that a close-up should show: its large digit, or whatever else stands alone in it.
func (g *grid) contents(c int) (class uint8, main synth.Glyph) {
	if large, ok := g.Find(c, evidence.LargeDigit); ok {
		return large.Digit, large
	}
	glyphs := slices.DeleteFunc(slices.Clone(g.Glyphs[c]), func(glyph synth.Glyph) bool { return glyph.Kind == evidence.SumFigure })
	switch len(glyphs) {
	case 0:
		return 0, main
	case 1:
		return marksClass, glyphs[0]
	}
	return marksClass, main
}

// The values of a label that is true or false.
const no, yes, unknown = 0, 1, 2

func answer(is bool) uint8 {
	if is {
		return yes
	}
	return no
}

// boxScale turns a length in cells into a byte, in which 128 is nothing.
const boxScale = 100

func byteOf(length float64) uint8 { return uint8(min(max(128.5+boxScale*length, 0), 255)) }

func bytesOf(box evidence.Box) []byte {
	return []byte{byteOf(box.X), byteOf(box.Y), byteOf(box.Width), byteOf(box.Height)}
}

// A dataset writes records to the files of a folder.
type dataset struct {
	chance *rand.Rand
	maker  *synth.Maker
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
	"cells":  {cellsRecipe, (*dataset).addCells},
	"print":  {anyRecipe, (*dataset).addPrint},
	"texts":  {textsRecipe, (*dataset).addTexts},
	"marks":  {marksRecipe, (*dataset).addMarks},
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
		"side": evidence.Side, "glyph_width": float64(glyph.Dx()), "glyph_height": float64(glyph.Dy()),
		"paper": evidence.PaperLevel, "ink_step": evidence.InkStep, "box_scale": boxScale,
		"fine_side": evidence.FineSide, "span": evidence.Span, "most_glyphs": mostGlyphs,
		"plan_cell": evidence.PlanCell, "fine_plan_cell": evidence.FinePlanCell, "text_width": evidence.TextWidth, "text_height": evidence.TextHeight,
		"view_side": viewSide, "spot_side": vision.SpotSide,
	})
	d.write("layout.json", layout)
	for _, file := range d.files {
		err = errors.Join(err, file.Close())
	}
	return errors.Join(d.err, err)
}
