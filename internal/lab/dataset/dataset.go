package main

import (
	"encoding/json"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A label is the truth about one cell.
type label struct {
	class, hand uint8        // the class is 0 for a blank, a digit, or marksClass
	box         evidence.Box // of its digit or of one mark, from the grid's corner; zero if unknown
	lone        bool         // that mark is the only one
	small       []synth.SmallDigit
	sum         synth.Sum
	foreign     bool
	large       bool // the class is a digit, which in a large grid may equal marksClass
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

// A dataset collects the records of the files.
type dataset struct {
	chance *rand.Rand
	purpose
	files map[string][]byte
}

// A purpose is the models that a dataset is for.
type purpose struct {
	recipe func(*rand.Rand) synth.Recipe
	cut    func(*dataset, *image.RGBA, grid) // into records
}

var purposes = map[string]purpose{
	"digits":   {anyRecipe, (*dataset).addDigits},
	"marks":    {notedRecipe, (*dataset).addNotes},
	"variants": {variantRecipe, (*dataset).addVariant},
}

// misplaced returns a mesh that is a little out of place, as a fitted one may be: by a deviation of at most so many cells.
func (d *dataset) misplaced(truth geometry.Mesh, most float64) geometry.Mesh {
	mesh, slip := truth.Scaled(1), truth.CellSize()*most*d.chance.Float64()
	for row := range mesh {
		for col := range mesh[row] {
			mesh[row][col].X += slip * d.chance.NormFloat64()
			mesh[row][col].Y += slip * d.chance.NormFloat64()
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
		d.files["cells.bin"] = append(append(d.files["cells.bin"], cells[c].Pix[:]...), l.class, l.hand, known)
		for _, length := range []float64{box.X, box.Y, box.Width, box.Height} {
			d.files["cells.bin"] = append(d.files["cells.bin"], byteOf(length))
		}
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
		d.files["closeups.bin"] = append(append(d.files["closeups.bin"], closeUp[:]...), l.class, l.hand)
	}
	if d.chance.Float64() < forTesseract {
		d.files["glyphs.bin"] = append(append(d.files["glyphs.bin"], textline.Of([]*evidence.CloseUp{closeUp}).Pix...), l.class, l.hand)
	}
}

func (d *dataset) write(folder string) error {
	glyph := textline.Of([]*evidence.CloseUp{{}}).Rect
	layout, err := json.Marshal(map[string]float64{
		"side": evidence.Side, "close_up_side": evidence.CloseUpSide, "glyph_width": float64(glyph.Dx()), "glyph_height": float64(glyph.Dy()),
		"paper": evidence.PaperLevel, "ink_step": evidence.InkStep, "box_scale": boxScale,
		"notes_side": evidence.NotesSide, "span": evidence.Span, "most_small_digits": mostSmallDigits,
		"plan_cell": evidence.PlanCell, "text_width": evidence.TextWidth, "text_height": evidence.TextHeight,
	})
	err = errors.Join(err, os.MkdirAll(folder, 0o750))
	d.files["layout.json"] = layout
	for name, data := range d.files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	return err
}
