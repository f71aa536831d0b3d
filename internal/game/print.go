package game

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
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

// Printout is [Game.Print] for any painter. Unless it shows a hint or a check, its caption states the rules.
func Printout(ctx context.Context, g *Game, show Show) (scene.Figure, error) {
	d, err := newDrawing(ctx, g, show)
	if err = cmp.Or(err, checkStep(show, d)); err != nil {
		return scene.Figure{}, err
	}
	grid, s := d.extent(), d.cleanGrid()
	if d.step != nil {
		s = append(s, d.tabs(image.Rect(0, 0, d.Rules.Width(), d.Rules.Height()))...)
	}
	caption, _ := d.caption()
	if statements := d.Rules.Statements(); caption.Title == "" && statements != nil {
		caption = scene.Caption{Title: english.Capital(d.Rules.Title()), Text: strings.Join(statements, " ")}
	}
	longer := max(grid.X, grid.Y)
	pixel := longer / (printSide - 2*printMargin)
	if caption.Title != "" {
		pixel = longer / captionedSide
		card := caption.Under(scene.Pt(longer, grid.Y+printMargin*pixel), (printSide-captionedSide-2*printMargin)*pixel)
		s = append(s, card.In(scene.Pt((grid.X-longer)/2, 0))...)
	}
	if len(d.doubts()) > 0 {
		s = append(s, scene.Legends(advice.DoubtLegend, grid.Y)[0]...)
	}
	side := printSide * pixel
	return scene.Figure{Scene: s, Corner: scene.Pt((grid.X-side)/2, -printMargin*pixel), Width: side, Height: side}, nil
}

// StepFigure returns one step of a hint on a clean grid, without its caption. Of several grids it shows only the step's own.
func StepFigure(g *Game, step diagram.Step) scene.Figure {
	const edge = 0.05 // for the outer line
	d := drawing{Game: g, show: ShowHint, step: &step}
	size, margin := g.Rules.Size(), scene.TabGap+d.tabDepth()
	shown := image.Rect(0, 0, size, size).Add(step.Grid.Point())
	s, corner, side := d.cleanGrid(), scene.Corner(shown.Min).Minus(scene.Pt(margin, margin)), margin+float64(size)+edge
	if depth := margin - edge; g.Rules.Overlaps() { // the other grids would show among the tabs
		s = append(s, scene.Fill(scene.Paper, scene.Box(corner.X, corner.Y, side, depth), scene.Box(corner.X, corner.Y, depth, side)))
	}
	return scene.Figure{Scene: append(s, d.tabs(shown)...), Corner: corner, Width: side, Height: side}
}

// tabs number the rows and columns of some cells.
func (d *drawing) tabs(cells image.Rectangle) scene.Scene {
	start := scene.Corner(cells.Min).Minus(scene.Pt(1, 1).Times(scene.TabGap + d.tabDepth()))
	return slices.Concat(scene.Tabs(cells.Min.X, cells.Dx(), start.Y, d.tabDepth(), false), scene.Tabs(cells.Min.Y, cells.Dy(), start.X, d.tabDepth(), true))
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
	return slices.Concat(s, slots.Notes(notes), d.marks(height, slots))
}
