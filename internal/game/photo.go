package game

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The limits of an answer's height, in cells: readable beside tiny clues, and
// clear of the cell's lines. Between them it has the height of the clues.
const lowestDigit, highestDigit = 0.45, 0.66

// Draw draws a solved game at its [Place] in img, which is the upright picture at its full size.
func (g Game) Draw(ctx context.Context, img *image.RGBA, show Show) error {
	fromOrigin := &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: image.Rectangle{Max: img.Rect.Size()}}
	return Photo{Image: fromOrigin, Scale: 1}.Draw(ctx, []Game{g}, show)
}

// A Photo is a picture in which games have their places.
type Photo struct {
	Image    *image.RGBA
	Scale    float64       // of Image, beside the picture at its full size
	HintTime time.Duration // for each game's hint; 0 for no limit
	// MayGrow lets the Image of one game gain a strip for its caption, in place of hiding cells.
	MayGrow bool
}

// Draw draws solved games. Captions come last, to keep clear of all else.
func (p Photo) Draw(ctx context.Context, games []Game, show Show) (err error) {
	drawings, meshes := make([]drawing, len(games)), make([]geometry.Mesh, len(games))
	for i := range games {
		g := &games[i]
		limited, cancel := context.WithTimeout(ctx, cmp.Or(p.HintTime, math.MaxInt64))
		drawings[i], err = newDrawing(limited, g, show)
		if cancel(); err != nil {
			return err
		}
		if g.Place == nil || !g.Place.holds(g.Rules, float64(p.Image.Rect.Dx()+p.Image.Rect.Dy())/p.Scale) {
			return failure.New(failure.BadPuzzle, "the game has no place in this picture; read the picture again")
		}
		meshes[i] = g.Place.Mesh.Scaled(p.Scale)
	}
	if err := checkStep(show, drawings...); err != nil {
		return err
	}
	margins := raster.Margins(p.Image, meshes)
	for i, m := range margins {
		drawings[i].drawOn(m)
	}
	for i, d := range drawings {
		if caption, needed := d.caption(); caption.Title != "" {
			margins[i].Caption(caption, needed, p.MayGrow && len(games) == 1)
		}
	}
	p.Image.Rect = p.Image.Rect.Sub(p.Image.Rect.Min) // it may have grown on any side
	return nil
}

func (d *drawing) drawOn(m *raster.Margin) {
	d.lettered = d.Place.Lettered
	slots := diagram.Slots{Rules: d.Rules, CellPixels: m.CellPixels()}
	erased, notes := d.notesToAmend()
	m.Paint(slices.Concat(d.covers(), diagram.InEach(erased, scene.Erasure())))
	if erased != nil { // cages, diagonals and marks go with the notes, but shading stays as the cell's paper
		lines := slices.DeleteFunc(d.Rules.Shapes(d.Rules.Extras()), func(s scene.Shape) bool { return s.Ink == scene.Extra && s.Width == 0 })
		m.PaintWithin(rules.Points(erased), lines)
	}
	height := d.digitHeight(min(max(d.Place.ClueHeight, lowestDigit), highestDigit))
	m.Paint(slices.Concat(d.veils(m.Canvas, erased), d.tints(), d.labels(), slots.Notes(notes), d.marks(height, slots)))
	if d.step != nil {
		m.Number()
	}
	if len(d.doubts()) > 0 {
		m.Legend(advice.DoubtLegend)
	}
}

// covers hide the picture's digits that the game has not.
func (d *drawing) covers() (s scene.Scene) {
	read := d.Read()
	for c, shown := range d.Place.Digits {
		if shown != 0 && shown != read[c] {
			s = append(s, diagram.In(d.Rules.Cell(c), scene.Cover())...)
		}
	}
	return s
}

// labels show the game's digits that the picture has not.
func (d *drawing) labels() (s scene.Scene) {
	read := d.Read()
	for c, shown := range d.Place.Digits {
		if read[c] != 0 && shown != read[c] {
			s = append(s, diagram.In(d.Rules.Cell(c), scene.Label(d.Rules.Symbol(read[c])))...)
		}
	}
	return s
}

// notesToAmend returns the blank cells to clear, and the notes to write there. A hint's candidates
// clear them all, so that the two do not mix. Otherwise it is those whose notes the player has changed.
func (d *drawing) notesToAmend() (erased []rules.Cell, notes []rules.Set) {
	notes, hidden := make([]rules.Set, d.Rules.Len()), d.hidesNotes()
	shown, own := slices.Clone(notes), slices.Clone(notes)
	copy(shown, d.Place.Marks)
	copy(own, d.Marks)
	for c, digit := range d.Read() {
		switch {
		case digit != 0:
		case d.hasCandidates():
			erased = append(erased, d.Rules.Cell(c))
		case d.Place.Digits != nil && own[c] != shown[c] && !hidden(c):
			erased, notes[c] = append(erased, d.Rules.Cell(c)), own[c]
		}
	}
	return erased, notes
}

// veils fade what is written in an answer's way. In a Killer that may be the sum, so only notes are veiled. Nothing is on a thermo, a disc or the like.
func (d *drawing) veils(canvas *raster.Canvas, erased []rules.Cell) (s scene.Scene) {
	caged := d.Rules.Has(rules.Cage)
	spared := slices.Concat(erased, d.lettered)
	for _, mark := range d.Rules.Extras() {
		if form := mark.Kind.Form(); form == rules.Line || form == rules.Each {
			spared = append(spared, d.Rules.Cells(mark.Cells)...)
		}
	}
	for c, digit := range d.answers() {
		if cell := d.Rules.Cell(c); digit != 0 && canvas.IsCrowded(cell.Point()) && !slices.Contains(spared, cell) && (!caged || d.Kind(c) == Marks) {
			s = append(s, diagram.In(cell, scene.Veil())...)
		}
	}
	return s
}
