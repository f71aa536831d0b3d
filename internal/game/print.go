package game

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A printout is square. Its measures are in pixels.
const (
	printSide, printMargin = 1200, 60
	captionedSide          = 880 // of a grid that leaves room for a caption below it
)

// Print returns a solved game as a clean grid, black on white, with its rules and pencil marks.
func (g Game) Print(ctx context.Context, show Show) (*image.RGBA, error) {
	figure, err := Printout(ctx, &g, show)
	if err != nil {
		return nil, err
	}
	return raster.Print(figure, printSide), nil
}

// Printout is [Game.Print] for any painter.
func Printout(ctx context.Context, g *Game, show Show) (scene.Figure, error) {
	d, err := newDrawing(ctx, g, show)
	if err = cmp.Or(err, checkStep(show, d)); err != nil {
		return scene.Figure{}, err
	}
	grid, s := d.extent(), d.cleanGrid()
	pixel := grid.X / (printSide - 2*printMargin)
	if caption, _ := d.caption(); caption.Title != "" {
		pixel = grid.X / captionedSide
		s = append(s, caption.Under(grid.Plus(scene.Pt(0, printMargin*pixel)), (printSide-captionedSide-2*printMargin)*pixel)...)
	}
	if len(d.doubts()) > 0 {
		s = append(s, scene.Legends(advice.DoubtLegend, grid.Y)[0]...)
	}
	side := printSide * pixel
	return scene.Figure{Scene: s, Corner: scene.Pt((grid.X-side)/2, -printMargin*pixel), Width: side, Height: side}, nil
}

// StepFigure returns one step of a hint on a clean grid, without its caption.
func StepFigure(g *Game, step diagram.Step) scene.Figure {
	const edge = 0.05 // for the outer line
	d := drawing{Game: g, show: ShowHint, step: &step}
	grid, margin := d.extent(), scene.TabGap+d.tabDepth()
	return scene.Figure{Scene: d.cleanGrid(), Corner: scene.Pt(-margin, -margin), Width: margin + grid.X + edge, Height: margin + grid.Y + edge}
}

func (d *drawing) extent() scene.Point {
	return scene.Corner(image.Pt(d.Rules.Width(), d.Rules.Height()))
}

// tabDepth keeps the numbers of a small grid in proportion.
func (d *drawing) tabDepth() float64 { return scene.TabDepth * min(d.extent().X/rules.ClassicSize, 1) }

// cleanGrid draws the whole game.
func (d *drawing) cleanGrid() scene.Scene {
	height, slots, hidden := d.digitHeight(printedDigit), diagram.Slots{Rules: d.Rules}, d.hidesNotes()
	s := append(d.tints(), d.Rules.Shapes(d.Rules.Constraints())...)
	for c, digit := range d.Read() {
		if ink := map[Kind]scene.Ink{Given: scene.Clue, Entry: scene.Pencil}[d.Kind(c)]; digit != 0 {
			s = append(s, diagram.In(d.Rules.Cell(c), scene.Digit(ink, d.Rules.Symbol(digit), height))...)
		}
	}
	notes := d.VisibleMarks()
	for c := range notes {
		if hidden(c) {
			notes[c] = 0
		}
	}
	if s = slices.Concat(s, slots.Notes(notes), d.marks(height, slots)); d.step != nil {
		start := -scene.TabGap - d.tabDepth()
		s = slices.Concat(s, scene.Tabs(d.Rules.Width(), start, d.tabDepth(), false), scene.Tabs(d.Rules.Height(), start, d.tabDepth(), true))
	}
	return s
}
