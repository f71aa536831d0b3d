package sudokuscan

import (
	"context"
	"image"
	"image/draw"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

const (
	printSide, printMargin = 1200, 60 // pixels
	captionedSide          = 880      // of a grid that leaves room for a caption below it
	// The height of the digits, in cells. Those of a Killer leave room for the sums.
	printedDigit, cagedDigit = 0.52, 0.42
)

// Print returns a solved game as a clean grid, black on white, with its
// regions, diagonals, windows, cages and pencil marks.
func (g Game) Print(ctx context.Context, show Show) (*image.RGBA, error) {
	hint, err := g.illustrate(ctx, show)
	if err == nil {
		err = checkStep(show, hint)
	}
	if err != nil {
		return nil, err
	}
	return g.printed(show, hint), nil
}

func (g *Game) printed(show Show, hint illustration) *image.RGBA {
	side := float64(printSide - 2*printMargin)
	if hint.hasDiagram() {
		side = captionedSide
	}
	left, right, top, bottom := (printSide-side)/2, (printSide+side)/2, float64(printMargin), printMargin+side
	img := image.NewRGBA(image.Rect(0, 0, printSide, printSide))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	mesh, _ := geometry.NewMesh(geometry.Quad{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}, g.Rules.Size())
	height := printedDigit
	if g.Rules.OfKind(rules.Cage) != nil {
		height = cagedDigit
	}
	blank := overlay.On(img, mesh)
	for _, window := range g.Rules.OfKind(rules.Window) {
		for _, c := range window.Cells {
			blank.Shade(c)
		}
	}
	// A canvas veils only what the picture held when it was made, so this one veils nothing.
	canvas := overlay.On(img, mesh)
	g.drawDiagonals(canvas)
	canvas.Borders(g.Rules.Region, overlay.Clue)
	for c, digit := range g.Read() {
		switch g.Kind(c) {
		case Given:
			canvas.Write(c, g.Rules.Symbol(digit), height, overlay.Clue)
		case Entry:
			canvas.Write(c, g.Rules.Symbol(digit), height, overlay.Pencil)
		}
	}
	g.annotate(canvas, height, show, hint)
	canvas.Notes(g.candidates(g.notesLeft(show, hint)))
	g.drawCages(canvas, func(int) bool { return true })
	if hint.hasDiagram() {
		canvas.Caption(hint.caption())
	}
	return img
}

// notesLeft returns the player's pencil marks, but for those of cells that hold or get something else.
func (g *Game) notesLeft(show Show, hint illustration) []rules.Set {
	if show == ShowSolution && g.Solution != nil || hint.hasCandidates() {
		return nil
	}
	notes, read := slices.Clone(g.Marks), g.Read()
	for c := range notes {
		if read[c] != 0 || hint.places() && g.Rules.Cell(c) == hint.Cells[0] {
			notes[c] = 0
		}
	}
	return notes
}

func (g *Game) drawDiagonals(canvas *overlay.Canvas) {
	if g.Rules.OfKind(rules.Diagonal) != nil {
		canvas.Diagonals()
	}
}

// drawCages draws the parts of the cages that lie in some cells.
func (g *Game) drawCages(canvas *overlay.Canvas, within func(cell int) bool) {
	for _, cage := range g.Rules.OfKind(rules.Cage) {
		for _, c := range cage.Cells {
			if within(c) {
				canvas.Cage(c, cage.Cells, strconv.Itoa(cage.Sum))
			}
		}
	}
}
